// The file of self-play games. It holds moves, not features, so it outlives changes to the terms.
// docs/tuning.md gives the layout.
#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/move.h"
#include "engine/variant.h"

namespace quatro {

// Each seat's part of one game, in thousandths. Partners hold half of their team's each.
using Thousandths = PerSeat<int>;

struct StoredGame {
  struct Ply {
    Move move = Move::None();
    Thousandths expected{};  // By the search that chose the move.

    bool operator==(const Ply&) const = default;
  };

  std::string start_fen;
  std::vector<Ply> plies;
  Thousandths result{};

  bool operator==(const StoredGame&) const = default;
};

uint32_t Checksum(std::string_view bytes);

// A file is its head, then its games. `recipe` says how they were made.
std::string EncodeHead(Variant variant, std::string_view recipe);
std::string EncodeGame(const StoredGame& game);

// Reads one game at a time. An error names the file, the game and the byte; its code is kOutOfRange
// if all that is wrong is that the file ends too soon.
class GameFileReader {
 public:
  static absl::StatusOr<GameFileReader> Open(const std::string& path);

  Variant variant() const { return variant_; }
  const std::string& recipe() const { return recipe_; }
  // Where the last whole game ends.
  size_t offset() const { return offset_; }

  // Nothing at the end of the file.
  absl::StatusOr<std::optional<StoredGame>> Next();
  // The file, game and byte of the last call to Next().
  std::string Place() const;

 private:
  explicit GameFileReader(const std::string& path);

  absl::Status ReadHead();
  absl::StatusOr<std::string> ReadBytes(size_t count);
  absl::StatusOr<std::string> ReadFrame();

  std::string path_;
  std::ifstream file_;
  Variant variant_{};
  std::string recipe_;
  size_t offset_ = 0;
  size_t frame_start_ = 0;
  int64_t game_number_ = 0;
};

}  // namespace quatro
