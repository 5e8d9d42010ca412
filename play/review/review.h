// Reviews a game: what each position is worth to each seat, and what each move gave away.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

#include "absl/status/status.h"
#include "play/review/appraisal.h"
#include "protocol/client/engine_keeper.h"
#include "records/record.h"

namespace quatro {

enum class Verdict : uint8_t { kSound, kInaccuracy, kMistake, kBlunder };

// "sound", "inaccuracy", "mistake" or "blunder".
std::string_view ToString(Verdict verdict);

// Judges the loss of so many thousandths of the game by the side to move. Among three or four
// sides each has less to lose, and so it takes less.
Verdict Judge(const Game& game, int loss);

struct MoveReview {
  GameRecord::NodeId node = GameRecord::kRoot;
  int loss = 0;  // In thousandths: the mover's side's share with the best move, less with this one.
  Verdict verdict = Verdict::kSound;
};

struct PositionReview {
  GameRecord::NodeId node = GameRecord::kRoot;
  Appraisal best;                    // Has no line if the game has ended here.
  std::optional<MoveReview> played;  // The move made here; none in the last position.
};

using ReviewCallback = std::function<void(const PositionReview&)>;

// Reports each position of the main line in turn, the start first and the end last. It fails if
// the engine does, and with kCancelled once `stop` is requested.
absl::Status ReviewGame(const GameRecord& record, EngineKeeper& engine, const Limits& limits,
                        const ReviewCallback& report, const std::stop_token& stop = {});

}  // namespace quatro
