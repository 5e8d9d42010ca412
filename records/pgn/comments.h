// The comment after a move. What programs read stands first, up to a comma:
//
//   {+0.31/9 0.020s, The usual start.}
#pragma once

#include <string>
#include <string_view>

#include "records/notation.h"
#include "records/record.h"

namespace quatro {

// Free text in braces and on one line, or nothing if it is empty.
std::string Braced(std::string_view text, RecordFormat format);

// All that follows a move, with a space before it. PGN4 has no glyphs, so there they stand in the
// comment; PGN has no move for a loss on time, so there that does.
std::string NotesText(const MoveNotes& notes, RecordFormat format);

// Adds free text to a comment, with its white space evened out.
void AppendComment(std::string_view text, std::string& comment);

// Reads the first comment after a move, without its braces.
void ReadFirstComment(std::string_view text, MoveNotes& notes);

}  // namespace quatro
