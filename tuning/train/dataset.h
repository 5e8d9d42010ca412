// Games as the trainer holds them: the features of their quiet positions, and what to aim for.
//
// A position has hundreds of features, but shares most with the one before. So only the changes are
// kept, which saves as much time as memory: a sum over features can be carried along the game.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "base/progress.h"
#include "eval/net/net.h"
#include "tuning/games/game_file.h"
#include "tuning/train/policy_samples.h"

namespace quatro {

// All versus all, each seat is a side. In teams there are sides 0 and 1.
template <typename T>
using PerSide = PerSeat<T>;

struct CountChange {
  uint16_t weight = 0;
  int16_t count = 0;
};

struct Sample {
  PerSeat<uint16_t> change_counts{};  // How many of the game's changes lead here, seat by seat.
  PerSide<float> target{};
  float opening = 0;             // The phase, from 1 down to 0.
  float sharpness = 1;           // What strengths count for here, against between two sides.
  SeatSet sides;                 // Those that have a strength.
  SeatSet seats;                 // Likewise.
  PerSeat<SeatSet> outscored{};  // As eval/shares.h has it.
};

struct PackedGame {
  std::vector<Sample> samples;
  std::vector<CountChange> changes;
  PerSide<float> result{};
  bool is_by_places = false;
  bool is_duel = false;  // It is for the duel's weights.
};

// How one weight is used, in all positions together.
struct Usage {
  double squares = 0;
  double features = 0;
};

struct Sampling {
  double lambda = 0.8;     // As BlendTargets() takes it: 1 aims at the result alone.
  int stride = 1;          // The least number of plies from one sample to the next.
  double held_out = 0.05;  // The part of the games that training does not see.
  // For a duel's weights: only positions with two players left, and a slow win counts for less.
  bool duels = false;
  double discount = 0.997;
  bool with_policy = true;  // A duel's weights have none in any case.
};

struct Dataset {
  Variant variant{};
  std::vector<PackedGame> training;
  std::vector<PackedGame> held_out;
  std::vector<Usage> usage = std::vector<Usage>(kNetInputCount);
  int64_t training_games = 0;  // Before they were cut.
  // The positions that have visits.
  std::vector<PolicySample> policy_training;
  std::vector<PolicySample> policy_held_out;
};

// Fails for a bad start position or an illegal move.
absl::Status AddToDataset(const StoredGame& game, const Sampling& sampling, Dataset& dataset,
                          const HouseRules& house_rules = {});

// The files must be of one variant.
absl::StatusOr<Dataset> LoadDataset(std::span<const std::string> paths, const Sampling& sampling,
                                    const Console& console);

// Without the positions that have two players left.
std::vector<PackedGame> BeforeDuels(std::span<const PackedGame> games);

int64_t CountSamples(std::span<const PackedGame> games);
// Fails unless both sets have games enough for a standard error.
absl::Status CheckSize(const Dataset& dataset);
// A line with the numbers of games and positions, and the bytes that each takes.
std::string Describe(const Dataset& dataset);

}  // namespace quatro
