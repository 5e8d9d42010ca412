#include "tuning/games/game_summary.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "engine/position.h"
#include "eval/shares.h"

namespace quatro {

void GameSummary::Add(int64_t number, const StoredGame& game) {
  const Thousandths& result = game.result;
  int swapped = 0;
  for (const Seat seat : SwappedSeats(number)) swapped += result[seat];
  swapped_score_.Add(swapped / 1000.0);
  const bool two_sides_scored = result[0] + result[2] > 0 && result[1] + result[3] > 0;
  const bool shared = *std::max_element(result.begin(), result.end()) < 1000;
  if (HasTeams(variant_) ? two_sides_scored : shared) ++draws_;
  plies_ += std::ssize(game.plies);
  ++games_;
}

std::string GameSummary::Describe(const std::string& path, size_t bytes) const {
  // Places do not show whether a game was drawn.
  const std::string drawn =
      ScoresPoints(variant_)
          ? ""
          : absl::StrFormat(", %.1f%% drawn", 100.0 * draws_ / std::max<int64_t>(games_, 1));
  return absl::StrFormat("%s: %d games of %s, %d plies%s, %d bytes.\n", path, games_,
                         VariantName(variant_), plies_, drawn, bytes);
}

std::string GameSummary::DescribeSwap(Swap swap, int scale) const {
  const Estimate score = swapped_score_.Get();
  std::string text =
      absl::StrFormat("The seats with a %s for each %s scored %.3f +- %.3f", KindName(swap.to),
                      KindName(swap.from), score.value, score.error);
  if (score.value <= 0 || score.value >= 1) return text + ".\n";
  const Game start(variant_);
  int pieces = 0;
  start.position().friends(0).ForEach(
      [&](Square square) { pieces += start.PieceAt(square).kind() == swap.from ? 1 : 0; });
  scale = ScaleIn(start.position(), scale);
  const double unit = static_cast<double>(scale) / pieces;
  return text + absl::StrFormat(": %+.0f +- %.0f for each piece, at scale %d.\n",
                                unit * std::log(score.value / (1 - score.value)),
                                unit * score.error / (score.value * (1 - score.value)), scale);
}

}  // namespace quatro
