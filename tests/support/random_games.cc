#include "tests/support/random_games.h"

#include <algorithm>
#include <cctype>

#include "absl/strings/str_format.h"
#include "engine/rules.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

// Gathers men on distinct squares.
class Scatterer {
 public:
  Scatterer(Variant variant, Dice& dice) : variant_(variant), dice_(dice) {}

  void AddKing(Seat seat) {
    while (!Put(seat, "K", AnySquare())) {
    }
  }

  // In the corner, where he is easily hemmed in; in four-player chess, between rooks and ready to
  // castle.
  void AddKingAtHome(Seat seat) {
    const auto home = [&](int file) { return Facing(static_cast<Heading>(seat), {file, 1}); };
    if (!is_4pc()) {
      Put(seat, "K", home(1));
      return;
    }
    Put(seat, "K", home(7 + dice_.Below(2)));
    Put(seat, "R", home(4));
    Put(seat, "R", home(11));
  }

  void AddPiece(Seat seat) {
    const auto kind = static_cast<Kind>(dice_.Below(is_4pc() ? kKnight + 1 : kKing));
    Put(seat, {KindLetter(kind)}, AnySquare());
  }

  // Half the pawns stand where they can step twice, which brings en passant about.
  void AddPawn(Seat seat) {
    const auto heading = static_cast<Heading>(is_4pc() ? seat : dice_.Below(4));
    const int start_line = is_4pc() ? 2 : 5;
    const int line =
        dice_.OneIn(2) ? start_line : 1 + dice_.Below(RulesOf(variant_).promotion_line - 1);
    const Square square = Facing(heading, {1 + dice_.Below(kBoardSize), line});
    Put(seat, is_4pc() ? std::string("P") : std::string{'P', HeadingLetter(heading)}, square);
  }

  std::string Board() const { return BoardWith(men_); }

 private:
  // Where a square of a north-facing army lies for one with another heading.
  static Square Facing(Heading heading, Square square) {
    for (int turn = 0; turn < heading; ++turn) square = square.Turned();
    return square;
  }

  bool is_4pc() const { return UsesFen4(variant_); }
  Square AnySquare() { return Square(dice_.Below(Square::kCount)); }

  bool Put(Seat seat, const std::string& man, Square square) {
    if (!IsOnBoard(variant_, square) || std::count(taken_.begin(), taken_.end(), square) > 0) {
      return false;
    }
    taken_.push_back(square);
    absl::StrAppendFormat(&men_, "%c%s%s ", SeatLetter(variant_, seat), man, square.ToString());
    return true;
  }

  Variant variant_;
  Dice& dice_;
  std::vector<Square> taken_;
  std::string men_;
};

}  // namespace

Game PlayRandomly(Game game, int plies, Dice& dice) {
  for (int ply = 0; ply < plies; ++ply) {
    const std::vector<Move> moves = game.LegalMoves();
    if (moves.empty()) break;
    game.Play(dice.Pick(moves));
  }
  return game;
}

std::string ScatteredFen(Variant variant, int most_men, Dice& dice) {
  Scatterer scatterer(variant, dice);
  const bool is_4pc = UsesFen4(variant);
  const bool at_home = dice.OneIn(2);
  for (const Seat seat : kSeats) at_home ? scatterer.AddKingAtHome(seat) : scatterer.AddKing(seat);
  for (const Seat seat : kSeats) {
    for (int men = dice.OneIn(4) ? 0 : dice.Below(most_men + 1); men > 0; --men) {
      dice.OneIn(2) ? scatterer.AddPawn(seat) : scatterer.AddPiece(seat);
    }
  }
  const char turn = SeatLetter(variant, dice.Below(kSeatCount));
  if (!is_4pc) return absl::StrFormat("%s %c - 0 1", scatterer.Board(), turn);
  return absl::StrFormat("%c-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-%s", std::toupper(turn),
                         scatterer.Board());
}

}  // namespace quatro
