#include "tuning/fit/objective.h"

#include <algorithm>
#include <set>
#include <utility>

namespace quatro {
namespace {

// By how much a feature's worth is expected to be off at the start.
double UsualChange(Term term) {
  // Material is held loosely, so that it takes up whatever is common to all of a man's squares.
  if (term == Term::kMaterial) return 500;
  // Results say who wins such an ending, not which way leads to the mate. Fitted, it leads astray.
  if (term == Term::kMopUp) return 0.01;
  return 100;
}

// The pairs of a term's columns that should be alike.
std::set<std::pair<int, int>> NeighbouringColumns(Term term) {
  std::set<std::pair<int, int>> pairs;
  if (ShapeOf(term).columns != kSquareClassCount) {
    for (int column = 1; column < ShapeOf(term).columns; ++column)
      pairs.emplace(column - 1, column);
    return pairs;
  }
  for (int rank = 1; rank <= kBoardSize / 2; ++rank) {
    for (int file = 1; file < kBoardSize / 2; ++file) {
      pairs.insert(std::minmax({SquareClass({file, rank}), SquareClass({file + 1, rank})}));
    }
  }
  return pairs;
}

// A weight that is counted many times over, as mobility is, has to move less for the same effect.
double Stiffness(Term term, const Usage& usage) {
  const double change = UsualChange(term);
  const double mean_square = usage.features > 0 ? usage.squares / usage.features : 1;
  return mean_square / (change * change);
}

void AddRowSprings(Term term, int row, std::span<const Usage> usage, const Restraint& restraint,
                   std::vector<Spring>& springs) {
  const auto stiffness = [&](int weight) {
    return restraint.ridge * Stiffness(term, usage[weight]);
  };
  for (int column = 0; column < ShapeOf(term).columns; ++column) {
    const int weight = WeightIndex(term, row, column);
    springs.push_back({2 * weight, std::nullopt, stiffness(weight)});
    springs.push_back({2 * weight + 1, std::nullopt, stiffness(weight)});
    springs.push_back({2 * weight, 2 * weight + 1, restraint.smoothing * stiffness(weight)});
  }
  for (const auto& [left, right] : NeighbouringColumns(term)) {
    const int first = WeightIndex(term, row, left);
    const int second = WeightIndex(term, row, right);
    const double bond = restraint.smoothing * std::min(stiffness(first), stiffness(second));
    for (const int half : {0, 1}) springs.push_back({2 * first + half, 2 * second + half, bond});
  }
}

}  // namespace

Objective::Objective(const Dataset& dataset, Model start, const Restraint& restraint)
    : games_(dataset.training),
      start_(std::move(start)),
      sample_weight_(static_cast<double>(games_.size()) / CountSamples(games_)) {
  for (size_t term = 0; term < kTerms.size(); ++term) {
    for (int row = 0; row < kTerms[term].rows; ++row) {
      AddRowSprings(static_cast<Term>(term), row, dataset.usage, restraint, springs_);
    }
  }
}

Objective::Value Objective::At(const Model& model) const {
  Value value = {.gradient = Parameters(kParameterCount)};
  for (const PackedGame& game : games_) {
    value.total += sample_weight_ * GameLoss(model, game, Aim::kTarget, &value.gradient);
  }
  for (double& slope : value.gradient) slope *= sample_weight_;
  value.mean_loss = value.total / static_cast<double>(games_.size());

  const auto change = [&](int i) { return model.parameters[i] - start_.parameters[i]; };
  for (const auto& [first, second, stiffness] : springs_) {
    const double stretch = change(first) - (second ? change(*second) : 0);
    value.total += stiffness * stretch * stretch / 2;
    value.gradient[first] += stiffness * stretch;
    if (second) value.gradient[*second] -= stiffness * stretch;
  }
  return value;
}

}  // namespace quatro
