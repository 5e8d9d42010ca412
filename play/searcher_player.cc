#include "play/searcher_player.h"

namespace quatro {

absl::StatusOr<Choice> ChoiceOf(const SearchResult& result) {
  if (!result.best) return absl::InvalidArgumentError("there is no legal move");
  const Line& line = result.line;
  Choice choice = {.move = result.resigns ? Move::Resign() : result.best,
                   .stats = {.mate = line.mate, .depth = line.depth}};
  if (!line.mate) choice.stats.centipawns = line.centipawns;
  return choice;
}

absl::Status SearcherPlayer::NewGame(Variant /*variant*/) {
  searcher_.Clear();
  return absl::OkStatus();
}

absl::StatusOr<Choice> SearcherPlayer::ChooseMove(const Game& game, const GoRequest& request,
                                                  Deadline /*deadline*/,
                                                  const std::stop_token& stop) {
  Limits limits = request.limits;
  limits.clock = request.clocks[game.turn()];
  Signals signals;
  const std::stop_callback on_stop(stop, [&signals] { signals.stop = true; });
  const auto start = std::chrono::steady_clock::now();
  absl::StatusOr<Choice> choice = ChoiceOf(searcher_.Search(game, limits, signals));
  if (choice.ok()) choice->elapsed = std::chrono::steady_clock::now() - start;
  return choice;
}

}  // namespace quatro
