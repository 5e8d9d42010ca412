#include "bench/soak/plan.h"

#include "play/openings.h"
#include "search/options.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

// Few games between such hasty players get down to a handful of pieces, so some start there.
Game PlanOpening(Variant variant, uint64_t seed, int64_t number, Dice& dice) {
  constexpr int kMostPieces = 3;
  if (!dice.OneIn(4)) return RandomOpening(variant, seed, number);
  while (true) {
    const std::string fen = ScatteredFen(variant, 1 + dice.Below(kMostPieces), dice);
    const absl::StatusOr<Game> game = Game::FromFen(variant, fen);
    if (game.ok() && game->Status().state == GameState::kPlaying) return *game;
  }
}

// Most seats stop after a few nodes, which keeps a game cheap.
Allowance PlanAllowance(Dice& dice) {
  Allowance allowance = {.move_time = Milliseconds(5)};
  if (dice.OneIn(100)) return allowance;
  if (dice.OneIn(30)) return {.move_time = Milliseconds(1)};
  if (dice.OneIn(20)) {
    allowance.depth = 1 + dice.Below(2);
  } else {
    allowance.nodes = dice.Pick<int>({1, 20, 50, 100, 200, 400});
  }
  return allowance;
}

}  // namespace

GamePlan PlanGame(uint64_t seed, int64_t number) {
  Dice dice((seed << 32) + number);
  GamePlan plan = {PlanOpening(kVariants[number % kVariants.size()], seed, number, dice)};
  for (const Seat seat : kSeats) {
    plan.seats[seat] = {
        .process = seat,
        .algorithm = kAlgorithmNames[dice.Below(kAlgorithmNames.size())],
        .skill_level = dice.OneIn(2) ? kMaxSkillLevel : dice.Below(kMaxSkillLevel),
        .multi_pv = dice.OneIn(8) ? 2 + dice.Below(3) : 1,
        .show_shares = dice.OneIn(2),
        .seed = 1 + dice.Below(INT32_MAX),
        .allowance = PlanAllowance(dice),
    };
  }
  // The more threads a process has, the more a move costs, and the fewer games it sits in. Its
  // turns go through the variants one by one.
  for (int process = kSeatCount; process < std::ssize(kSoakThreads); ++process) {
    const int interval = static_cast<int>(kVariants.size()) * kSoakThreads[process] + 1;
    if (number % interval == process) plan.seats[dice.Below(kSeatCount)].process = process;
  }
  return plan;
}

}  // namespace quatro
