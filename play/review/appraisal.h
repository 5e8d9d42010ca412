#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/game.h"
#include "protocol/client/engine_client.h"

namespace quatro {

// What an engine makes of a position, checked against the rules.
struct Appraisal {
  int depth = 0;
  std::optional<int> centipawns;  // For the seat to move, like `mate`.
  std::optional<int> mate;
  Thousandths shares{};
  std::vector<Move> line;  // Legal: it ends before the first move that is not.
};

// For an engine that gives no shares, they are estimated from its score.
Appraisal Appraise(const Game& game, const EngineInfo& info);

// The shares of a game that is over.
Thousandths FinalShares(const Game& game);

// The option that asks an engine for its shares.
OptionSetting ShowShares();

// Legal moves as records write them: "Gb3xc7+".
std::vector<std::string> DescribeLine(Game game, std::span<const Move> line);

}  // namespace quatro
