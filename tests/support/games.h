// Games written down as text. Whatever cannot be read throws, which fails the test that asked.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game.h"

namespace quatro {

// The game after `moves`, which are separated by spaces. `fen` may be "startpos".
Game GameAfter(Variant variant, std::string_view fen, std::string_view moves = "");

// The BOARD field that holds just these men, given as "wKa1 rPsb10 gQn14".
std::string BoardWith(std::string_view men);

// The legal moves, in alphabetical order.
std::vector<std::string> SortedMoves(const Game& game);

// As the protocol words it: "playing turn r alive wrb check - reason -".
std::string StatusText(const Game& game);

// As the protocol words them: "57,g,mate,w,w".
std::vector<std::string> EventTexts(const Game& game);

}  // namespace quatro
