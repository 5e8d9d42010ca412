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
// result. With a `discount` below 1, each ply further off brings a score nearer to that of a draw
// between two.
std::vector<PerSeat<float>> BlendTargets(const StoredGame& game, double lambda,
                                         double discount = 1);

}  // namespace quatro
