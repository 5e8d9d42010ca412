#include "eval/explain.h"

#include "eval/drawn_material.h"
#include "eval/evaluate.h"
#include "eval/shares.h"

namespace quatro {
namespace {

Shares ExpectedShares(const Game& game, const Weights& weights) {
  const Position& position = game.position();
  if (game.Status().state == GameState::kPlaying && !IsDrawnMaterial(position)) {
    return ToShares(position, Evaluate(position, weights), weights.scale);
  }
  return game.Result().Split(kShareTotal);
}

}  // namespace

Explanation Explain(const Game& game, const WeightBook& book) {
  const Weights& general = book.of(game.variant());
  const Weights& weights = general.For(game.position());
  std::vector<PerSeat<FeatureSum>> sums(kTerms.size());
  for (const Feature& feature : Features(game.position(), weights.is_duel)) {
    const auto term = static_cast<size_t>(TermOf(feature.weight));
    sums[term][feature.seat].Add(weights.values[feature.weight], feature.count * feature.part);
  }

  const int phase = Phase(game.position());
  const int64_t pawn = int64_t{PawnWorth(general)} * weights.scale;
  Explanation explanation;
  const auto add_row = [&](std::string_view name, auto strength_of) {
    Explanation::Row& row = explanation.terms.emplace_back(Explanation::Row{std::string(name)});
    for (const Seat seat : kSeats) {
      row.centipawns[seat] =
          static_cast<int>(int64_t{strength_of(seat)} * 100 * general.scale / pawn);
      explanation.total[seat] += row.centipawns[seat];
    }
  };
  for (size_t term = 0; term < kTerms.size(); ++term) {
    add_row(kTerms[term].name, [&](Seat seat) { return sums[term][seat].At(phase); });
  }
  if (weights.net) {
    const Strengths corrections = NetCorrections(game.position(), *weights.net, weights.is_duel);
    add_row("net", [&](Seat seat) { return corrections[seat]; });
  }
  explanation.shares = ToThousandths(game.variant(), ExpectedShares(game, general));
  return explanation;
}

}  // namespace quatro
