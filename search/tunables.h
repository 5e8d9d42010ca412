// The search's parameters. Margins are in the evaluation's units, in which a knight is about 300;
// reductions are in sixteenths of a ply. A depth limit of 0 switches its technique off.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// NAME, VALUE, LEAST, MOST, STEP
#define QUATRO_TUNABLES_OF_TWO_SIDES(X)            \
  X(aspiration_window, 39, 10, 200, 8)             \
  X(lazy_margin, 44, 0, 400, 15)                   \
  X(static_cut_depth, 8, 0, 12, 1)                 \
  X(static_cut_margin, 98, 20, 250, 10)            \
  X(late_move_depth, 8, 0, 12, 1)                  \
  X(late_move_base, 5, 1, 20, 1)                   \
  X(late_move_growth, 15, 2, 40, 2)                \
  X(futility_depth, 6, 0, 12, 1)                   \
  X(futility_base, 114, 0, 400, 20)                \
  X(futility_margin, 52, 20, 250, 10)              \
  X(quiescence_margin, 140, 0, 600, 25)            \
  X(reduction_base, 13, 0, 40, 3)                  \
  X(reduction_growth, 13, 0, 20, 1)                \
  X(reduction_if_cut, 12, 0, 40, 3)                \
  X(reduction_if_worsening, 8, 0, 32, 3)           \
  X(reduction_relief_if_pv, 16, 0, 40, 3)          \
  X(reduction_relief_if_forcing, 34, 0, 48, 3)     \
  X(reduction_history_divisor, 643, 100, 2000, 50) \
  X(history_bonus, 220, 50, 600, 25)               \
  X(check_order_bonus, 5613, 0, 16000, 1000)       \
  X(gain_order_weight, 125, 0, 200, 8)             \
  X(threat_order_weight, 17, 0, 60, 3)             \
  X(reduction_gain_weight, 29, 0, 100, 5)          \
  X(most_faded, 600, 0, 5000, 100)                 \
  X(gain_offset, -37, -150, 50, 10)                \
  X(correction_weight, 223, 0, 400, 24)

// Those of the order by self-interest, of the best-first search, and of the others among rivals.
// An `odds_of` is the most that a trait adds to a move's log-odds, in hundredths.
#define QUATRO_TUNABLES_OF_RIVALS(X)                \
  X(trade_margin_among_rivals, 100, 0, 100, 10)     \
  X(opps_wide_moves, 24, 4, 100, 4)                 \
  X(opps_narrow_moves, 3, 1, 10, 1)                 \
  X(maxn_width, 8, 2, 40, 2)                        \
  X(alarm_margin, 150, 0, 2000, 50)                 \
  X(alarm_visits, 6, 0, 300, 2)                     \
  X(tremble, 24, 0, 256, 16)                        \
  X(hopeless_loss, 100, 0, 1000, 50)                \
  X(odds_of_quiet_gain, 340, 0, 1000, 60)           \
  X(odds_of_noisy_gain, 690, 0, 2000, 120)          \
  X(odds_of_capture, 112, -200, 400, 40)            \
  X(odds_of_winnings, 340, 0, 1000, 70)             \
  X(odds_of_loss, 450, 0, 1000, 70)                 \
  X(odds_of_rescue, 117, 0, 400, 40)                \
  X(odds_of_threat, 170, 0, 400, 40)                \
  X(odds_of_guard, 180, 0, 600, 60)                 \
  X(odds_of_offer, 28, -100, 200, 25)               \
  X(odds_of_safe_check, 170, -100, 400, 40)         \
  X(odds_of_sacrificial_check, -165, -400, 200, 60) \
  X(prior_temperature, 125, 10, 300, 8)             \
  X(root_exploration, 900, 20, 2000, 40)            \
  X(exploration, 420, 20, 2000, 40)                 \
  X(rival_exploration, 600, 20, 2000, 40)           \
  X(first_play_margin, 40, -100, 300, 10)           \
  X(backup_temperature, 400, 5, 1000, 12)           \
  X(first_sight_visits, 2, 0, 20, 1)                \
  X(choice_doubt, 900, 0, 3000, 150)                \
  X(rerank_visits, 48, 0, 2000, 24)                 \
  X(repetition_percent, 25, 0, 100, 10)             \
  X(repetition_toll_percent, 25, 0, 100, 10)        \
  X(leaf_strikes, 4, 0, 8, 1)                       \
  X(leaf_least_gain, 50, -100, 300, 25)

#define QUATRO_TUNABLES(X) QUATRO_TUNABLES_OF_TWO_SIDES(X) QUATRO_TUNABLES_OF_RIVALS(X)

namespace quatro {

struct Tunables {
#define QUATRO_DECLARE(name, value, least, most, step) int name = value;
  QUATRO_TUNABLES(QUATRO_DECLARE)
#undef QUATRO_DECLARE

  bool operator==(const Tunables&) const = default;
};

struct Tunable {
  std::string_view name;
  int Tunables::*member = nullptr;
  int least = 0;
  int most = 0;
  int step = 0;  // About the least change that games can feel.
};

#define QUATRO_DESCRIBE(name, value, least, most, step) \
  Tunable{#name, &Tunables::name, least, most, step},
inline constexpr std::array kTunables = {QUATRO_TUNABLES(QUATRO_DESCRIBE)};
#undef QUATRO_DESCRIBE

// The parameters of techniques that did not pay. Stored runs and scripts may still name them.
inline bool IsRetiredTunable(std::string_view name) {
  constexpr std::array<std::string_view, 10> kRetired = {
      "null_move_depth",      "null_move_reduction",   "null_move_depth_slope", "exchange_depth",
      "check_exchange_depth", "quiet_exchange_margin", "noisy_exchange_margin", "check_extension",
      "singular_depth",       "singular_margin"};
  return std::ranges::find(kRetired, name) != kRetired.end();
}

}  // namespace quatro
