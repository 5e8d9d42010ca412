// The C++ side of bench/python/speed.py: prints the plies of so many random playouts, and the
// seconds of CPU time that they took.
//
//   measure-playouts VARIANT COUNT

#include <ctime>
#include <iostream>

#include "base/text.h"
#include "engine/learning/playout.h"
#include "engine/zobrist.h"

int main(int argc, char** argv) {
  const auto variant = quatro::ParseVariant(argc == 3 ? argv[1] : "");
  const int64_t count = argc == 3 ? quatro::ParseInteger(argv[2]).value_or(0) : 0;
  if (!variant.ok() || count < 1) {
    std::cerr << "usage: measure-playouts VARIANT COUNT\n";
    return 2;
  }
  const quatro::Game start(*variant);
  size_t plies = 0;
  const std::clock_t begun = std::clock();
  for (int64_t number = 0; number < count; ++number) {
    quatro::Game game = start;
    quatro::PlayOut(game, quatro::Scramble(1) + number, INT32_MAX);  // Python's games of seed 1.
    plies += game.moves().size();
  }
  std::cout << plies << ' ' << static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC << '\n';
}
