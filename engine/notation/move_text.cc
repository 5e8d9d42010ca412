#include "engine/notation/move_text.h"

#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "base/refusal.h"
#include "base/text.h"
#include "engine/movegen.h"
#include "engine/notation/fen4.h"

namespace quatro {
namespace {

// A square, and the man said to stand on it.
struct Place {
  std::optional<Kind> kind;
  Square square;
};

struct WrittenMove {
  Place from;
  Place to;
  std::optional<Kind> promotion;
};

void SkipOneOf(std::string_view& text, std::string_view characters) {
  if (!text.empty() && characters.find(text[0]) != std::string_view::npos) text.remove_prefix(1);
}

// Letter case cannot tell a man from a file, but a file is followed by a digit.
std::optional<Place> TakePlace(std::string_view& text) {
  Place place;
  if (text.size() > 2 && absl::ascii_isalpha(text[1])) {
    place.kind = ParseKind(text[0]);
    if (!place.kind) return std::nullopt;
    text.remove_prefix(1);
  }
  const size_t length = text.size() > 2 && absl::ascii_isdigit(text[2]) ? 3 : 2;
  const std::optional<Square> square = Square::Parse(text.substr(0, length));
  if (!square) return std::nullopt;
  text.remove_prefix(length);
  place.square = *square;
  return place;
}

std::optional<WrittenMove> Scan(std::string_view text) {
  const std::optional<Place> from = TakePlace(text);
  SkipOneOf(text, "-xX");
  const std::optional<Place> to = TakePlace(text);
  if (!from || !to) return std::nullopt;
  if (text.empty()) return WrittenMove{*from, *to};
  SkipOneOf(text, "=");
  const std::optional<Kind> promotion = text.size() == 1 ? ParseKind(text[0]) : std::nullopt;
  if (!promotion) return std::nullopt;
  return WrittenMove{*from, *to, promotion};
}

// The rook's distance from the king, if the text is a castling move.
std::optional<int> CastlingDistance(std::string_view text) {
  if (EqualsIgnoreCase(text, "O-O") || text == "0-0") return kShortCastling;
  if (EqualsIgnoreCase(text, "O-O-O") || text == "0-0-0") return kLongCastling;
  return std::nullopt;
}

Move CastlingMove(const Position& position, int distance) {
  const Seat seat = position.turn();
  const Square king = position.king(seat);
  for (const int end : {0, 1}) {
    const Step step = CastlingStep(seat, end);
    if (position.castling().has(seat, end) &&
        king.index() + distance * step.offset() == kRookHomes[seat][end].index()) {
      return {king, king + step + step};
    }
  }
  return Move::None();
}

// Empty if nothing is wrong with what the text says of the men.
std::string WrongMan(const Position& position, const WrittenMove& written) {
  const Square from = written.from.square;
  const Piece mover = position.at(from);
  if (!mover) return "there is no man on " + from.ToString();
  if (mover.owner() != position.turn()) {
    return absl::StrFormat("the man on %s is %s's, and it is %s's turn", from.ToString(),
                           SeatName(position.variant(), mover.owner()),
                           SeatName(position.variant(), position.turn()));
  }
  for (const Place& place : {written.from, written.to}) {
    Piece piece = position.at(place.square);
    if (!piece) piece = position.at(position.EnPassantVictim(Move(from, place.square)));
    if (!place.kind || (piece && piece.kind() == *place.kind)) continue;
    return absl::StrFormat("there is no %s on %s", KindName(*place.kind), place.square.ToString());
  }
  return "";
}

// Why a move whose squares are those of `legal` is not that move.
std::string WrongPromotion(Move legal, std::optional<Kind> promotion) {
  if (!legal.is_promotion()) return "it does not promote";
  if (!promotion) return "it must say what the pawn becomes, as in " + legal.ToString();
  return absl::StrFormat("a pawn cannot become a %s", KindName(*promotion));
}

}  // namespace

absl::StatusOr<Move> ReadMove(const Position& position, std::string_view text) {
  const auto illegal = [&](std::string_view why) {
    return Refusal("%s is not a legal move: %s", Quoted(text), why);
  };
  const std::string_view bare = text.substr(0, text.find_last_not_of("+#!?") + 1);
  const MoveList legal(position);

  if (const std::optional<int> distance = CastlingDistance(bare)) {
    const Move castling = CastlingMove(position, *distance);
    if (!legal.contains(castling)) return illegal("the king cannot castle on that side");
    return castling;
  }

  const std::optional<WrittenMove> written = Scan(bare);
  if (!written) return Refusal("%s is not a move: write two squares, as in a5a7", Quoted(text));
  if (legal.empty()) return illegal("the game is over");
  if (const std::string why = WrongMan(position, *written); !why.empty()) return illegal(why);

  Move same_squares = Move::None();
  for (const Move move : legal) {
    if (move.to() != written->to.square || move.from() != written->from.square) continue;
    if (move.is_promotion() ? written->promotion == move.promotion() : !written->promotion) {
      return move;
    }
    if (!same_squares) same_squares = move;
  }
  if (same_squares) return illegal(WrongPromotion(same_squares, written->promotion));
  return illegal(absl::StrFormat(
      "the %s on %s cannot go to %s%s", KindName(position.at(written->from.square).kind()),
      written->from.square.ToString(), written->to.square.ToString(),
      position.in_check().contains(position.turn()) ? " with the king in check" : ""));
}

}  // namespace quatro
