#include "eval/evaluate.h"

#include <algorithm>

#include "eval/survey.h"
#include "eval/terms/kings.h"
#include "eval/terms/men.h"
#include "eval/terms/pawns.h"

namespace quatro {
namespace {

// A tally takes the terms' counts for one seat. This one weighs them.
struct WeighingTally {
  void Add(int weight, int count = 1) {
    sum.opening += weights->values[weight].opening * count;
    sum.ending += weights->values[weight].ending * count;
  }

  const Weights* weights = nullptr;
  Tapered sum;
};

// And this one lists them.
struct ListingTally {
  void Add(int weight, int count = 1) const {
    if (count != 0) features->push_back({seat, weight, count});
  }

  std::vector<Feature>* features = nullptr;
  Seat seat = 0;
};

template <typename Tally>
[[gnu::flatten]] void CountTerms(const Position& position, PerSeat<Tally>& tallies) {
  Survey survey(position);
  for (const Seat seat : position.alive()) {
    CountPawns(survey, seat, tallies[seat]);
    CountMen(survey, seat, tallies[seat]);
  }
  for (const Seat seat : position.alive()) CountKing(survey, seat, tallies[seat]);
}

}  // namespace

int Phase(const Position& position) {
  const int at_start = position.variant() == Variant::k4pcTeams ? 4 * 7 : 4 * 16;
  const int officers = (position.men() - position.pawns()).size() - position.alive().size();
  return std::min(officers, at_start) * kFullPhase / at_start;
}

Strengths Evaluate(const Position& position, const Weights& weights) {
  PerSeat<WeighingTally> tallies;
  tallies.fill({.weights = &weights});
  CountTerms(position, tallies);
  const int phase = Phase(position);
  Strengths strengths;
  for (const Seat seat : kSeats) strengths[seat] = tallies[seat].sum.At(phase);
  return strengths;
}

std::vector<Feature> Features(const Position& position) {
  std::vector<Feature> features;
  PerSeat<ListingTally> tallies;
  for (const Seat seat : kSeats) tallies[seat] = {&features, seat};
  CountTerms(position, tallies);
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
