// The answers that programs read, each without its line break.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/words.h"
#include "engine/game.h"
#include "protocol/dialect.h"
#include "search/report.h"

namespace quatro {

// The options that shape the answers.
struct ReplyStyle {
  Dialect dialect = Dialect::kUci;
  bool show_shares = false;
};

inline constexpr std::string_view kNoBestMove = "bestmove (none)";

std::string MovesReply(const Game& game, Dialect dialect);
std::string StatusReply(const Game& game);
std::string PointsReply(const Game& game);
std::string EventsReply(const Game& game);
// The moves, played in turn from this game, as a record writes them.
absl::StatusOr<std::string> NotationReply(Game game, Words moves);
std::string InfoReply(const Line& line, ReplyStyle style);
// `goal` is `mate` or `knockout`.
std::string ProofReply(std::string_view goal, int rounds, ProofVerdict verdict);
std::string BestMoveReply(const SearchResult& result, Dialect dialect);
// The answer to `go` in a game that has no legal move.
std::string GameOverReply(const Game& game, Dialect dialect);

// The seats with the best score, if the game stopped here.
SeatSet FirstPlaced(const Game& game);

int64_t NodesPerSecond(int64_t nodes, Milliseconds time);

}  // namespace quatro
