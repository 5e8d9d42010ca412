// A review, written into the record that it is of. It lives in glyphs, variations, and commands
// inside comments, so it survives as PGN:
//
//   Gb3-c7 $2 {[%shares 231 262 255 252] [%better d5-d7] [%cost 250] [%added 4]
//   [%why Red's pawn takes the giraffe.] [%refutation d10xc9 k10-k8 k5-k7 d5-d7]}
//   (d5-d7 d10-d8 k10-k8 k5-k7)
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/review/review.h"

namespace quatro {

// A comment, with the review's commands taken out of it.
struct ReviewedComment {
  std::string text;
  std::optional<Thousandths> shares;  // After the move.
  std::string better;                 // What should have been played instead.
  int cost = 0;                       // Of the move, in centipawns.
  int added = 0;           // The plies of the variation that the review added for `better`.
  std::string why;         // A sentence on what is wrong with a marked move.
  std::string refutation;  // The line after it that shows that.
  std::string line;        // The best play from here, where the record ends.

  static ReviewedComment Parse(std::string_view comment);
  std::string ToString() const;
};

// As a review has marked the move. A glyph that a person gave it does not count.
Verdict VerdictOf(const MoveNotes& notes);

// Replaces what an earlier review said of this position, and keeps all else. The last position
// also brings each seat's accuracy into the tags.
void Annotate(const PositionReview& review, GameRecord& record);

}  // namespace quatro
