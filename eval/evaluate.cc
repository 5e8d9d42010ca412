#include "eval/evaluate.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>
#include <vector>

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

constexpr int kPieceSquareCount = Piece::kTypeCount * kSquareCount;

// All owners share one table.
int PieceSquareIndex(Piece piece, Square square) {
  const int type = piece.is_pawn() ? kPawn + ((piece.heading() - piece.owner()) & 3) : piece.type();
  return type * kSquareCount + kSquareViews[piece.owner()][square.index()];
}

Tapered Unpacked(int64_t sum) {
  const auto opening = static_cast<int32_t>(sum);
  return {opening, static_cast<int>((sum - opening) >> 32)};
}

}  // namespace

// Each of a table's weights, and its vector in the net.
template <int kWidth>
struct WeightTable {
  // Each is a Tapered in one word, the ending's half on top, so that both add and multiply at once.
  std::vector<int64_t> linear;
  std::vector<Accumulator<kWidth>> vectors;
};

// Weighs what the terms count.
template <int kWidth>
class WeighingTally {
 public:
  WeighingTally(const WeightTable<kWidth>& inputs, const WeightTable<kWidth>& piece_squares)
      : weights_(inputs.linear.data()),
        piece_square_(piece_squares.linear.data()),
        vectors_(inputs.vectors.data()),
        piece_square_vectors_(piece_squares.vectors.data()) {}

  void Add(int weight, int count = 1) {
    assert(weight >= 0 && weight < kWeightCount);
    sum_ += weights_[weight] * count;
    accumulator_.Add(vectors_[weight], count);
  }
  void AddInput(int input) {
    assert(input >= kWeightCount && input < kNetInputCount);
    accumulator_.Add(vectors_[input]);
  }
  void AddPieceSquare(Piece piece, Square square) {
    const int index = PieceSquareIndex(piece, square);
    sum_ += piece_square_[index];
    accumulator_.Add(piece_square_vectors_[index]);
  }

  int64_t sum() const { return sum_; }
  const Accumulator<kWidth>& accumulator() const { return accumulator_; }

 private:
  const int64_t* weights_;
  const int64_t* piece_square_;
  const Accumulator<kWidth>* vectors_;
  const Accumulator<kWidth>* piece_square_vectors_;
  int64_t sum_ = 0;
  Accumulator<kWidth> accumulator_;
};

template <int kWidth>
class Evaluator::SumsOfWidth final : public Sums {
 public:
  SumsOfWidth(const Weights& weights, const Net& net) : is_duel_(weights.is_duel), head_(net) {
    for (const Tapered& weight : weights.values) {
      inputs_.linear.push_back(weight.ending * (int64_t{1} << 32) + weight.opening);
    }
    inputs_.vectors.resize(kNetInputCount);
    for (int input = 0; input < kNetInputCount; ++input) {
      inputs_.vectors[input] = Accumulator<kWidth>::Of(net.values, input);
    }
    piece_squares_.linear.resize(kPieceSquareCount);
    piece_squares_.vectors.resize(kPieceSquareCount);
    const Rules& rules = RulesOf(weights.variant);
    for (int kind = 0; kind < kPawn; ++kind) LayOut(rules, Piece(0, static_cast<Kind>(kind)));
    for (const Heading heading : kHeadings) LayOut(rules, Piece::Pawn(0, heading));
  }

  [[gnu::flatten]] Strengths Evaluate(const AttackMap& map, uint64_t stale) override {
    ForEachGroup(stale, [&](Seat seat, Kind kind) { Recount(map, seat, kind); });
    const Position& position = map.position();
    const int phase = Phase(position);
    const Hunt hunt = FindHunt(map, is_duel_);
    Strengths strengths{};
    PerSeat<Accumulator<kWidth>> accumulators = seat_vectors_;
    for (const Seat seat : Contenders(position)) {
      FeatureSum sum;
      if (hunt.part < kWholeFeature) [[likely]] {
        Tally tally = NewTally();
        if (position.rules().scores_points) CountPoints(map, seat, tally);
        if (position.alive().contains(seat)) {
          CountSeat(map, seat, tally);
          if (is_duel_) CountDuel(map, seat, tally);
          CountContacts(map, seat, tally);
        }
        sum.Add(Unpacked(seat_sums_[seat] + tally.sum()), kWholeFeature - hunt.part);
        accumulators[seat].Add(tally.accumulator());
      }
      if (hunt.part > 0) [[unlikely]] {
        Tally tally = NewTally();
        CountMopUp(map, seat, hunt.hunters, tally);
        sum.Add(Unpacked(tally.sum()), hunt.part);
      }
      strengths[seat] = sum.At(phase);
    }
    if (hunt.part < kWholeFeature) {
      const Strengths corrections = head_.Corrections(accumulators, Contenders(position));
      for (const Seat seat : kSeats) strengths[seat] += hunt.Faded(corrections[seat]);
    }
    return strengths;
  }

 private:
  using Tally = WeighingTally<kWidth>;

  Tally NewTally() const { return {inputs_, piece_squares_}; }

  void LayOut(const Rules& rules, Piece piece) {
    for (const Square square : SquareList(rules.board)) {
      if (piece.is_pawn() && LineAlong(piece.heading(), square) >= rules.promotion_line) continue;
      Tally tally = NewTally();
      CountPieceSquare(rules, piece, square, tally);
      tally.AddInput(SquareInput(piece, square));
      piece_squares_.linear[PieceSquareIndex(piece, square)] = tally.sum();
      piece_squares_.vectors[PieceSquareIndex(piece, square)] = tally.accumulator();
    }
  }

  void Recount(const AttackMap& map, Seat seat, Kind kind) {
    Tally tally = NewTally();
    CountGroup(map, seat, kind, tally);
    const int group = PieceGroup(seat, kind);
    seat_sums_[seat] += tally.sum() - std::exchange(group_sums_[group], tally.sum());
    seat_vectors_[seat].Add(group_vectors_[group], -1);
    group_vectors_[group] = tally.accumulator();
    seat_vectors_[seat].Add(group_vectors_[group]);
  }

  bool is_duel_;
  WeightTable<kWidth> inputs_;
  // By PieceSquareIndex(): the sum of the inputs that need only a piece and a square.
  WeightTable<kWidth> piece_squares_;
  NetHead<kWidth> head_;

  std::array<int64_t, 64> group_sums_{};
  std::array<Accumulator<kWidth>, 64> group_vectors_;
  // Of the seat's groups.
  PerSeat<int64_t> seat_sums_{};
  PerSeat<Accumulator<kWidth>> seat_vectors_;
};

Evaluator::Evaluator(const Weights& weights) : scale_(weights.scale) {
  if (weights.duel != nullptr) duel_ = std::make_unique<Evaluator>(*weights.duel);
  const Net& net = weights.NetOrZeros();
  sums_ = WithWidth(net.width, [&](auto width) -> std::unique_ptr<Sums> {
    return std::make_unique<SumsOfWidth<width>>(weights, net);
  });
}

Strengths Evaluator::Evaluate(const Position& position) {
  if (HandsOver(position)) {
    return FromDuel(position, duel_->Evaluate(position), duel_->scale_, scale_);
  }
  const AttackMap& map = Map(position);
  return sums_->Evaluate(map, std::exchange(stale_groups_, 0));
}

const AttackMap& Evaluator::Map(const Position& position) {
  if (HandsOver(position)) return duel_->Map(position);
  if (const uint64_t key = position.key(); std::exchange(mapped_key_, key) != key) {
    stale_groups_ |= attack_map_.Update(position);
  }
  return attack_map_;
}

}  // namespace quatro
