// Arrays go to Python as bytes, so that nothing but quatro.learning needs NumPy.
#include <algorithm>
#include <stop_token>

#include "engine/learning/action.h"
#include "engine/learning/playout.h"
#include "engine/movegen.h"
#include "engine/zobrist.h"
#include "python/binding/binding.h"
#include "tuning/games/game_file.h"

namespace quatro::v1 {
namespace {

// After the pieces'. docs/python.md describes them, and models depend on them.
enum Plane : int {
  kBoardPlane = kSeatCount * quatro::Piece::kTypeCount,
  kEnPassantPlane,
  kCastlingPlane,
  kTeamsPlane,
  kQuietPlane,
  kGreyPlane,
  kOnePointPlane,
  kZombiePlane,
  kFirstPointsPlane,
  kPlaneCount = kFirstPointsPlane + kSeatCount,
};
static_assert(kPlaneCount == 76);

int PiecePlane(Seat mover, quatro::Piece piece) {
  const int type =
      piece.is_pawn() ? int{kPawn} + Turned(piece.heading(), -mover) : int{piece.kind()};
  return SeatsBetween(mover, piece.owner()) * quatro::Piece::kTypeCount + type;
}

nb::bytearray Planes(const Game& game) {
  const Position& position = Bridge::Unwrap(game).position();
  const Seat mover = position.turn();
  std::array<std::array<uint8_t, kPlaneSize>, kPlaneCount> planes{};
  const auto mark = [&](int plane, Square square) {
    planes[plane][PlaneIndex(SeenFrom(mover, square))] = 1;
  };
  position.pieces().ForEach([&](Square square) {
    mark(PiecePlane(mover, position.at(square)), square);
    if (position.at(square).is_one_point_queen()) mark(kOnePointPlane, square);
  });
  position.grey().ForEach([&](Square square) { mark(kGreyPlane, square); });
  for (const Seat seat : position.zombies()) mark(kZombiePlane, position.king(seat));
  position.rules().board.ForEach([&](Square square) { mark(kBoardPlane, square); });
  for (const Seat seat : position.en_passant_rights())
    mark(kEnPassantPlane, position.skipped(seat));
  for (const Seat seat : kSeats) {
    for (const int end : {0, 1}) {
      if (position.castling().has(seat, end)) mark(kCastlingPlane, kRookHomes[seat][end]);
    }
    planes[kFirstPointsPlane + SeatsBetween(mover, seat)].fill(
        std::min(position.points(seat), 255));
  }
  planes[kTeamsPlane].fill(HasTeams(position.variant()) ? 1 : 0);
  planes[kQuietPlane].fill(std::min(position.quiet_count(), 255));
  return nb::bytearray(planes.data(), sizeof(planes));
}

// In the order of the legal moves.
nb::bytearray LegalActions(const Game& game) {
  const Position& position = Bridge::Unwrap(game).position();
  std::vector<int32_t> actions;
  for (const quatro::Move move : MoveList(position))
    actions.push_back(ActionOf(position.turn(), move));
  return nb::bytearray(actions.data(), actions.size() * sizeof(int32_t));
}

// For each playout, as doubles: the four scores, the four places, and the plies that it took.
nb::bytearray Playouts(const Game& game, int count, uint64_t seed, int most_plies,
                       const std::stop_source& stop) {
  std::vector<double> rows;
  {
    const nb::gil_scoped_release release;
    const quatro::Game& start = Bridge::Unwrap(game);
    for (int number = 0; number < count && !stop.stop_requested(); ++number) {
      quatro::Game played = start;
      PlayOut(played, Scramble(seed) + number, most_plies);
      std::ranges::copy(played.Scores(), std::back_inserter(rows));
      std::ranges::copy(played.Places(played.Result()), std::back_inserter(rows));
      rows.push_back(played.moves().size() - start.moves().size());
    }
  }
  return nb::bytearray(rows.data(), rows.size() * sizeof(double));
}

// The game, what each search expected, and the result; or None at the end of the file.
nb::object NextStoredGame(GameFileReader& reader) {
  const std::optional<StoredGame> stored = ValueOrThrow(reader.Next());
  if (!stored) return nb::none();
  absl::StatusOr<quatro::Game> game =
      quatro::Game::FromFen(reader.variant(), stored->start_fen, reader.head().house_rules);
  if (!game.ok()) throw Error(reader.Place() + ": " + std::string(game.status().message()));
  std::vector<Thousandths> expected;
  for (const StoredGame::Ply& ply : stored->plies) {
    expected.push_back(ply.expected);
    if (!game->IsLegal(ply.move)) {
      throw ToError(Refusal("%s: move %d is not legal", reader.Place(), expected.size()));
    }
    game->Play(ply.move);
  }
  return nb::make_tuple(Bridge::Wrap(*std::move(game)), expected, stored->result);
}

}  // namespace

void BindLearning(nb::module_& module) {
  module.attr("PLANE_COUNT") = int{kPlaneCount};
  module.attr("ACTION_COUNT") = kActionCount;
  module.def("planes", Planes);
  module.def("legal_actions", LegalActions);
  module.def("action_of", ActionOf);
  module.def("playouts", Playouts);
  nb::class_<GameFileReader>(module, "GameFile")
      .def_static("open",
                  [](const std::string& path) { return ValueOrThrow(GameFileReader::Open(path)); })
      .def("next", NextStoredGame);
}

}  // namespace quatro::v1
