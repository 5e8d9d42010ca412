// The table that `quatro-analyse` writes: a row for each ply.
#pragma once

#include <string>
#include <string_view>

#include "play/review/reviewed_game.h"

namespace quatro {

inline constexpr std::string_view kMoveTableHead =
    "game,ply,round,seat,player,position,move,share_1,share_2,share_3,share_4,best,loss,cost,"
    "verdict,why,refutation\n";

// `number` is the game's in its file, from 1.
std::string MoveTableRows(int number, const ReviewedGame& reviewed);

// From the start of a file. A table to which somebody has added columns is not one.
bool IsMoveTable(std::string_view head);

}  // namespace quatro
