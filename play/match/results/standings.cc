#include "play/match/results/standings.h"

#include <set>

namespace quatro {

Standings::Standings(const MatchSettings& settings)
    : seatings_(settings.Seatings()), engines_(settings.entrants.size()) {
  if (settings.sprt) sprt_.emplace(*settings.sprt, seatings_);
}

void Standings::Add(const MatchGame& game) {
  const GameResult& result = game.played.result;
  ++games_;
  ++endings_[result.reason];
  for (const int engine : std::set(game.seating.begin(), game.seating.end())) {
    ++engines_[engine].games;
  }
  for (const Seat seat : kSeats) {
    EngineTally& engine = engines_[game.seating[seat]];
    engine.score.Add(result.scores[seat]);
    engine.by_seat[seat].Add(result.scores[seat]);
    by_seat_[seat].Add(result.scores[seat]);
  }
  for (const Forfeit& forfeit : game.played.forfeits) {
    ++engines_[game.seating[forfeit.seat]].forfeits[forfeit.cause];
  }
  AddToRound(game);
}

void Standings::AddToRound(const MatchGame& game) {
  Round& round = rounds_[game.round];
  round.points.resize(engines_.size());
  AddGame(round.points, game.seating, game.played.result.scores);
  round.has_forfeit |= !game.played.forfeits.empty();
  if (++round.games < games_per_round()) return;

  complete_.push_back(round.points);
  if (!round.has_forfeit) clean_.push_back(round.points);
  while (sprt_ && !IsDecided()) {
    const auto next = rounds_.find(sprt_->rounds() + 1);
    if (next == rounds_.end() || next->second.games < games_per_round()) break;
    sprt_->Add(next->second.points);
  }
}

}  // namespace quatro
