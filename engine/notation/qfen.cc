#include "engine/notation/qfen.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/notation/fen_fields.h"
#include "engine/rules.h"

namespace quatro {
namespace {

absl::Status CheckKings(const Diagram& diagram) {
  const Square orphan = RulesOf(diagram.variant).board.Find([&](Square square) {
    return diagram.at(square) && !diagram.alive.contains(diagram.at(square).owner());
  });
  if (orphan) {
    return Refusal("BOARD: %s has a piece on %s but no king",
                   SeatName(diagram.variant, diagram.at(orphan).owner()), orphan.ToString());
  }
  if (!diagram.alive.contains(diagram.turn)) {
    return Refusal("TURN is %c, but %s has no king", SeatLetter(diagram.variant, diagram.turn),
                   SeatName(diagram.variant, diagram.turn));
  }
  return absl::OkStatus();
}

absl::Status ReadSkippedSquares(std::string_view text, Diagram& diagram) {
  if (text == "-" || text == "–" || text == "—") return absl::OkStatus();
  for (const std::string_view name : Split(text, ',')) {
    const std::optional<Square> skipped = Square::Parse(name);
    if (!skipped) return Refusal("EN-PASSANT: %s is not a square", Quoted(name));
    RETURN_IF_ERROR(AddEnPassant(*skipped, diagram));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Diagram> ReadQfen(Variant variant, std::string_view text) {
  ASSIGN_OR_RETURN(const std::string tidy, TidyFen(text, "/,"));
  const std::vector<std::string_view> fields = SplitWords(tidy);
  if (fields.empty()) return Refusal("the QFEN is empty: it needs a BOARD and a TURN");
  if (tidy.size() > 1 && tidy[1] == '-') {
    return Refusal("BOARD: this looks like a FEN4, which needs the variant 4pc-teams or 4pc-ffa");
  }
  const auto field = [&](size_t index, std::string_view omitted) {
    return index < fields.size() ? fields[index] : omitted;
  };

  Diagram diagram = {.variant = variant};
  absl::Status status = ReadBoard(fields[0], diagram);
  if (status.ok() && fields.size() < 2) status = Refusal("TURN is missing after the BOARD");
  if (status.ok()) status = ReadTurn(fields[1], diagram);
  if (status.ok()) status = CheckKings(diagram);
  if (status.ok()) status = ReadSkippedSquares(field(2, "-"), diagram);
  if (status.ok()) status = ReadCount("QUIET", field(3, "0"), 0, diagram.quiet_count);
  if (status.ok()) status = ReadCount("ROUND", field(4, "1"), 1, diagram.round);
  if (!status.ok()) return status;
  if (fields.size() > 5) return Refusal("%s follows ROUND, the last field", Quoted(fields[5]));
  return diagram;
}

std::string WriteQfen(const Diagram& diagram) {
  std::string skipped;
  for (const Square square : diagram.skipped) {
    if (!square) continue;
    if (!skipped.empty()) skipped += ',';
    skipped += square.ToString();
  }
  return absl::StrFormat("%s %c %s %d %d", WriteBoard(diagram),
                         SeatLetter(diagram.variant, diagram.turn), skipped.empty() ? "-" : skipped,
                         std::min(diagram.quiet_count, kMaxFenCount),
                         std::min(diagram.round, kMaxFenCount));
}

}  // namespace quatro
