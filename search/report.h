#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/move.h"
#include "engine/outcome.h"
#include "search/limits.h"

namespace quatro {

// One principal variation, as the protocol's `info` line gives it.
struct Line {
  int depth = 0;
  int selective_depth = 0;
  int rank = 1;  // `multipv`.
  int centipawns = 0;
  int score = 0;                // What `centipawns` is made from: a Score, see eval/shares.h.
  bool is_lower_bound = false;  // The search ended before it knew how much better this move is.
  std::optional<int> mate;      // Proved, in rounds. Takes the place of `centipawns`.
  std::optional<int> knockout;  // Proved, in rounds.
  Thousandths shares{};         // They sum to 1000.
  int64_t nodes = 0;
  Milliseconds time{0};
  int hashfull = 0;
  std::vector<Move> moves;
};

using LineCallback = std::function<void(const Line&)>;

// The answer to `Limits::mate` or `Limits::knockout`.
enum class ProofVerdict : uint8_t {
  kFound,
  kNone,     // It is proved that there is none.
  kUnknown,  // The search ended first.
};

// The protocol's words, in the enum's order.
inline constexpr std::array<std::string_view, 3> kProofVerdictNames = {"found", "none", "unknown"};

// How many playouts of MCTS went through a move of the root.
struct MoveVisits {
  Move move = Move::None();
  int visits = 0;

  bool operator==(const MoveVisits&) const = default;
};

struct SearchResult {
  Move best = Move::None();    // None only if there is no legal move.
  Move ponder = Move::None();  // Set only if this one reply brings the turn back.
  bool resigns = false;        // The mover does better to resign than to play `best`.
  Line line;                   // The last line of rank 1 that was reported.
  int64_t table_hits = 0;      // How often the table stood in for a search, in the main thread.
  std::optional<ProofVerdict> mate;  // If it was asked for.
  std::optional<ProofVerdict> knockout;
  std::vector<MoveVisits> visits;  // The most visited first. A depth-first search has none.
};

}  // namespace quatro
