#include "engine/zobrist.h"

namespace quatro {

constinit const std::array<std::array<uint64_t, Square::kCount>, Piece::kTypeCount> kTypeKeys = [] {
  std::array<std::array<uint64_t, Square::kCount>, Piece::kTypeCount> keys{};
  uint64_t state = 0;
  for (auto& of_type : keys) {
    for (uint64_t& key : of_type) key = Scramble(state += 0x9E3779B97F4A7C15);
  }
  return keys;
}();

}  // namespace quatro
