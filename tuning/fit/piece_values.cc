#include "tuning/fit/piece_values.h"

#include <numeric>

#include "base/status_macros.h"
#include "tuning/fit/curvature.h"

namespace quatro {
namespace {

constexpr int64_t kSamplesForErrors = 50'000;

double Dot(const Parameters& a, const Parameters& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

std::vector<int> WeightsOfKind(Kind kind) {
  std::vector<int> weights;
  for (size_t term = 0; term < kTerms.size(); ++term) {
    const TermShape& shape = kTerms[term];
    const bool by_kind = shape.rows == kKindCount;
    if (!by_kind && shape.name.find(KindName(kind)) == std::string_view::npos) continue;
    for (int column = 0; column < shape.columns; ++column) {
      weights.push_back(WeightIndex(static_cast<Term>(term), by_kind ? kind : 0, column));
    }
  }
  return weights;
}

// Where the games say little, a value stays near its start, and is only as sure as the ridge takes
// that to be.
double ErrorOfTheStart(const Objective& objective, const Parameters& sensitivity) {
  double variance = 0;
  for (const auto& [first, second, stiffness] : objective.springs()) {
    variance += stiffness * std::pow(sensitivity[first] - (second ? sensitivity[*second] : 0), 2);
  }
  return std::sqrt(variance);
}

}  // namespace

Parameters AverageMan(Kind kind, std::initializer_list<int> halves, std::span<const Usage> usage) {
  double men = 0;
  for (const int half : halves) men += usage[WeightIndex(Term::kMaterial, kind)].counts[half];
  if (men == 0) return {};
  Parameters counts(kParameterCount);
  for (const int weight : WeightsOfKind(kind)) {
    // A safe check is counted against the king's owner, and so is to the checker's credit.
    const int sign = TermOf(weight) == Term::kSafeChecks ? -1 : 1;
    for (const int half : halves) {
      counts[2 * weight + half] = sign * usage[weight].counts[half] / men;
    }
  }
  return counts;
}

// The sandwich estimate: a game moves the parameters by its gradient over the curvature, and games
// are independent of each other.
absl::StatusOr<std::vector<PieceValue>> EstimatePieceValues(const Objective& objective,
                                                            const Model& model,
                                                            std::span<const Usage> usage) {
  ASSIGN_OR_RETURN(const Curvature curvature, Curvature::Of(objective, model, kSamplesForErrors));

  struct Quantity {
    Estimate* estimate;
    Parameters sensitivity;
    MeanOverGames influence;
  };
  std::vector<Quantity> quantities;
  const auto track = [&](Estimate& estimate, const Parameters& counts) {
    estimate = {counts.empty() ? NAN : Dot(counts, model.parameters), NAN};
    if (counts.empty()) return;
    quantities.push_back(
        {&estimate, curvature.DivideByTranspose(curvature.DivideByFactor(counts))});
  };
  std::vector<PieceValue> values;
  values.reserve(kKindCount);  // The quantities point into it.
  for (int number = 0; number < kKindCount; ++number) {
    const auto kind = static_cast<Kind>(number);
    if (kind == kKing || usage[WeightIndex(Term::kMaterial, kind)].features == 0) continue;
    PieceValue& value = values.emplace_back(PieceValue{kind});
    track(value.opening, AverageMan(kind, {0}, usage));
    track(value.ending, AverageMan(kind, {1}, usage));
    track(value.overall, AverageMan(kind, {0, 1}, usage));
  }

  for (const PackedGame& game : objective.games()) {
    Parameters gradient(kParameterCount);
    GameLoss(model, game, Aim::kTarget, &gradient);
    for (Quantity& quantity : quantities) {
      quantity.influence.Add(objective.sample_weight() * Dot(quantity.sensitivity, gradient));
    }
  }
  for (const Quantity& quantity : quantities) {
    quantity.estimate->error =
        std::hypot(quantity.influence.Get().error * quantity.influence.games(),
                   ErrorOfTheStart(objective, quantity.sensitivity));
  }
  return values;
}

}  // namespace quatro
