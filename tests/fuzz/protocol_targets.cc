// Both ends of the pipe: the commands that the engine reads, and the replies that clients read.
#include <algorithm>
#include <sstream>

#include "base/os/line_buffer.h"
#include "base/text.h"
#include "protocol/client/reply_reader.h"
#include "protocol/server/session.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/target.h"
#include "tests/support/vectors.h"

namespace quatro::fuzz {
namespace {

// `bench` and a large table take too long, and EvalFile would read any file.
bool IsCheap(std::string_view line) {
  const std::string lower = ToLower(line);
  const std::vector<std::string_view> words = SplitWords(lower);
  const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  if (has("bench") || has("evalfile")) return false;
  return !has("hash") || ParseInteger(words.back()).value_or(0) <= 1;
}

// A new session for each input would spend its time on starting a thread and making a table.
struct LastingSession {
  LastingSession() { Require(session.engine.searcher.ResizeHash(1).ok(), "there is memory"); }

  void Reset() {
    session.engine.position.Reset(Variant::kQuatrochess, {});
    session.engine.searcher.options() = {.seed = 1};
    session.engine.style = {};
  }

  // Every search and perft is stopped before it begins.
  std::string Answer(const Request& request, bool& accepted) {
    int& threads = session.engine.searcher.options().threads;
    threads = std::min(threads, 2);
    request.control->Stop();
    accepted = Execute(request, session);
    session.search_thread.Finish();
    return std::exchange(answers, {}).str();
  }

  std::ostringstream answers;
  Output output{answers};
  Session session{.output = output};
};

void RequireLegalBestMove(const Game& game, std::string_view answer) {
  ReplyReader reader(game, Dialect::kUci, {});
  for (const std::string_view line : Split(answer, '\n')) {
    if (const auto reply = reader.Read(line)) {
      ReadBack(game.ParseMove(ReadBack(*reply).best_move));
      return;
    }
  }
  Require(false, "a search ends with bestmove", answer);
}

void TryCommands(std::string_view text) {
  static LastingSession lasting;
  lasting.Reset();
  const std::optional<Game>& game = lasting.session.engine.position.game();
  std::istringstream input{std::string(text)};
  RequestReader reader(input);
  while (const std::optional<Request> request = reader.Next()) {
    if (!IsCheap(request->line)) continue;
    bool accepted = false;
    const std::string answer = lasting.Answer(*request, accepted);
    Words words(request->line);
    const bool searches = words.TakeIf("go") && !words.TakeIf("perft");
    if (!accepted) {
      Require(answer.starts_with("info string error: "), "a refusal has a message", answer);
      Require(std::ranges::count(answer, '\n') == (searches ? 2 : 1), "it is one line", answer);
    } else if (searches && !game->LegalMoves().empty()) {
      RequireLegalBestMove(*game, answer);
    }
  }
  if (game && !game->moves().empty()) RequirePlayable(*game);
}

std::vector<std::string> CommandSeeds() {
  std::vector<std::string> seeds = {
      "uci\nisready\nucinewgame\nhelp\nperft 1\n",
      "position startpos moves a5a6\nposition startpos moves a5a6 a10a9\nfen\nd\neval\n",
      "go wtime 1000 rtime 900 winc 10 movestogo 3 searchmoves a5a6 a5a7\n",
      "setoption name Skill Level value 3\nsetoption name Dialect value titan\ngo mate 1 ponder\n"};
  for (const RuleRow& row : ReadRuleRows()) {
    if (row.moves.size() < 2) continue;
    seeds.push_back("setoption name UCI_Variant value " + std::string(VariantName(row.variant)) +
                    "\nposition fen " + row.start_fen + " moves " + row.moves +
                    "\nstatus\nevents\nmoves\n");
  }
  return seeds;
}

// How the output is cut into pieces must not matter.
std::vector<std::string> LinesOf(std::string_view output, size_t piece) {
  std::vector<std::string> lines;
  LineBuffer buffer;
  for (size_t start = 0; start < output.size(); start += piece) {
    buffer.Add(output.substr(start, piece));
    if (start + piece >= output.size()) buffer.Finish();
    while (std::optional<std::string> line = buffer.Take()) lines.push_back(*std::move(line));
  }
  return lines;
}

void TryReplies(std::string_view output) {
  static const Game kGame(Variant::k4pcTeams);
  const std::vector<std::string> lines = LinesOf(output, output.size());
  Require(lines == LinesOf(output, 7), "lines do not depend on how they arrive");
  for (const std::string& name : ReadIdentity(lines).option_names) {
    RequireSame(name, Trim(name), "an option's name has no space around it");
  }
  if (const std::optional<std::string> complaint = FindComplaint(lines)) {
    Require(output.find(*complaint) != std::string_view::npos, "a complaint is the engine's own");
  }
  ReplyReader reader(kGame, Dialect::kTitan, [](const EngineInfo& info) {
    for (const std::string& text : info.pv) IsAccepted(kGame.ParseMove(text).status());
  });
  for (const std::string& line : lines) {
    const std::optional<absl::StatusOr<EngineReply>> reply = reader.Read(line);
    if (!reply || !IsAccepted(reply->status())) continue;
    Require((*reply)->info.multi_pv == 1, "a reply keeps the best line");
    IsAccepted(kGame.ParseMove((*reply)->best_move).status());
  }
}

std::vector<std::string> ReplySeeds() {
  const std::string full_reply =
      "info depth 3 seldepth 5 multipv 1 score cp -20 lowerbound shares 1 2 3 994 nodes 9 nps 90 "
      "time 100 hashfull 1 pv h2h3 b7c7\nbestmove h2h3 ponder b7c7\n";
  return {"id name Other 1.0\r\noption name Move Overhead type spin default 1\r\nuciok\r\n",
          full_reply, "info pv h2-h3 score 12\ninfo score mate -2 knockout 1\nbestmove h2-h3",
          "info string error: no\nbestmove (none)\n", std::string(kGameCompleted) + "RY won.\n"};
}

}  // namespace

std::vector<Target> ProtocolTargets() {
  return {
      {"commands", TryCommands, CommandSeeds,
       "uci setoption name value position startpos fen moves go perft depth nodes movetime mate "
       "knockout movestogo wtime btime ytime ginc infinite ponder searchmoves resign status events "
       "notation "
       "eval Algorithm maxn Hash Threads MultiPV Seed Overhead UCI_ShowShares true 4pc-teams"},
      {"replies", TryReplies, ReplySeeds,
       "id name option type info string error: depth seldepth multipv score cp mate upperbound "
       "knockout shares nodes nps time hashfull pv bestmove (none) resign"},
  };
}

}  // namespace quatro::fuzz
