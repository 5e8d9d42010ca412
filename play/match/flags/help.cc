#include "play/match/flags/flags.h"

namespace quatro {
namespace {

constexpr std::string_view kMatchHelp =
    R"(quatro-match plays tournaments between four-player engines.

  quatro-match -engine cmd=./new -engine cmd=./old -each tc=10+0.1 -rounds 50 -journal run.jsonl

Engines
  -engine KEY=VALUE ...  adds an engine; a match needs two or more
  -each KEY=VALUE ...    gives every engine these keys, unless it has its own
      cmd=PROGRAM  name=NAME  args="ARGUMENTS"  arg=ARGUMENT  dir=DIRECTORY  option.NAME=VALUE
      dialect=uci|titan  titan is for the other programs that play 4pc-teams
      tc=[MOVES/][MINUTES:]SECONDS[+INCREMENT]  a clock for each seat
      st=SECONDS  nodes=N  depth=N              limits for each move
      timemargin=MS      the overrun that is let pass (0 with tc, 200 with st)
      timeout=SECONDS    when an engine has hung (60 for a move without tc or st, 10 to get ready)
      restart=off|on     on gives it a new process for each game

Tournament
  -variant NAME          quatrochess (default), quatrochess-teams, 4pc-teams or 4pc-ffa
  -house-rules RULE ...  such as mate=on-turn heir=checker promotion=QRBN
  -tournament KIND       roundrobin (default), or gauntlet: the first engine against each other
                         one, and in all versus all alone against three
  -rounds N              openings to play, each in every seating (2; with -sprt, until it ends)
  -games N               without -rounds, enough rounds for each pair to meet in N games
  -concurrency N         games at a time (1); 0 for one on each CPU, -1 for one fewer
  -wait MS               the pause between games (0)
  -openings file=FILE [order=sequential|random] [plies=N] [start=N]
                         positions or lines of moves, one a line, or game records
  -openings book=level|sharp
                         an installed book in place of a file: level openings for each variant,
                         or sharp middlegames for quatrochess
  -openings plies=N      how many random moves open a game without a book (8)
  -srand N               the seed of the openings, and of the zombies' moves (1)
  -sprt elo0=E0 elo1=E1 [alpha=0.05] [beta=0.05] [model=logistic|normalized]
                         stops once the first engine is shown E0 or E1 above the second

Adjudication, in rounds of moves after the opening; none by default. 4pc-ffa takes only -maxmoves
  -maxmoves N            a draw among the remaining seats after N rounds
  -draw score=CP [movecount=1] [movenumber=0]
                         a draw once every seat has scored within CP for movecount moves,
                         counted from the last capture or pawn move
  -resign score=CP [movecount=1] [twosided=false]
                         with two sides left, a loss for one that scores -CP or less for that long

Output
  -journal FILE          stores each finished game; the same command again resumes
  -pgnout [file=]FILE    appends the games as PGN, or PGN4 in 4pc-teams and 4pc-ffa
  -html FILE             a page of the results, which is kept up to date
  -csv FILE              likewise a row for each engine
  -event NAME, -site NAME  tags for the records; the event is also the page's title
  -log [file=]FILE       appends all that is said to and by the engines
  -debug                 shows that on stderr
  -ratinginterval N      rounds between tables when not on a terminal (10; 0 for none)

Stored runs
  -ratings JOURNAL ...   shows the tables of one run, or of several joined by engine name. It takes
                         -pgnout, -html, -csv, -event and -site

Many machines
  -shard K/N             plays only the Kth of N parts, from 1; needs a -journal of its own
  -merge JOURNAL ...     joins the shards, and shows the tables. It takes -journal, -pgnout, -html,
                         -csv, -event and -site, and -rounds N for only the first N

Other
  --compliance ENGINE [ARGUMENT ...]  checks that an engine can play. After ENGINE, -variant,
                         -house-rules and -each are heeded, and other flags are the engine's
  -quick cmd=PROGRAM cmd=PROGRAM [book=FILE]  a long match at 10+0.1, as in fastchess
  -repeat, -recover      accepted: openings are always repeated, and engines always restarted
  -help, -version

Flags of fastchess and cutechess-cli that do not apply are ignored, with a warning.
)";

}  // namespace

std::string_view MatchHelp() { return kMatchHelp; }

}  // namespace quatro
