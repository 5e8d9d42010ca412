#include "tuning/games/odds.h"

#include <functional>
#include <vector>

#include "base/text.h"
#include "engine/notation/fen.h"
#include "engine/position.h"
#include "play/openings.h"

namespace quatro {
namespace {

// At most one piece in so many is changed. More would decide the game before it began.
constexpr size_t kPiecesPerChange = 8;
constexpr size_t kMostChangesInAnEnding = 6;
// Some swaps leave a capture open whatever the opening.
constexpr int kTriesForCalm = 50;

std::vector<Square> PiecesButKings(const Diagram& diagram) {
  std::vector<Square> squares;
  RulesOf(diagram.variant).board.ForEach([&](Square square) {
    if (diagram.at(square) && diagram.at(square).kind() != kKing) squares.push_back(square);
  });
  return squares;
}

Game AlteredOpening(Variant variant, std::mt19937_64& random,
                    const std::function<void(Diagram&)>& alter) {
  for (int tries = 0;; ++tries) {
    Diagram diagram = RandomOpening(variant, random(), 0).position().ToDiagram();
    diagram.skipped = diagram.runners = {};
    alter(diagram);
    const Position position(diagram);
    if (position.alive() != SeatSet::All() || !position.in_check().empty()) continue;
    if (tries < kTriesForCalm && !NobodyCouldCapture(position)) continue;
    return Game::FromFen(variant, WriteFen(position.ToDiagram())).value();
  }
}

void Replace(Diagram& diagram, Square square, Piece piece) {
  diagram.at(square) = piece;
  diagram.castling.RevokeAt(square);
}

void ChangePieces(Diagram& diagram, size_t changes, std::mt19937_64& random) {
  for (size_t change = 0; change < changes; ++change) {
    const std::vector<Square> pieces = PiecesButKings(diagram);
    if (pieces.empty()) return;
    const Square square = pieces[random() % pieces.size()];
    const Piece piece = diagram.at(square);
    const auto kind = static_cast<Kind>(random() % RulesOf(diagram.variant).officer_kinds);
    const bool goes = piece.is_pawn() || random() % 2 == 0;
    Replace(diagram, square, goes ? Piece() : Piece(piece.owner(), kind));
  }
}

std::optional<Kind> FindOfficer(Variant variant, std::string_view name) {
  for (int number = 0; IsOfficer(variant, static_cast<Kind>(number)); ++number) {
    const auto kind = static_cast<Kind>(number);
    if (EqualsIgnoreCase(name, KindName(kind))) return kind;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Swap> ParseSwap(Variant variant, std::string_view text) {
  const std::vector<std::string_view> names = Split(text, ':');
  const std::optional<Kind> from = FindOfficer(variant, names.front());
  const std::optional<Kind> to = FindOfficer(variant, names.back());
  if (names.size() == 2 && from && to) return Swap{*from, *to};
  return std::nullopt;
}

bool IsOfficer(Variant variant, Kind kind) { return kind < RulesOf(variant).officer_kinds; }

Game LevelOpening(Variant variant, std::mt19937_64& random) {
  return AlteredOpening(variant, random, [](Diagram& /*diagram*/) {});
}

Game RandomOddsOpening(Variant variant, std::mt19937_64& random) {
  const size_t changes =
      1 + random() % (Game(variant).position().pieces().size() / kPiecesPerChange);
  return AlteredOpening(variant, random,
                        [&](Diagram& diagram) { ChangePieces(diagram, changes, random); });
}

Game RandomOddsEnding(Variant variant, std::mt19937_64& random) {
  const size_t changes = 1 + random() % kMostChangesInAnEnding;
  const Diagram start = Game(variant).position().ToDiagram();
  return AlteredOpening(variant, random, [&](Diagram& diagram) {
    const Seat turn = static_cast<Seat>(random() % kSeatCount);
    diagram = start;
    diagram.turn = turn;
    for (Square square : PiecesButKings(start)) {
      if (start.at(square).owner() != 0 || random() % 3 == 0) continue;
      for (int quarter = 0; quarter < kSeatCount; ++quarter, square = square.Turned()) {
        if (start.at(square).kind() != kKing) Replace(diagram, square, Piece());
      }
    }
    ChangePieces(diagram, changes, random);
  });
}

Game SwappedOpening(Variant variant, Swap swap, SeatSet seats, std::mt19937_64& random) {
  return AlteredOpening(variant, random, [&](Diagram& diagram) {
    for (const Square square : PiecesButKings(diagram)) {
      const Piece piece = diagram.at(square);
      if (piece.kind() == swap.from && seats.contains(piece.owner())) {
        Replace(diagram, square, Piece(piece.owner(), swap.to));
      }
    }
  });
}

}  // namespace quatro
