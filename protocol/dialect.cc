#include "protocol/dialect.h"

namespace quatro {

std::string MoveText(Move move, Dialect dialect) {
  if (dialect == Dialect::kUci || !move || move == Move::Resign()) return move.ToString();
  std::string text = move.from().ToString() + '-' + move.to().ToString();
  if (move.is_promotion()) text += {'=', PromotionLetter(move)};
  return text;
}

}  // namespace quatro
