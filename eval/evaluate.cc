#include "eval/evaluate.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "eval/net/inputs.h"
#include "eval/terms/duel.h"
#include "eval/terms/mop_up.h"
#include "eval/terms/piece_square.h"
#include "eval/terms/pieces.h"
#include "eval/terms/seat.h"

namespace quatro {
namespace {

constexpr int kPieceSquareCount = Piece::kTypeCount * Square::kCount;

// By owner and square: the square as it sees it. All owners then share one table.
constexpr auto kOwnersViews = [] {
  PerSeat<std::array<uint8_t, Square::kCount>> views{};
  for (const Seat owner : kSeats) {
    const auto ahead = static_cast<Heading>(owner);
    for (int index = 0; index < Square::kCount; ++index) {
      const Square square(index);
      views[owner][index] =
          Square(LineAlong(Turned(ahead), square), LineAlong(ahead, square)).index();
    }
  }
  return views;
}();

int PieceSquareIndex(Piece piece, Square square) {
  const int type = piece.is_pawn() ? kPawn + ((piece.heading() - piece.owner()) & 3) : piece.type();
  return type * Square::kCount + kOwnersViews[piece.owner()][square.index()];
}

Tapered Unpacked(int64_t sum) {
  const auto opening = static_cast<int32_t>(sum);
  return {opening, static_cast<int>((sum - opening) >> 32)};
}

}  // namespace

// Weighs what the terms count.
template <bool kWithNet>
class Evaluator::Tally {
 public:
  explicit Tally(const Evaluator& evaluator)
      : weights_(evaluator.linear_.weights.data()),
        piece_square_(evaluator.linear_.piece_square.data()),
        vectors_(evaluator.net_.weights.data()),
        piece_square_vectors_(evaluator.net_.piece_square.data()) {}

  void Add(int weight, int count = 1) {
    assert(weight >= 0 && weight < kWeightCount);
    sum_ += weights_[weight] * count;
    if constexpr (kWithNet) accumulator_.Add(vectors_[weight], count);
  }
  void AddInput(int input) {
    assert(input >= kWeightCount && input < kNetInputCount);
    if constexpr (kWithNet) accumulator_.Add(vectors_[input]);
  }
  void AddPieceSquare(Piece piece, Square square) {
    const int index = PieceSquareIndex(piece, square);
    sum_ += piece_square_[index];
    if constexpr (kWithNet) accumulator_.Add(piece_square_vectors_[index]);
  }

  int64_t sum() const { return sum_; }
  const Accumulator& accumulator() const { return accumulator_; }

 private:
  const int64_t* weights_;
  const int64_t* piece_square_;
  const Accumulator* vectors_;
  const Accumulator* piece_square_vectors_;
  int64_t sum_ = 0;
  Accumulator accumulator_;
};

Evaluator::Evaluator(const Weights& weights) : scale_(weights.scale), is_duel_(weights.is_duel) {
  if (weights.duel != nullptr) duel_ = std::make_unique<Evaluator>(*weights.duel);
  for (const Tapered& weight : weights.values) {
    linear_.weights.push_back(weight.ending * (int64_t{1} << 32) + weight.opening);
  }
  if (!weights.net) {
    BuildPieceSquareTable<false>(RulesOf(weights.variant));
    return;
  }
  net_.weights.resize(kNetInputCount);
  for (int input = 0; input < kNetInputCount; ++input) {
    net_.weights[input] = Accumulator::Of(*weights.net, input);
  }
  head_.emplace(*weights.net);
  BuildPieceSquareTable<true>(RulesOf(weights.variant));
}

template <bool kWithNet>
void Evaluator::BuildPieceSquareTable(const Rules& rules) {
  linear_.piece_square.resize(kPieceSquareCount);
  net_.piece_square.resize(kWithNet ? kPieceSquareCount : 0);
  const auto lay_out = [&](Piece piece) {
    rules.board.ForEach([&](Square square) {
      if (piece.is_pawn() && LineAlong(piece.heading(), square) >= rules.promotion_line) return;
      Tally<kWithNet> tally(*this);
      CountPieceSquare(rules, piece, square, tally);
      tally.AddInput(SquareInput(piece, square));
      linear_.piece_square[PieceSquareIndex(piece, square)] = tally.sum();
      if constexpr (kWithNet)
        net_.piece_square[PieceSquareIndex(piece, square)] = tally.accumulator();
    });
  };
  for (int kind = 0; kind < kPawn; ++kind) lay_out(Piece(0, static_cast<Kind>(kind)));
  for (const Heading heading : kHeadings) lay_out(Piece::Pawn(0, heading));
}

template <bool kWithNet>
[[gnu::flatten]] Strengths Evaluator::EvaluateWith(const Position& position) {
  const uint64_t stale = attack_map_.Update(position) | std::exchange(stale_groups_, 0);
  ForEachGroup(stale, [&](Seat seat, Kind kind) {
    Tally<kWithNet> tally(*this);
    CountGroup(attack_map_, seat, kind, tally);
    const int group = PieceGroup(seat, kind);
    linear_.seats[seat] += tally.sum() - std::exchange(linear_.groups[group], tally.sum());
    if constexpr (kWithNet) {
      net_.seats[seat].Add(net_.groups[group], -1);
      net_.groups[group] = tally.accumulator();
      net_.seats[seat].Add(net_.groups[group]);
    }
  });
  const int phase = Phase(position);
  const Hunt hunt = FindHunt(attack_map_, is_duel_);
  Strengths strengths{};
  PerSeat<Accumulator> accumulators = net_.seats;
  for (const Seat seat : position.alive()) {
    FeatureSum sum;
    if (hunt.part < kWholeFeature) [[likely]] {
      Tally<kWithNet> tally(*this);
      CountSeat(attack_map_, seat, tally);
      if (is_duel_) CountDuel(attack_map_, seat, tally);
      sum.Add(Unpacked(linear_.seats[seat] + tally.sum()), kWholeFeature - hunt.part);
      if constexpr (kWithNet) {
        CountContacts(attack_map_, seat, tally);
        accumulators[seat].Add(tally.accumulator());
      }
    }
    if (hunt.part > 0) [[unlikely]] {
      Tally<false> tally(*this);
      CountMopUp(attack_map_, seat, hunt.hunters, tally);
      sum.Add(Unpacked(tally.sum()), hunt.part);
    }
    strengths[seat] = sum.At(phase);
  }
  if (kWithNet && hunt.part < kWholeFeature) {
    const Strengths corrections = head_->Corrections(accumulators, position.alive());
    for (const Seat seat : kSeats) strengths[seat] += hunt.Faded(corrections[seat]);
  }
  return strengths;
}

Strengths Evaluator::Evaluate(const Position& position) {
  if (HandsOver(position)) return Rescaled(duel_->Evaluate(position), duel_->scale_, scale_);
  return head_ ? EvaluateWith<true>(position) : EvaluateWith<false>(position);
}

const AttackMap& Evaluator::Map(const Position& position) {
  if (HandsOver(position)) return duel_->Map(position);
  if (attack_map_.position().turn() != position.turn() ||
      !attack_map_.position().SquaresDifferingFrom(position).empty())
    stale_groups_ |= attack_map_.Update(position);
  return attack_map_;
}

}  // namespace quatro
