// Reviews a game: what each position is worth to each seat, and what each move gave away.
#pragma once

#include <functional>
#include <optional>

#include "absl/status/status.h"
#include "records/record.h"
#include "records/review/examiner.h"
#include "records/review/explanation.h"
#include "records/review/loss.h"

namespace quatro {

struct MoveReview {
  GameRecord::NodeId node = GameRecord::kRoot;
  Loss loss;
  MoveExplanation explanation;  // Empty if the move is sound.
};

struct PositionReview {
  GameRecord::NodeId node = GameRecord::kRoot;
  Appraisal best;                    // Has no line if the game has ended here.
  std::optional<MoveReview> played;  // The move made here; none in the last position.
};

struct ReviewCallbacks {
  // Gets each position of the main line in turn, the start first and the end last. It runs a few
  // rounds behind the search, which may yet find that a move there is to blame.
  std::function<void(const PositionReview&)> report;
  // Is told how many positions have been searched. It may be empty.
  std::function<void(int)> progress;
};

// It ends at the appraiser's first error, and gives that.
absl::Status ReviewGame(const GameRecord& record, const Appraiser& appraise, const Limits& limits,
                        const ReviewCallbacks& callbacks);

}  // namespace quatro
