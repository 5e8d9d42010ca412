#include "engine/attacks.h"
#include "engine/learning/action.h"
#include "engine/movegen.h"
#include "python/binding/binding.h"
#include "quatro/evaluation.h"
#include "records/notation.h"

namespace quatro::v1 {
namespace {

void Push(Game& game, quatro::Move move) {
  if (Bridge::Unwrap(game).IsLegal(move)) {
    Bridge::Unwrap(game).Play(move);
  } else {
    game.Play(move.ToString());  // It says what is wrong.
  }
}

// A promotion to a queen stands for one to a one-point queen, as its text does.
bool IsLegal(const Game& game, quatro::Move move) {
  const quatro::Game& own = Bridge::Unwrap(game);
  return own.IsLegal(move) || (move.is_promotion() && own.ParseMove(move.ToString()).ok());
}

nb::object DescribePiece(quatro::Piece piece) {
  if (!piece) return nb::none();
  const std::optional<char> heading =
      piece.is_pawn() ? std::optional(HeadingLetter(piece.heading())) : std::nullopt;
  return nb::make_tuple(KindName(piece.kind()), piece.owner(), heading, KindLetter(piece.kind()),
                        piece.is_grey(), piece.is_one_point_queen());
}

nb::object Victim(const Game& game, quatro::Move move) {
  const quatro::Game& own = Bridge::Unwrap(game);
  const quatro::Move legal =
      own.IsLegal(move) ? move : ValueOrThrow(own.ParseMove(move.ToString()));
  if (legal == quatro::Move::Resign()) return nb::none();
  const quatro::Piece piece = own.PieceAt(legal.to());
  return DescribePiece(piece ? piece : own.PieceAt(own.position().EnPassantVictim(legal)));
}

std::vector<int> Numbers(const Bitboard& squares) {
  std::vector<int> numbers;
  squares.ForEach([&](Square square) { numbers.push_back(PlaneIndex(square)); });
  return numbers;
}

std::vector<int> AttackersOf(const Game& game, Seat seat, int number) {
  const Position& position = Bridge::Unwrap(game).position();
  const Bitboard& pieces = position.pieces(InRange("the color", seat, 0, kSeatCount - 1));
  const Square square = SquareNumbered(number);
  if (!position.rules().board.contains(square)) return {};
  return Numbers(Attackers(position, square, pieces, position.blockers()));
}

nb::list DescribePlayers(const Game& game) {
  nb::list players;
  for (const Player& one : game.Players()) {
    players.append(
        nb::make_tuple(one.colour, one.side, one.alive, one.in_check, one.points, one.zombie));
  }
  return players;
}

nb::list DescribeEliminations(const Game& game) {
  nb::list eliminations;
  for (const Elimination& one : game.Eliminations()) {
    eliminations.append(nb::make_tuple(one.ply, one.seat, one.cause, one.by, one.heir));
  }
  return eliminations;
}

nb::object DescribeEnding(const Game& game) {
  const std::optional<Outcome> outcome = game.Ending();
  if (!outcome) return nb::none();
  const quatro::Game& own = Bridge::Unwrap(game);
  return nb::make_tuple(outcome->reason, outcome->drawn, outcome->scores, outcome->places,
                        ResultText(own.variant(), own.Result()));
}

nb::tuple DescribeEvaluation(const Game& game) {
  const Evaluation evaluation = Evaluate(game);
  nb::dict terms;
  for (const Evaluation::Term& term : evaluation.terms) terms[term.name.c_str()] = term.centipawns;
  return nb::make_tuple(evaluation.centipawns, evaluation.shares, terms);
}

const quatro::Game& Own(const Game& game) { return Bridge::Unwrap(game); }

}  // namespace

void BindGame(nb::module_& module) {
  using quatro::Move;
  nb::class_<Game>(module, "Game")
      .def(nb::init<std::string_view, std::string_view>())
      .def_static(
          "from_fen",
          nb::overload_cast<std::string_view, std::string_view, std::string_view>(Game::FromFen))
      .def("copy", [](const Game& game) { return game; })
      .def("at_start", [](const Game& game) { return Bridge::Wrap(Own(game).AtStart()); })
      .def("without_history",
           [](const Game& game) { return Bridge::Wrap(Own(game).WithoutHistory()); })
      .def("variant", &Game::variant)
      .def("house_rules", &Game::house_rules)
      .def("turn", &Game::turn)
      .def("round", [](const Game& game) { return Own(game).round(); })
      .def("quiet_count", [](const Game& game) { return Own(game).quiet_count(); })
      .def("fen", &Game::Fen)
      .def("hash", &Game::Hash)
      .def("squares", [](const Game& game) { return Numbers(Own(game).position().rules().board); })
      .def("occupied",
           [](const Game& game) {
             const Position& position = Own(game).position();
             return Numbers(position.pieces() | position.grey());
           })
      .def("piece_at",
           [](const Game& game, int square) {
             return DescribePiece(Own(game).PieceAt(SquareNumbered(square)));
           })
      .def("victim", Victim)
      .def("attackers", AttackersOf)
      .def("players", DescribePlayers)
      .def("eliminations", DescribeEliminations)
      .def("ending", DescribeEnding)
      .def("evaluate", DescribeEvaluation)
      .def("ply", [](const Game& game) { return Own(game).moves().size(); })
      .def("history", [](const Game& game) { return ToList(Own(game).moves()); })
      .def("legal_moves", [](const Game& game) { return ToList(MoveList(Own(game).position())); })
      .def("is_legal", IsLegal)
      .def("can_claim_win", &Game::CanClaimWin)
      .def("parse",
           [](const Game& game, std::string_view text) { return ToPython(game.ParseMove(text)); })
      .def("notation",
           [](const Game& game, Move move) { return game.Notation(Bridge::Wrap(move)); })
      .def("push", Push)
      .def("pop", [](Game& game) { return ToPython(game.Undo()); });
}

}  // namespace quatro::v1
