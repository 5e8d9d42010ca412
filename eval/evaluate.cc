#include "eval/evaluate.h"

#include <algorithm>
#include <utility>

#include "eval/attack_map.h"
#include "eval/terms/armies.h"
#include "eval/terms/kings.h"
#include "eval/terms/men.h"
#include "eval/terms/mop_up.h"
#include "eval/terms/pawns.h"
#include "eval/terms/standing.h"
#include "eval/terms/threats.h"

namespace quatro {
namespace {

// The terms count into a tally, one for each seat. This one lists the counts.
struct ListingTally {
  void Add(int weight, int count = 1) const {
    if (count != 0) features->push_back({seat, weight, count, part});
  }
  void AddStanding(Piece piece, Square square) { CountStanding(*rules, piece, square, *this); }

  const Rules* rules = nullptr;
  std::vector<Feature>* features = nullptr;
  Seat seat = 0;
  int part = 0;
};

// All terms but those of the troops.
template <typename Tally>
Tally CountSeat(const AttackMap& map, Seat seat, Tally tally) {
  CountPawns(map, seat, tally);
  CountKing(map, seat, tally);
  CountThreats(map, seat, tally);
  CountArmy(map, seat, tally);
  return tally;
}

int StandingIndex(Piece piece, Square square) {
  return (piece.owner() * Piece::kTypeCount + piece.type()) * Square::kCount + square.index();
}

}  // namespace

// And this one weighs them.
class Evaluator::Tally {
 public:
  explicit Tally(const Evaluator& evaluator, int64_t sum = 0)
      : weights_(evaluator.weights_.data()), standing_(evaluator.standing_.data()), sum_(sum) {}

  void Add(int weight, int count = 1) { sum_ += weights_[weight] * count; }
  void AddStanding(Piece piece, Square square) { sum_ += standing_[StandingIndex(piece, square)]; }

  int64_t packed() const { return sum_; }
  Tapered sum() const {
    const auto opening = static_cast<int32_t>(sum_);
    return {opening, static_cast<int>((sum_ - opening) >> 32)};
  }

 private:
  const int64_t* weights_;
  const int64_t* standing_;
  int64_t sum_;
};

Evaluator::Evaluator(const Weights& weights)
    : standing_(kSeatCount * Piece::kTypeCount * Square::kCount) {
  for (const Tapered& weight : weights.values) {
    weights_.push_back(weight.ending * (int64_t{1} << 32) + weight.opening);
  }
  const Rules& rules = RulesOf(weights.variant);
  const auto lay_out = [&](Piece piece) {
    rules.board.ForEach([&](Square square) {
      if (piece.is_pawn() && LineAlong(piece.heading(), square) >= rules.promotion_line) return;
      Tally tally(*this);
      CountStanding(rules, piece, square, tally);
      standing_[StandingIndex(piece, square)] = tally.packed();
    });
  };
  for (const Seat seat : kSeats) {
    for (int kind = 0; kind < kPawn; ++kind) lay_out(Piece(seat, static_cast<Kind>(kind)));
    for (const Heading heading : kHeadings) lay_out(Piece::Pawn(seat, heading));
  }
}

[[gnu::flatten]] Strengths Evaluator::Evaluate(const Position& position) {
  ForEachTroop(attack_map_.Update(position) | std::exchange(stale_troops_, 0),
               [&](Seat seat, Kind kind) {
                 Tally tally(*this);
                 CountTroop(attack_map_, seat, kind, tally);
                 seat_sums_[seat] +=
                     tally.packed() - std::exchange(troop_sums_[Troop(seat, kind)], tally.packed());
               });
  const int phase = Phase(position);
  Strengths strengths{};
  const Hunt hunt = FindHunt(attack_map_);
  for (const Seat seat : position.alive()) {
    FeatureSum sum;
    if (hunt.part < kWholeFeature) [[likely]] {
      sum.Add(CountSeat(attack_map_, seat, Tally(*this, seat_sums_[seat])).sum(),
              kWholeFeature - hunt.part);
    }
    if (hunt.part > 0) [[unlikely]] {
      Tally tally(*this);
      CountMopUp(attack_map_, seat, hunt.hunters, tally);
      sum.Add(tally.sum(), hunt.part);
    }
    strengths[seat] = sum.At(phase);
  }
  return strengths;
}

const AttackMap& Evaluator::Map(const Position& position) {
  if (attack_map_.position().turn() != position.turn() ||
      !attack_map_.position().SquaresDifferingFrom(position).empty())
    stale_troops_ |= attack_map_.Update(position);
  return attack_map_;
}

int Phase(const Position& position) {
  const int at_start = kSeatCount * position.rules().officers_each;
  const int officers = (position.men() - position.pawns()).size() - position.alive().size();
  return std::min(officers, at_start) * kFullPhase / at_start;
}

Strengths Evaluate(const Position& position, const Weights& weights) {
  PerSeat<FeatureSum> sums;
  for (const Feature& feature : Features(position)) {
    sums[feature.seat].Add(weights.values[feature.weight], feature.count * feature.part);
  }
  Strengths strengths;
  for (const Seat seat : kSeats) strengths[seat] = sums[seat].At(Phase(position));
  return strengths;
}

std::vector<Feature> Features(const Position& position) {
  std::vector<Feature> features;
  AttackMap map;
  map.Update(position);
  const Hunt hunt = FindHunt(map);
  for (const Seat seat : position.alive()) {
    ListingTally tally = {&position.rules(), &features, seat, hunt.part};
    if (tally.part > 0) CountMopUp(map, seat, hunt.hunters, tally);
    tally.part = kWholeFeature - hunt.part;
    if (tally.part == 0) continue;
    for (int kind = 0; kind < kKindCount; ++kind)
      CountTroop(map, seat, static_cast<Kind>(kind), tally);
    CountSeat(map, seat, tally);
  }
  return features;
}

bool IsDrawnMaterial(const Position& position) {
  if (position.alive().size() != 2 || position.men().size() > 3) return false;
  const Square can_win = position.men().Find([&](Square square) {
    const Kind kind = position.at(square).kind();
    return kind == kQueen || kind == kChancellor || kind == kRook || kind == kArchbishop ||
           kind == kMann || kind == kPawn;
  });
  return !can_win;
}

}  // namespace quatro
