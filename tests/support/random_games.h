// Seeded games and positions, which are the same with every compiler and library.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "engine/game.h"

namespace quatro {

class Dice {
 public:
  explicit Dice(uint64_t seed) : generator_(seed) {}

  // From 0 to `count` - 1.
  int Below(int count) { return static_cast<int>(generator_() % count); }
  bool OneIn(int count) { return Below(count) == 0; }

  template <typename T>
  T Pick(const std::vector<T>& choices) {
    return choices[generator_() % choices.size()];
  }

 private:
  std::mt19937_64 generator_;
};

// Plays on for `plies` random moves, or until there is no legal move.
Game PlayRandomly(Game game, int plies, Dice& dice);

// A position with four kings, which may be at home with their castling rooks, and up to `most_men`
// more men for each seat, strewn at random. Kings may stand attacked or mated, so reading it can
// eliminate players.
std::string ScatteredFen(Variant variant, int most_men, Dice& dice);

}  // namespace quatro
