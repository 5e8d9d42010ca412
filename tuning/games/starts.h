// Start positions for self-play, from a file.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "play/openings.h"
#include "tuning/games/self_play.h"

namespace quatro {

// Plays up to `plies` random moves that neither capture, promote, eliminate nor put the piece under
// attack, so that the position keeps its character.
Game AfterQuietRandomMoves(Game game, int plies, std::mt19937_64& random);

class Starts {
 public:
  // Reads any book that quatro-match does.
  static absl::StatusOr<Starts> Load(const std::string& path, const SelfPlaySettings& play);

  // For the recipe. It depends on the positions, and not on the file's name or layout.
  std::string Describe() const;

  // Each pass uses every position once, in an order that the seed decides. The search is
  // deterministic, so without random moves each pass would repeat the same games.
  Game ForGame(int64_t number, int random_plies, std::mt19937_64& random) const {
    return AfterQuietRandomMoves(openings_.ForRound(number), random_plies, random).WithoutHistory();
  }

 private:
  explicit Starts(Openings openings) : openings_(std::move(openings)) {}

  Openings openings_;
};

}  // namespace quatro
