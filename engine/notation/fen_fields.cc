#include "engine/notation/fen_fields.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/ascii.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/rules.h"

namespace quatro {
namespace {

// In a FEN4 a pawn's heading goes with its owner, and is not written.
bool WritesHeadings(Variant variant) { return !UsesFen4(variant); }

absl::StatusOr<Piece> ReadPawn(std::string_view cell, Square square, Variant variant, Seat owner) {
  auto heading = static_cast<Heading>(owner);
  if (WritesHeadings(variant)) {
    const auto found = std::find_if(kHeadings.begin(), kHeadings.end(), [&](Heading candidate) {
      return cell.size() == 3 && HeadingLetter(candidate) == absl::ascii_tolower(cell[2]);
    });
    if (found == kHeadings.end()) {
      return Refusal("BOARD: the pawn %s on %s needs a heading: n, s, e or w", Quoted(cell),
                     square.ToString());
    }
    heading = *found;
  }
  if (LineAlong(heading, square) >= RulesOf(variant).promotion_line) {
    return Refusal("BOARD: the pawn on %s has reached its last line, and must have promoted",
                   square.ToString());
  }
  return Piece::Pawn(owner, heading);
}

absl::StatusOr<Piece> ReadPiece(std::string_view cell, Square square, Variant variant) {
  const Rules& rules = RulesOf(variant);
  const bool grey = rules.scores_points && EqualsIgnoreCase(cell.substr(0, 1), "d");
  std::string name(cell.substr(grey ? 1 : 0));
  if (grey && name.size() == 1) name.insert(0, 1, SeatLetter(variant, 0));  // It has no colour.
  const std::optional<Seat> owner = name.size() < 2 ? std::nullopt : ParseSeat(variant, name[0]);
  const bool one_point =
      owner && rules.one_point_queens && absl::ascii_toupper(name[1]) == kOnePointQueenLetter;
  const std::optional<Kind> kind = owner ? ParseKind(one_point ? 'Q' : name[1]) : std::nullopt;
  const size_t longest = kind == kPawn && WritesHeadings(variant) ? 3 : 2;
  if (!owner || !kind || name.size() > longest || (*kind < kKing && *kind >= rules.officer_kinds)) {
    return Refusal("BOARD: %s on %s is not a piece of %s", Quoted(cell), square.ToString(),
                   VariantName(variant));
  }
  if (!IsOnBoard(variant, square)) {
    return Refusal("BOARD: %s stands on %s, which is %s", Quoted(cell), square.ToString(),
                   rules.homes_in_corners ? "in the hole" : "in a corner, off the board");
  }
  const Piece piece = one_point ? Piece::OnePointQueen(*owner) : Piece(*owner, *kind);
  if (*kind != kPawn) return grey ? piece.Greyed() : piece;
  if (grey) return Piece::Pawn(*owner, static_cast<Heading>(*owner)).Greyed();
  return ReadPawn(cell, square, variant, *owner);
}

absl::Status ReadCell(std::string_view cell, Square square, Diagram& diagram) {
  if (EqualsIgnoreCase(cell, "x")) {
    if (!IsOnBoard(diagram.variant, square)) return absl::OkStatus();
    return Refusal("BOARD: 'x' stands on %s, which is a square of the board", square.ToString());
  }
  ASSIGN_OR_RETURN(const Piece piece, ReadPiece(cell, square, diagram.variant));
  if (piece.is_royal()) {
    if (diagram.alive.contains(piece.owner())) {
      return Refusal("BOARD: %s has two kings, the second on %s",
                     SeatName(diagram.variant, piece.owner()), square.ToString());
    }
    diagram.alive.insert(piece.owner());
  }
  diagram.at(square) = piece;
  return absl::OkStatus();
}

absl::Status ReadRank(std::string_view text, int rank, Diagram& diagram) {
  int filled = 0;
  for (const std::string_view cell : Split(text, ',')) {
    const std::optional<int64_t> run = ParseInteger(cell);
    if (run && *run < 1) {
      return Refusal("BOARD: rank %d has a run of %d empty squares", rank, *run);
    }
    if (run.value_or(1) > kBoardSize - filled) {
      return Refusal("BOARD: rank %d has more than 14 squares", rank);
    }
    filled += static_cast<int>(run.value_or(1));
    if (run) continue;
    RETURN_IF_ERROR(ReadCell(cell, Square(filled, rank), diagram));
  }
  if (filled < kBoardSize) return Refusal("BOARD: rank %d has %d squares, not 14", rank, filled);
  return absl::OkStatus();
}

}  // namespace

absl::Status RefuseWebAddress(std::string_view text) {
  for (const std::string_view start : {"http://", "https://", "www.", "chess.com/"}) {
    if (!EqualsIgnoreCase(text.substr(0, start.size()), start)) continue;
    return Refusal("%s is a web address; open it, and copy the game or the position itself",
                   Quoted(text));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> TidyFen(std::string_view text, std::string_view separators) {
  constexpr size_t kMaxFenKiB = 8;
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  text = Unquoted(Trim(text));
  RETURN_IF_ERROR(RefuseWebAddress(text));
  if (text.size() > kMaxFenKiB << 10)
    return Refusal("a position may take at most %d KiB", kMaxFenKiB);
  const auto separates = [&](char c) { return separators.find(c) != std::string_view::npos; };
  std::string tidy;
  for (const std::string_view word : SplitWords(text)) {
    if (!tidy.empty() && !separates(tidy.back()) && !separates(word.front())) tidy += ' ';
    tidy += word;
  }
  return tidy;
}

absl::Status ReadBoard(std::string_view text, Diagram& diagram) {
  const std::vector<std::string_view> ranks = Split(text, '/');
  if (ranks.size() != kBoardSize) return Refusal("BOARD has %d ranks, not 14", ranks.size());
  for (int row = 0; row < kBoardSize; ++row) {
    RETURN_IF_ERROR(ReadRank(ranks[row], kBoardSize - row, diagram));
  }
  return absl::OkStatus();
}

std::string WriteCell(Variant variant, Square square, Piece piece) {
  if (!piece) return IsOnBoard(variant, square) ? "" : "x";
  std::string cell = {SeatLetter(variant, piece.owner()), KindLetter(piece.kind())};
  if (piece.is_one_point_queen()) cell.back() = kOnePointQueenLetter;
  if (piece.is_pawn() && WritesHeadings(variant)) cell += HeadingLetter(piece.heading());
  return piece.is_grey() ? 'd' + cell : cell;
}

std::string WriteBoard(const Diagram& diagram) {
  const Bitboard& board = RulesOf(diagram.variant).board;
  const auto is_empty = [&](Square square) {
    return board.contains(square) && !diagram.at(square);
  };
  std::string text;
  for (int rank = kBoardSize; rank >= 1; --rank) {
    for (int file = 1; file <= kBoardSize;) {
      const Square square(file, rank);
      int run = 0;
      while (is_empty(Square(file + run, rank))) ++run;
      text +=
          run > 0 ? std::to_string(run) : WriteCell(diagram.variant, square, diagram.at(square));
      file += std::max(run, 1);
      text += file <= kBoardSize ? ',' : '/';
    }
  }
  text.pop_back();
  return text;
}

absl::Status ReadTurn(std::string_view text, Diagram& diagram) {
  const std::optional<Seat> turn =
      text.size() == 1 ? ParseSeat(diagram.variant, text[0]) : std::nullopt;
  if (!turn) {
    return Refusal("TURN is %s, not one of the letters %s", Quoted(text),
                   SeatLetters(diagram.variant, SeatSet::All()));
  }
  diagram.turn = *turn;
  return absl::OkStatus();
}

absl::Status ReadCount(std::string_view field, std::string_view text, int least, int& count) {
  const std::optional<int64_t> value = ParseInteger(text);
  if (!value || *value < least || *value > kMaxFenCount) {
    return Refusal("%s is %s, not a number from %d to %d", field, Quoted(text), least,
                   kMaxFenCount);
  }
  count = static_cast<int>(*value);
  return absl::OkStatus();
}

absl::Status AddEnPassant(Square skipped, Diagram& diagram) {
  const Rules& rules = RulesOf(diagram.variant);
  const std::string name = skipped.ToString();
  const auto heading = std::find_if(kHeadings.begin(), kHeadings.end(), [&](Heading candidate) {
    return rules.pawn_starts[candidate].contains(skipped - Forward(candidate));
  });
  if (heading == kHeadings.end()) return Refusal("EN-PASSANT: no double step skips %s", name);
  if (rules.landing_ends_en_passant && diagram.at(skipped)) {
    return Refusal("EN-PASSANT: %s is occupied", name);
  }
  const Square beyond = skipped + Forward(*heading);
  const Piece pawn = diagram.at(beyond);
  if (!pawn.is_pawn() || pawn.heading() != *heading) {
    return Refusal("EN-PASSANT: %s needs a pawn heading %c on %s", name, HeadingLetter(*heading),
                   beyond.ToString());
  }
  if (diagram.skipped[pawn.owner()]) {
    return Refusal("EN-PASSANT: %s and %s are two squares for %s",
                   diagram.skipped[pawn.owner()].ToString(), name,
                   SeatName(diagram.variant, pawn.owner()));
  }
  diagram.skipped[pawn.owner()] = skipped;
  diagram.runners[pawn.owner()] = beyond;
  return absl::OkStatus();
}

}  // namespace quatro
