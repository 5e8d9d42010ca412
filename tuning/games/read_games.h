#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/progress.h"
#include "tuning/games/game_file.h"

namespace quatro {

using GameVisitor = std::function<absl::Status(const GameFileHead&, const StoredGame&)>;

// Shows `visit` each game of these files, which must be of one variant. An error names the game.
absl::StatusOr<Variant> ReadGames(std::span<const std::string> paths, const Console& console,
                                  const GameVisitor& visit);

// TD(lambda): what to expect at each ply, and last the result. Each is a blend of the searches'
// expected scores from there on, with a ply counting `lambda` times the one before, and then the
// result.
std::vector<PerSeat<float>> BlendTargets(const StoredGame& game, double lambda);

}  // namespace quatro
