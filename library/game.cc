#include "quatro/game.h"

#include <algorithm>
#include <ostream>

#include "library/bridge.h"
#include "records/notation.h"

namespace quatro::v1 {
namespace {

// The origin, the destination and the promotion's letter: each begins with a letter.
std::string PartOfMove(std::string_view text, int index) {
  if (text == quatro::Move::Resign().ToString()) return "";
  const auto length = [&] {
    return std::min(text.find_first_not_of("0123456789", 1), text.size());
  };
  for (; index > 0; --index) text.remove_prefix(length());
  return std::string(text.substr(0, length()));
}

}  // namespace

std::vector<std::string> Variants() {
  std::vector<std::string> names(kVariants.size());
  std::ranges::transform(kVariants, names.begin(), VariantName);
  return names;
}

std::string Move::from() const { return PartOfMove(text_, 0); }

std::string Move::to() const { return PartOfMove(text_, 1); }

std::string Move::promotion() const {
  const std::string letter = PartOfMove(text_, 2);
  // The one letter that is no kind's is the one-point queen's.
  return letter.empty() ? "" : std::string(KindName(ParseKind(letter.front()).value_or(kQueen)));
}

std::ostream& operator<<(std::ostream& out, const Move& move) { return out << move.text(); }

Game::Game() : Game(VariantName(Variant::kQuatrochess)) {}

Game::Game(std::string_view variant) : Game(variant, "") {}

Game::Game(std::string_view variant, std::string_view house_rules)
    : Game(FromFen(variant, quatro::StartFen(ValueOrThrow(ParseVariant(variant))), house_rules)) {}

Game Game::FromFen(std::string_view variant, std::string_view fen) {
  return FromFen(variant, fen, "");
}

Game Game::FromFen(std::string_view variant, std::string_view fen, std::string_view house_rules) {
  const Variant named = ValueOrThrow(ParseVariant(variant));
  const HouseRules rules = ValueOrThrow(ParseHouseRules(named, house_rules));
  return Bridge::Wrap(ValueOrThrow(quatro::Game::FromFen(named, fen, rules)));
}

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}
Game& Game::operator=(const Game& other) { return *this = Game(other); }
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

std::string Game::variant() const { return std::string(VariantName(state_->game.variant())); }

std::string Game::house_rules() const { return state_->game.house_rules().ToString(); }

Seat Game::turn() const { return state_->game.turn(); }

std::string Game::Fen() const { return state_->game.Fen(); }

uint64_t Game::Hash() const { return state_->game.key(); }

std::vector<Player> Game::Players() const {
  const Variant variant = state_->game.variant();
  const GameStatus status = state_->game.Status();
  const PerSeat<int> points = state_->game.Points();
  std::vector<Player> players(kSeatCount);
  for (const Seat seat : kSeats) {
    players[seat] = {.colour = std::string(SeatName(variant, seat)),
                     .side = *SideOf(variant, seat).begin(),
                     .alive = status.alive.contains(seat),
                     .in_check = status.in_check.contains(seat),
                     .points = points[seat],
                     .zombie = status.zombies.contains(seat)};
  }
  return players;
}

std::vector<Piece> Game::Pieces() const {
  std::vector<Piece> pieces;
  for (int index = 0; index < Square::kCount; ++index) {
    const Square square(index);
    if (!IsOnBoard(state_->game.variant(), square)) continue;
    if (const quatro::Piece piece = state_->game.PieceAt(square)) {
      pieces.push_back({.square = square.ToString(),
                        .owner = piece.owner(),
                        .kind = std::string(KindName(piece.kind())),
                        .grey = piece.is_grey(),
                        .one_point = piece.is_one_point_queen()});
      if (piece.is_pawn()) pieces.back().heading = HeadingLetter(piece.heading());
    }
  }
  return pieces;
}

std::optional<Outcome> Game::Ending() const {
  const GameStatus status = state_->game.Status();
  if (status.state == GameState::kPlaying) return std::nullopt;
  const PerSeat<double> scores = state_->game.Scores();
  const PerSeat<double> places = state_->game.Places(state_->game.Result());
  return Outcome{.drawn = status.state == GameState::kDrawn,
                 .reason = std::string(ToString(status.reason)),
                 .scores = {scores.begin(), scores.end()},
                 .places = {places.begin(), places.end()}};
}

std::string Game::StartFen() const { return state_->game.start_fen(); }

std::vector<Move> Game::History() const { return Bridge::Wrap(state_->game.moves()); }

std::vector<Elimination> Game::Eliminations() const {
  std::vector<Elimination> eliminations;
  for (const quatro::Elimination& own : state_->game.eliminations()) {
    eliminations.push_back({.ply = own.ply,
                            .seat = own.seat,
                            .cause = std::string(ToString(own.cause)),
                            .by = own.by,
                            .heir = own.heir});
  }
  return eliminations;
}

std::vector<Move> Game::LegalMoves() const { return Bridge::Wrap(state_->game.LegalMoves()); }

bool Game::CanClaimWin() const { return state_->game.CanClaimWin(); }

Move Game::ParseMove(std::string_view text) const {
  return Bridge::Wrap(ValueOrThrow(state_->game.ParseMove(text)));
}

// The move may come from another position, so it is read afresh.
void Game::Play(const Move& move) { Play(move.text()); }

void Game::Play(std::string_view move) {
  state_->game.Play(ValueOrThrow(state_->game.ParseMove(move)));
}

Move Game::Undo() {
  if (state_->game.moves().empty()) throw Error("there is no move to take back");
  const quatro::Move last = state_->game.moves().back();
  state_->game.Undo();
  return Bridge::Wrap(last);
}

std::string Game::Notation(const Move& move) const {
  quatro::Game next = state_->game.WithoutHistory();
  return PlayAndDescribe(next, ValueOrThrow(next.ParseMove(move.text())));
}

}  // namespace quatro::v1
