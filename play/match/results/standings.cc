#include "play/match/results/standings.h"

#include <iterator>
#include <set>

namespace quatro {
namespace {

uint64_t HashOfPositions(const Game& game) {
  constexpr uint64_t kOddMultiplier = 0x9e3779b97f4a7c15;
  uint64_t hash = 0;
  for (const uint64_t key : game.keys()) hash = (hash + key) * kOddMultiplier;
  return hash;
}

}  // namespace

Standings::Standings(const MatchSettings& settings)
    : variant_(settings.variant), rules_name_(settings.RulesName()) {
  AddRun(settings);
  complete_.payout = clean_.payout = PayoutOf(variant_);
  if (settings.sprt) sprt_.emplace(*settings.sprt, runs_.front().seatings, PayoutOf(variant_));
}

size_t Standings::AddRun(const MatchSettings& settings) {
  Run& run = runs_.emplace_back(Run{.seatings = settings.Seatings()});
  std::map<std::string, int> holders;
  std::set<std::string> names;
  for (const Entrant& entrant : settings.entrants) {
    // A journal may hold two names alike: those that differed only in bytes that were not UTF-8.
    std::string name = entrant.name;
    while (!names.insert(name).second) {
      name = entrant.name + " #" + std::to_string(++holders[entrant.name] + 1);
    }
    const auto [number, is_new] = engine_numbers_.emplace(name, std::ssize(engines_));
    if (is_new) engines_.push_back({name});
    run.engines.push_back(number->second);
  }
  for (RatedRounds* rounds : {&complete_, &clean_, &placed_}) {
    rounds->later_contests.emplace_back();
    rounds->by_run.emplace_back();
    rounds->ratings.reset();
  }
  sprt_.reset();
  return runs_.size() - 1;
}

void Standings::Add(const MatchGame& game, size_t run_number) {
  Run& run = runs_[run_number];
  Seating seating = game.seating;
  for (int& engine : seating) engine = run.engines[engine];
  ++games_;
  ++endings_[game.played.reason];
  AddToEngines(game.played, seating);

  OpenRound& round = run.open_rounds[game.round];
  AddToSeats(game.played, seating, round);
  round.points.resize(run.engines.size());
  AddGame(round.points, game.seating, game.played.result);
  if (has_places()) {
    round.place_points.resize(run.engines.size());
    AddFinish(round.place_points, round.later_contests, game.seating, game.played.Places());
  }
  round.has_forfeit |= !game.played.forfeits.empty();
  if (++round.games == run.seatings.size()) CloseRound(run_number, game.round);
}

void Standings::AddToEngines(const PlayedGame& played, const Seating& seating) {
  std::map<int, MeanScore> scores;
  for (const Seat seat : kSeats) {
    scores[seating[seat]].Add(played.Scores()[seat]);
    engines_[seating[seat]].score.Add(played.Scores()[seat]);
    engines_[seating[seat]].place.Add(played.Places()[seat]);
  }
  for (const auto& [engine, score] : scores) {
    ++engines_[engine].games;
    for (const auto& [other, unused] : scores) {
      if (other != engine) engines_[engine].against[other].Add(score.mean());
    }
  }
  for (const Forfeit& forfeit : played.forfeits) {
    ++engines_[seating[forfeit.seat]].forfeits[forfeit.cause];
  }
}

void Standings::AddToSeats(const PlayedGame& played, const Seating& seating, OpenRound& round) {
  constexpr int kAll = -1;
  const uint64_t hash = HashOfPositions(played.game);
  distinct_games_.insert(hash);
  for (const Seat seat : kSeats) {
    for (const int engine : {kAll, seating[seat]}) {
      if (!round.counted.insert(hash + (engine - kAll) * kSeatCount + seat).second) continue;
      PerSeat<MeanByRounds>& means = engine == kAll ? by_seat_ : engines_[engine].by_seat;
      means[seat].Add(played.Scores()[seat], round.by_seat[engine][seat]);
    }
  }
}

void Standings::CloseRound(size_t run_number, int number) {
  const auto closed = runs_[run_number].open_rounds.extract(number);
  const OpenRound& round = closed.mapped();
  complete_.Add(run_number, round.points);
  if (!round.has_forfeit) clean_.Add(run_number, round.points);
  if (has_places()) {
    placed_.Add(run_number, round.place_points);
    placed_.later_contests[run_number].push_back(round.later_contests);
  }
  if (!sprt_) return;
  early_rounds_[number] = round.points;
  while (const auto next = early_rounds_.extract(sprt_->rounds() + 1)) sprt_->Add(next.mapped());
}

void Standings::RatedRounds::Add(size_t run_number, const Points& points) {
  by_run[run_number].push_back(points);
  ++count;
  ratings.reset();
}

const Ratings& Standings::Rate(const RatedRounds& rounds) const {
  if (rounds.ratings) return *rounds.ratings;
  std::vector<RatedRun> runs;
  runs.reserve(runs_.size());
  for (const Run& run : runs_) {
    runs.push_back({run.engines, run.seatings, rounds.by_run[runs.size()],
                    rounds.later_contests[runs.size()], rounds.payout});
  }
  return rounds.ratings.emplace(EstimateRatings(static_cast<int>(engines_.size()), runs));
}

}  // namespace quatro
