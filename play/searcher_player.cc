#include "play/searcher_player.h"

namespace quatro {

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
  const SearchResult result = searcher_.Search(game, limits, signals);
  if (!result.best) return absl::InvalidArgumentError("there is no legal move");
  const Line& line = result.line;
  Choice choice = {.move = result.resigns ? Move::Resign() : result.best,
                   .stats = {.mate = line.mate, .depth = line.depth},
                   .shares = line.shares,
                   .elapsed = std::chrono::steady_clock::now() - start};
  if (!line.mate) choice.stats.centipawns = line.centipawns;
  return choice;
}

}  // namespace quatro
