// The parts that a QFEN and a FEN4 have in common.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/diagram.h"

namespace quatro {

// An error if the text is the address of a page, pasted in place of what the page shows.
absl::Status RefuseWebAddress(std::string_view text);

// Drops the quotes round a position, and the white space next to any of `separators`. Refuses a
// text that is far too long to be one.
absl::StatusOr<std::string> TidyFen(std::string_view text, std::string_view separators);

// Fills in the board, and makes each seat that has a king alive.
absl::Status ReadBoard(std::string_view text, Diagram& diagram);
std::string WriteBoard(const Diagram& diagram);
// "wPn", "yD" or "drK" for a piece, "x" where there is no square, and nothing for an empty one.
std::string WriteCell(Variant variant, Square square, Piece piece);

absl::Status ReadTurn(std::string_view text, Diagram& diagram);

// QUIET and ROUND go no higher in a text, even if play carries them on.
inline constexpr int kMaxFenCount = 1'000'000;

absl::Status ReadCount(std::string_view field, std::string_view text, int least, int& count);

// Opens the right to capture on `skipped`, for the pawn that stands beyond it.
absl::Status AddEnPassant(Square skipped, Diagram& diagram);

}  // namespace quatro
