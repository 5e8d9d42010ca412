// From any model's strengths to shares, and how far those are from what came about.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "tuning/train/dataset.h"

namespace quatro {

// For each of a game's samples.
using SideValues = std::vector<PerSide<double>>;
using Predictor = std::function<SideValues(const PackedGame&)>;

// Each side's expected score. The strengths are already times their sample's sharpness.
SideValues SharesOf(SideValues strengths, const PackedGame& game, double scale);

// What a prediction is measured against.
enum class Aim : uint8_t { kTarget, kResult };

inline const PerSide<float>& Wanted(const PackedGame& game, size_t sample, Aim aim) {
  return aim == Aim::kTarget ? game.samples[sample].target : game.result;
}

// Summed over the game's samples.
double CrossEntropy(const SideValues& shares, const PackedGame& game, Aim aim);

// Of the cross-entropy against the targets, by strengths that are in log-odds.
SideValues SlopesOf(const SideValues& strengths, const SideValues& shares, const PackedGame& game);

// The scale with the least squared error in the shares, among those that a weights file can hold.
// Cross-entropy would follow the games that are already decided, and overrate a small lead.
double BestScale(const Predictor& strengths_of, std::span<const PackedGame> games, Aim aim);

}  // namespace quatro
