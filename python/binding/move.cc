#include <array>

#include "base/text.h"
#include "engine/learning/action.h"
#include "python/binding/binding.h"

namespace quatro::v1 {
namespace {

using OwnMove = quatro::Move;

OwnMove MakeMove(Square from, Square to, std::optional<Kind> promotion, bool one_point = false) {
  if (!promotion) return {from, to};
  if (*promotion >= kKing)
    throw Error("a pawn cannot become a " + std::string(KindName(*promotion)));
  const OwnMove move =
      one_point ? OwnMove::OnePointPromotion(from, to) : OwnMove::Promotion(from, to, *promotion);
  if (move.from() == from && (!one_point || move.is_one_point_promotion())) return move;
  throw Error("no pawn promotes by going from " + from.ToString() + " to " + to.ToString());
}

Kind KindNamed(std::string_view name) {
  for (int kind = 0; kind < kKindCount; ++kind) {
    if (KindName(static_cast<Kind>(kind)) == name) return static_cast<Kind>(kind);
  }
  throw Error("there is no piece type " + Quoted(name));
}

OwnMove MoveFromUci(std::string_view text) {
  if (text == OwnMove::Resign().ToString()) return OwnMove::Resign();
  std::string_view rest = text;
  const auto take_square = [&] {
    const std::string_view name = rest.substr(0, rest.find_first_not_of("0123456789", 1));
    rest.remove_prefix(name.size());
    return Square::Parse(name);
  };
  const std::optional<Square> from = take_square();
  const std::optional<Square> to = take_square();
  if (from && to && EqualsIgnoreCase(rest, {&kOnePointQueenLetter, 1}))
    return MakeMove(*from, *to, kQueen, /*one_point=*/true);
  const std::optional<Kind> promotion = rest.size() == 1 ? ParseKind(rest.front()) : std::nullopt;
  if (from && to && (rest.empty() || promotion)) return MakeMove(*from, *to, promotion);
  throw Error(Quoted(text) + " is not a move such as a5a7, d13d14q or resign");
}

void InitMove(OwnMove* self, int from, int to, const std::optional<std::string>& promotion) {
  *self = MakeMove(SquareNumbered(from), SquareNumbered(to),
                   promotion ? std::optional(KindNamed(*promotion)) : std::nullopt);
}

OwnMove OnTheBoard(OwnMove move) {
  if (move == OwnMove::Resign()) throw Error("resigning has no squares");
  return move;
}

std::optional<std::string_view> PromotionOf(OwnMove move) {
  return move.is_promotion() ? std::optional(KindName(move.promotion())) : std::nullopt;
}

int ParseSquare(std::string_view name) {
  if (const std::optional<Square> square = Square::Parse(name)) return PlaneIndex(*square);
  throw Error(Quoted(name) + " is not a square from a1 to n14");
}

}  // namespace

nb::object ToPython(OwnMove move) {
  static std::array<nb::handle, 1 << 16> objects;
  nb::handle& object = objects[move.bits()];
  if (!object) object = nb::cast(move, nb::rv_policy::copy).release();
  return nb::borrow(object);
}

nb::object ToPython(const Move& move) { return ToPython(MoveFromUci(move.text())); }

Square SquareNumbered(int number) {
  InRange("the square", number, 0, kPlaneSize - 1);
  return {number % kBoardSize + 1, number / kBoardSize + 1};
}

void BindMove(nb::module_& module) {
  module.def("parse_square", ParseSquare, nb::arg("name"));
  module.def(
      "square_name", [](int square) { return SquareNumbered(square).ToString(); },
      nb::arg("square"));
  nb::class_<OwnMove>(module, "Move", "A move. Castling is the king's move.", nb::is_final())
      .def("__init__", InitMove, nb::arg("from_square"), nb::arg("to_square"),
           nb::arg("promotion") = nb::none())
      .def_static("from_uci", MoveFromUci, nb::arg("uci"))
      .def_static("resign", OwnMove::Resign)
      .def_prop_ro("from_square", [](OwnMove move) { return PlaneIndex(OnTheBoard(move).from()); })
      .def_prop_ro("to_square", [](OwnMove move) { return PlaneIndex(OnTheBoard(move).to()); })
      .def_prop_ro("promotion", PromotionOf)
      .def("uci", &OwnMove::ToString)
      .def("__str__", &OwnMove::ToString)
      .def("__repr__", [](OwnMove move) { return "Move.from_uci('" + move.ToString() + "')"; })
      .def(
          "__eq__", [](OwnMove move, OwnMove other) { return move == other; }, nb::is_operator())
      .def("__hash__", &OwnMove::bits)
      .def("__getstate__", &OwnMove::ToString)
      .def("__setstate__", [](OwnMove& self, std::string_view text) { self = MoveFromUci(text); });
}

}  // namespace quatro::v1
