#include "eval/features.h"

#include <algorithm>

#include "eval/net/head.h"
#include "eval/net/inputs.h"
#include "eval/terms/duel.h"
#include "eval/terms/mop_up.h"
#include "eval/terms/piece_square.h"
#include "eval/terms/pieces.h"
#include "eval/terms/points.h"
#include "eval/terms/seat.h"

namespace quatro {
namespace {

constexpr int kUsualFeatures = 600;

// The terms count into a tally, one for each seat. This one lists the counts.
struct ListingTally {
  void Add(int weight, int count = 1) const {
    if (count != 0) features->push_back({seat, weight, count, part});
  }
  void AddInput(int input) const { Add(input, for_net ? 1 : 0); }
  void AddPieceSquare(Piece piece, Square square) {
    CountPieceSquare(*rules, piece, square, *this);
    AddInput(SquareInput(piece, square));
  }

  const Rules* rules = nullptr;
  std::vector<Feature>* features = nullptr;
  Seat seat = 0;
  int part = 0;
  bool for_net = false;
};

std::vector<Feature> ListFeatures(const AttackMap& map, bool for_net, bool is_duel) {
  std::vector<Feature> features;
  features.reserve(kUsualFeatures);
  const Hunt hunt = FindHunt(map, is_duel);
  for (const Seat seat : Contenders(map.position())) {
    ListingTally tally = {&map.position().rules(), &features, seat, hunt.part, for_net};
    if (tally.part > 0 && !for_net) CountMopUp(map, seat, hunt.hunters, tally);
    tally.part = kWholeFeature - hunt.part;
    if (map.position().rules().scores_points) CountPoints(map, seat, tally);
    if (tally.part == 0 || !map.position().alive().contains(seat)) continue;
    for (int kind = 0; kind < kKindCount; ++kind) {
      CountGroup(map, seat, static_cast<Kind>(kind), tally);
    }
    CountSeat(map, seat, tally);
    if (is_duel) CountDuel(map, seat, tally);
    if (for_net) CountContacts(map, seat, tally);
  }
  return features;
}

}  // namespace

int Phase(const Position& position) {
  const int at_start = kSeatCount * position.rules().officers_each;
  const int officers = (position.pieces() - position.pawns()).size() - position.alive().size();
  return std::min(officers, at_start) * kFullPhase / at_start;
}

std::vector<Feature> Features(const Position& position, bool is_duel) {
  AttackMap map;
  map.Update(position);
  return ListFeatures(map, false, is_duel);
}

std::vector<Feature> NetInputs(const AttackMap& map, bool is_duel) {
  return ListFeatures(map, true, is_duel);
}

Strengths NetCorrections(const Position& position, const Net& net, bool is_duel) {
  AttackMap map;
  map.Update(position);
  Strengths corrections = WithWidth(net.width, [&](auto width) {
    PerSeat<Accumulator<width>> accumulators;
    for (const Feature& input : NetInputs(map, is_duel)) {
      accumulators[input.seat].Add(Accumulator<width>::Of(net.values, input.weight), input.count);
    }
    return NetHead<width>(net).Corrections(accumulators, Contenders(position));
  });
  const Hunt hunt = FindHunt(map, is_duel);
  for (int& correction : corrections) correction = hunt.Faded(correction);
  return corrections;
}

Strengths FromDuel(const Position& position, Strengths strengths, int from, int to) {
  const Seat mover = position.turn();
  const Seat rival = position.alive().After(mover);
  strengths[mover] = strengths[rival] + DuelLead(strengths[mover] - strengths[rival], from);
  constexpr int64_t kMost = 1 << 24;  // Strange weights must not overflow a sum of strengths.
  for (int& strength : strengths) {
    strength = static_cast<int>(std::clamp(int64_t{strength} * to / from, -kMost, kMost));
  }
  return strengths;
}

Strengths Evaluate(const Position& position, const Weights& weights) {
  if (const Weights& own = weights.For(position); &own != &weights) {
    return FromDuel(position, Evaluate(position, own), own.scale, weights.scale);
  }
  PerSeat<FeatureSum> sums;
  for (const Feature& feature : Features(position, weights.is_duel)) {
    sums[feature.seat].Add(weights.values[feature.weight], feature.count * feature.part);
  }
  Strengths strengths =
      weights.net ? NetCorrections(position, *weights.net, weights.is_duel) : Strengths{};
  for (const Seat seat : kSeats) strengths[seat] += sums[seat].At(Phase(position));
  return strengths;
}

}  // namespace quatro
