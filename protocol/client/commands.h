// The `position` and `go` commands, as a client writes them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.h"
#include "protocol/dialect.h"
#include "search/limits.h"

namespace quatro {

// With no limit and no clock, the search is infinite.
struct GoRequest {
  Limits limits;  // But for its `clock`: an engine is told every seat's.
  PerSeat<std::optional<SeatClock>> clocks;
};

std::string GoCommand(const Game& game, const GoRequest& request, Dialect dialect);

// Writes `position` commands. While a game goes on, each costs only its new moves.
class PositionWriter {
 public:
  explicit PositionWriter(Dialect dialect) : dialect_(dialect) {}

  const std::string& Write(const Game& game);

 private:
  Dialect dialect_;
  std::string start_fen_;
  std::vector<Move> moves_;
  std::string command_;
};

}  // namespace quatro
