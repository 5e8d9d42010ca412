#include "absl/strings/str_format.h"
#include "tuning/command_line.h"

namespace quatro {

std::string TuneHelp() {
  const GenerateSettings generate;
  const FitSettings fit;
  const SpsaSettings spsa;
  return absl::StrFormat(
      R"(quatro-tune makes the evaluation's weights and the search's parameters from self-play.

quatro-tune generate --out GAMES      Plays games into a file. Run it again to go on.
  --games N        how many the file should hold (%d)
  --nodes N        for each move (%d)
  --odds P         the part of the games that start with unequal armies (%g)
  --play-out P     the part in which nobody resigns (%g)
  --swap MAN:MAN   instead of --odds: two seats have, say, knight:camel; prints their score
  --variant NAME   quatrochess (the default), quatrochess-teams or 4pc-teams
  --weights FILE   to play with (the built-in ones)
  --seed N         give each file its own (%d)
  --threads N      (all cores)
  --shard K/N      plays only the Kth of N parts of the games, from 1, into a file of its own

quatro-tune merge SHARDS... --out GAMES      Joins shards into the file that one run would make.
  --games N        only the first N (all that the shards were to play)

quatro-tune fit GAMES... --out WEIGHTS      Fits the weights to the games.
  --weights FILE   to start from (the built-in ones)
  --report FILE    the page of plots (WEIGHTS, ending in .html)
  --lambda X       1 aims at results alone; less, more at the searches' next scores (%g)
  --stride N       the least number of plies between positions (%d)
  --held-out P     the part of the games that is kept for checking (%g)
  --ridge X        the pull towards the starting weights (%g)
  --smoothing X    the pull between neighbouring weights, as a multiple of that (%g)

quatro-tune spsa --state FILE      Tunes the search's parameters by games. Run it again to go on.
  --rounds N       of 2 games each, or 6 all versus all (%d)
  --only A,B       the parameters to tune (all)
  --rate X         the part of its step by which one moves for a point of lead, at the end (%g)
  --batch N        how many rounds can be played at once (%d)
  --variant, --weights, --nodes, --seed and --threads, as for generate
)",
      generate.games, generate.play.nodes, generate.odds, generate.play_out, generate.play.seed,
      fit.sampling.lambda, fit.sampling.stride, fit.sampling.held_out, fit.restraint.ridge,
      fit.restraint.smoothing, spsa.schedule.rounds, spsa.schedule.rate, spsa.batch);
}

}  // namespace quatro
