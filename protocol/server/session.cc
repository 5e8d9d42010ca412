#include "protocol/server/session.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "base/words.h"
#include "protocol/server/display.h"
#include "protocol/server/go.h"
#include "protocol/server/measure.h"
#include "protocol/server/replies.h"
#include "protocol/server/version.h"

namespace quatro {
namespace {

// One command as it is carried out.
struct Call {
  Session& session;
  Words arguments;
  std::shared_ptr<Control> control;

  const Game& game() const { return *session.engine.position.game(); }
  Dialect dialect() const { return session.engine.style.dialect; }

  absl::Status Answer(std::string_view lines) const {
    session.output.Send(lines);
    return absl::OkStatus();
  }
};

absl::Status Uci(const Call& call) {
  return call.Answer("id name " + NameAndVersion() + "\nid author the Quatro developers\n" +
                     OptionLines() + "uciok");
}

absl::Status IsReady(const Call& call) {
  EngineState& engine = call.session.engine;
  if (call.session.search_thread.IsIdle()) engine.searcher.Prepare(engine.position.variant());
  return call.Answer("readyok");
}

absl::Status NewGame(const Call& call) {
  EngineState& engine = call.session.engine;
  engine.position.Reset(engine.position.variant(), engine.position.house_rules());
  engine.searcher.Clear();
  return absl::OkStatus();
}

// Runs on the search thread. Until it ends, no command changes the engine.
void SearchAndAnswer(const Call& call, const GoCommand& go) {
  EngineState& engine = call.session.engine;
  Output& output = call.session.output;
  const SearchResult result =
      engine.searcher.Search(call.game(), go.limits, call.control->signals(),
                             [&](const Line& line) { output.Send(InfoReply(line, engine.style)); });
  if (result.mate) output.Send(ProofReply("mate", *go.limits.mate, *result.mate));
  if (result.knockout) output.Send(ProofReply("knockout", *go.limits.knockout, *result.knockout));
  call.control->WaitForRelease(go.infinite);
  output.Send(BestMoveReply(result, call.dialect()));
}

absl::Status Go(const Call& call) {
  if (call.game().LegalMoves().empty()) {
    return call.Answer(GameOverReply(call.game(), call.dialect()));
  }
  ASSIGN_OR_RETURN(const GoCommand go, ParseGo(call.arguments, call.game()));
  if (!call.session.can_be_stopped && (go.infinite || call.control->signals().pondering)) {
    return absl::InvalidArgumentError(
        "on the command line, go needs a limit such as movetime 2000, and cannot ponder");
  }
  if (!go.skipped.empty()) call.session.output.SendError(go.skipped);
  call.session.search_thread.Start([call, command = go] { SearchAndAnswer(call, command); },
                                   call.control, go.infinite);
  return absl::OkStatus();
}

absl::Status PerftCommand(const Call& call) {
  return AnswerPerft(call.arguments.rest(), call.game(), call.dialect(), call.control->signals(),
                     call.session.output);
}

absl::Status Bench(const Call& call) {
  AnswerBench(call.control->signals(), call.session.output);
  return absl::OkStatus();
}

absl::Status ShowEvaluation(const Call& call) {
  const WeightBook& weights = call.session.engine.searcher.options().weights;
  return call.Answer(EvaluationDisplay(call.game(), weights));
}

absl::Status Notation(const Call& call) {
  const absl::StatusOr<std::string> reply = NotationReply(call.game(), call.arguments);
  return reply.ok() ? call.Answer(*reply) : reply.status();
}

absl::Status Ignore(const Call& /*call*/) { return absl::OkStatus(); }

enum Needs : uint8_t { kNothing = 0, kPosition = 1, kNoSearch = 2 };

struct Command {
  std::string_view usage;  // Its first word is the name.
  std::string_view purpose;
  int needs;
  absl::Status (*run)(const Call&);
};

// `stop`, `ponderhit` and `quit` have acted when they were read.
constexpr auto kCommands = std::to_array<Command>({
    {"uci", "name the engine and list its options", kNothing, Uci},
    {"isready", "answer readyok", kNothing, IsReady},
    {"setoption name NAME [value VALUE]", "set an option", kNoSearch,
     [](const Call& call) { return SetOption(call.arguments, call.session.engine); }},
    {"ucinewgame", "set the start position and forget all that was learnt", kNoSearch, NewGame},
    {"position startpos|fen QFEN [moves ...]", "set the position", kNoSearch,
     [](const Call& call) { return call.session.engine.position.Set(call.arguments.rest()); }},
    {"go [LIMITS]", "search: depth N, nodes N, movetime MS, mate N, knockout N, wtime MS, ...",
     kPosition | kNoSearch, Go},
    {"stop", "end every search, perft and bench sent so far", kNothing, Ignore},
    {"ponderhit", "the moves pondered on were played", kNothing, Ignore},
    {"perft N", "count the move sequences of N plies; also go perft N", kPosition | kNoSearch,
     PerftCommand},
    {"fen", "print the position", kPosition,
     [](const Call& call) { return call.Answer("fen " + call.game().Fen()); }},
    {"moves", "list the legal moves", kPosition,
     [](const Call& call) { return call.Answer(MovesReply(call.game(), call.dialect())); }},
    {"status", "say who moves, who is alive and in check, and how the game ended", kPosition,
     [](const Call& call) { return call.Answer(StatusReply(call.game())); }},
    {"points", "print each seat's points, in 4pc-ffa", kPosition,
     [](const Call& call) { return call.Answer(PointsReply(call.game())); }},
    {"events", "list the eliminations", kPosition,
     [](const Call& call) { return call.Answer(EventsReply(call.game())); }},
    {"notation MOVES", "write a line from this position as a record would", kPosition, Notation},
    {"d", "draw the board", kPosition,
     [](const Call& call) { return call.Answer(BoardDisplay(call.game())); }},
    {"eval", "show the evaluation, term by term and seat by seat", kPosition, ShowEvaluation},
    {"bench", "run a fixed set of searches, and print their nodes and speed", kNoSearch, Bench},
    {"help", "print this list", kNothing,
     [](const Call& call) { return call.Answer(CommandHelp()); }},
    {"debug", "accepted, and ignored", kNothing, Ignore},
    {"register", "accepted, and ignored", kNothing, Ignore},
    {"quit", "stop, and exit", kNothing, Ignore},
});

absl::Status Dispatch(std::string_view name, const Call& call, bool too_long) {
  const auto command = std::ranges::find(
      kCommands, name, [](const Command& candidate) { return Words(candidate.usage).Peek(); });
  const bool known = command != kCommands.end();
  if (known && (command->needs & kNoSearch) != 0) call.session.search_thread.Finish();
  if (too_long) {
    if (name == "position") call.session.engine.position.Forget();
    return absl::InvalidArgumentError(absl::StrFormat(
        "the line that starts with %s is too long: over %d MiB", Quoted(name), kMaxLineMiB));
  }
  if (name.empty()) return absl::OkStatus();
  if (!known) {
    const bool has_zeros = name.find('\0') != std::string_view::npos;
    return absl::InvalidArgumentError("unknown command " + Quoted(name) +
                                      (has_zeros ? "; send UTF-8, not UTF-16" : "; try help"));
  }
  if ((command->needs & kPosition) != 0 && !call.session.engine.position.game()) {
    return absl::FailedPreconditionError("there is no position, since the last one was refused");
  }
  return command->run(call);
}

}  // namespace

bool Execute(const Request& request, Session& session) {
  Words words(request.line);
  std::string_view name = words.Take();
  if (name == "go" && words.TakeIf("perft")) name = "perft";
  const absl::Status status = Dispatch(name, {session, words, request.control}, request.too_long);
  if (status.ok()) return true;
  session.output.SendError(std::string(status.message()));
  if (name == "go") session.output.Send(kNoBestMove);
  return false;
}

std::string CommandHelp() {
  std::string text;
  for (const Command& command : kCommands) {
    absl::StrAppendFormat(&text, "%-40s%s\n", std::string(command.usage),
                          std::string(command.purpose));
  }
  text.pop_back();
  return text;
}

}  // namespace quatro
