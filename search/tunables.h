// The search's parameters. Margins are in the evaluation's units, in which a knight is about 300;
// reductions are in sixteenths of a ply. A depth limit of 0 switches its technique off.
#pragma once

#include <array>
#include <string_view>

// NAME, VALUE, LEAST, MOST, STEP
#define QUATRO_TUNABLES_OF_TWO_SIDES(X)            \
  X(aspiration_window, 30, 10, 200, 8)             \
  X(lazy_margin, 30, -100, 2000, 15)             \
  X(static_cut_depth, 8, 0, 12, 1)                 \
  X(static_cut_margin, 95, 20, 250, 10)            \
  X(null_move_depth, 3, 0, 8, 1)                   \
  X(null_move_reduction, 66, 16, 96, 6)            \
  X(null_move_depth_slope, 4, 0, 10, 1)            \
  X(late_move_depth, 8, 0, 12, 1)                  \
  X(late_move_base, 7, 1, 20, 1)                   \
  X(late_move_growth, 17, 2, 40, 2)                \
  X(futility_depth, 6, 0, 12, 1)                   \
  X(futility_base, 105, 0, 400, 20)                \
  X(futility_margin, 45, 20, 250, 10)              \
  X(exchange_depth, 8, 0, 12, 1)                   \
  X(check_exchange_depth, 0, 0, 8, 1)              \
  X(quiet_exchange_margin, 41, 0, 200, 8)          \
  X(noisy_exchange_margin, 127, 0, 300, 15)        \
  X(quiescence_margin, 153, 0, 600, 25)            \
  X(reduction_base, 8, 0, 40, 3)                   \
  X(reduction_growth, 13, 0, 20, 1)                \
  X(reduction_if_cut, 16, 0, 40, 3)                \
  X(reduction_if_worsening, 8, 0, 32, 3)           \
  X(reduction_relief_if_pv, 16, 0, 40, 3)          \
  X(reduction_relief_if_forcing, 34, 0, 48, 3)     \
  X(reduction_history_divisor, 643, 100, 2000, 50) \
  X(history_bonus, 220, 50, 600, 25)               \
  X(check_order_bonus, 7000, 0, 16000, 1000)       \
  X(check_extension, 1, 0, 1, 1)                   \
  X(singular_depth, 7, 0, 12, 1)                   \
  X(singular_margin, 4, 1, 16, 1)                  \
  X(gain_order_weight, 110, 0, 200, 8)             \
  X(threat_order_weight, 16, 0, 60, 3)             \
  X(reduction_gain_weight, 25, 0, 100, 5)          \
  X(most_faded, 600, 0, 5000, 100)                 \
  X(gain_offset, -35, -150, 50, 10)                \
  X(correction_weight, 190, 0, 400, 24)

// Those of the order by self-interest, of the best-first search, and of the others among rivals.
// An `odds_of` is the most that a trait adds to a move's log-odds, in hundredths.
#define QUATRO_TUNABLES_OF_RIVALS(X)                \
  X(trade_margin_among_rivals, 100, 0, 100, 10)     \
  X(opps_wide_moves, 24, 4, 100, 4)                 \
  X(opps_narrow_moves, 3, 1, 10, 1)                 \
  X(maxn_width, 8, 2, 40, 2)                        \
  X(alarm_margin, 150, 0, 2000, 50)                 \
  X(alarm_visits, 6, 0, 300, 2)                     \
  X(tremble, 60, 0, 256, 16)                        \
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
  X(odds_of_safe_check, 22, -100, 400, 40)          \
  X(odds_of_sacrificial_check, -165, -400, 200, 60) \
  X(prior_temperature, 88, 10, 300, 8)              \
  X(root_exploration, 550, 20, 2000, 40)            \
  X(exploration, 420, 20, 2000, 40)                 \
  X(rival_exploration, 600, 20, 2000, 40)           \
  X(first_play_margin, 40, -100, 300, 10)           \
  X(backup_temperature, 400, 5, 1000, 12)           \
  X(choice_doubt, 520, 0, 3000, 150)                \
  X(rerank_visits, 96, 0, 2000, 24)                 \
  X(repetition_percent, 25, 0, 100, 10)             \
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

}  // namespace quatro
