// Reviews a game: what each position is worth to each seat, and what each move gave away.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "records/record.h"
#include "records/review/appraisal.h"
#include "search/limits.h"

namespace quatro {

enum class Verdict : uint8_t { kSound, kInaccuracy, kMistake, kBlunder };

// "sound", "inaccuracy", "mistake" or "blunder".
std::string_view ToString(Verdict verdict);

// The least cost of each verdict, in centipawns.
constexpr int LeastCost(Verdict verdict) {
  constexpr std::array kLeastCosts = {0, 120, 240, 400};
  return kLeastCosts[static_cast<int>(verdict)];
}
Verdict Judge(int cost);

// What a move gave away.
struct Loss {
  int share =
      0;  // In thousandths: the mover's side's share with the best move, less that with this one.
  int cost = 0;  // In centipawns, so that it means the same among four as between two.
};

// Compares two appraisals of the position, each with its own first move.
Loss Compare(const Game& game, const Appraisal& best, const Appraisal& actual);

struct MoveReview {
  GameRecord::NodeId node = GameRecord::kRoot;
  Loss loss;
  Verdict verdict = Verdict::kSound;
};

struct PositionReview {
  GameRecord::NodeId node = GameRecord::kRoot;
  Appraisal best;                    // Has no line if the game has ended here.
  std::optional<MoveReview> played;  // The move made here; none in the last position.
};

using ReviewCallback = std::function<void(const PositionReview&)>;

// Searches a position that has a legal move. The line that it gives is not empty, and heeds
// `root_moves`.
using Appraiser = std::function<absl::StatusOr<Appraisal>(const Game&, const Limits&)>;

// Reports each position of the main line in turn, the start first and the end last. It ends at the
// appraiser's first error, and gives that.
absl::Status ReviewGame(const GameRecord& record, const Appraiser& appraise, const Limits& limits,
                        const ReviewCallback& report);

}  // namespace quatro
