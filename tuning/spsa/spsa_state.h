// Simultaneous perturbation stochastic approximation (Spall, 1992). Each round perturbs all the
// parameters at random, one way for one player and the other way for its opponent, and then moves
// them towards the winner's.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "search/tunables.h"

namespace quatro {

// A real number for each of kTunables.
using TunableValues = std::array<double, kTunables.size()>;

struct SpsaSchedule {
  int64_t rounds = 1000;
  // In the last round, the part of its step by which a parameter moves for each point of lead.
  double rate = 0.02;
  std::bitset<kTunables.size()> held;  // The parameters that stay as they are.
};

struct Trial {
  Tunables plus;
  Tunables minus;
  TunableValues move_for_a_point{};
};

class SpsaState {
 public:
  // At the built-in values. `recipe` says how the games are played.
  explicit SpsaState(std::string recipe);

  // The search's parameters may have changed since the text was written. An unknown one is skipped,
  // a missing one is at its built-in value, and a value is moved into its range. An error names the
  // line.
  static absl::StatusOr<SpsaState> Read(std::string_view text);
  std::string Write() const;

  const std::string& recipe() const { return recipe_; }
  void set_recipe(std::string recipe) { recipe_ = std::move(recipe); }
  // A sentence for each thing that Read() had to change.
  const std::vector<std::string>& adjustments() const { return adjustments_; }
  int64_t rounds_played() const { return rounds_played_; }
  const TunableValues& values() const { return values_; }

  // Rounds count from 0.
  Trial Propose(const SpsaSchedule& schedule, int64_t round, std::mt19937_64& random) const;
  // `lead` is by how many points `plus` beat `minus`, for every two games.
  void Learn(const Trial& trial, double lead);

 private:
  absl::Status ReadLine(int number, std::string_view line);
  absl::Status ReadValue(std::string_view name, std::string_view text);

  std::string recipe_;
  int64_t rounds_played_ = 0;
  TunableValues values_{};
  std::bitset<kTunables.size()> was_read_;
  std::vector<std::string> adjustments_;
};

}  // namespace quatro
