#include "search/tablebase/ending.h"

#include <utility>

#include "eval/drawn_material.h"

namespace quatro {

std::optional<Ending> Ending::Of(const Position& position) {
  if (position.alive().size() != 2 || position.is_won() || !position.rules().homes_in_corners ||
      !position.pawns().empty()) {
    return std::nullopt;
  }
  for (const Seat seat : position.alive()) {
    const Bitboard pieces = position.pieces(seat) - Bitboard::Of(position.king(seat));
    if (position.enemies(seat).size() != 1 || pieces.empty() || pieces.size() > 2) continue;
    Square first = pieces.First();
    Square second = (pieces - Bitboard::Of(first)).First();
    if (second && position.at(second).kind() < position.at(first).kind()) std::swap(first, second);
    Material material = {position.at(first).kind()};
    if (second) material.second = position.at(second).kind();
    if (second && IsColourBound(material.first) && IsColourBound(*material.second)) {
      material.on_one_colour = AreOfOneColour(first, second);
    }
    return Ending{material, {position.king(seat), first, second}, position.enemies(seat).First()};
  }
  return std::nullopt;
}

}  // namespace quatro
