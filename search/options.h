#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/position.h"
#include "eval/weights.h"
#include "search/limits.h"
#include "search/tunables.h"

namespace quatro {

enum class Algorithm : uint8_t { kAuto, kMaxN, kParanoid, kBrsPlus, kOpps, kMcts };

// The values of the `Algorithm` option, in the enum's order.
inline constexpr std::array<std::string_view, 6> kAlgorithmNames = {"auto", "maxn", "paranoid",
                                                                    "brs+", "opps", "best-first"};

inline constexpr int kMaxSkillLevel = 20;
inline constexpr int kDefaultAggression = 50;
inline constexpr int kMaxAggression = 100;

// The option is for rivals who would otherwise wait. In teams, or for points, captures pay.
constexpr bool HasAggression(Variant variant) {
  return !HasTeams(variant) && !ScoresPoints(variant);
}

// For self-play: seeded chance at the root of MCTS.
struct Exploration {
  int root_noise = 0;   // Hundredths of log-odds: the scale of the noise in the priors.
  int temperature = 0;  // A move that is worse by so many units is played 1 / e times as often.
};

struct SearchOptions {
  Algorithm algorithm = Algorithm::kAuto;
  int threads = 1;
  int multi_pv = 1;
  Milliseconds move_overhead{10};
  int skill_level = kMaxSkillLevel;
  int aggression = kDefaultAggression;  // 0 plays for the score alone.
  bool analyse_mode = false;
  uint64_t seed = 0;  // For a lowered skill level and for zombies; 0 is a fresh one each game.
  WeightBook weights;
  Tunables tunables;
  Exploration exploration;

  // For checking the searches against plain ones. Without selectivity there is no quiescence, no
  // unsound pruning and no reduction, and the table answers only for the very depth that is asked.
  bool selective = true;
  bool trust_table = true;  // If false, the table only orders moves.
};

// Resolves `auto`. docs/strength.md has the matches behind this choice.
inline Algorithm AlgorithmFor(const SearchOptions& options, const Position& root) {
  if (options.algorithm != Algorithm::kAuto) return options.algorithm;
  // By points, the last two also race the seats that are out, so one's gain is not the other's
  // loss.
  const bool is_zero_sum = root.side_count() == 2 && !root.rules().scores_points;
  return is_zero_sum ? Algorithm::kParanoid : Algorithm::kMcts;
}

}  // namespace quatro
