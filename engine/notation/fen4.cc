#include "engine/notation/fen4.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/ascii.h"
#include "base/refusal.h"
#include "base/text.h"
#include "engine/notation/fen_fields.h"

namespace quatro {
namespace {

// Where the king stands if the rook at this end of his line is `distance` squares away.
Square KingHome(Seat seat, int end, int distance) {
  return Square(kRookHomes[seat][end].index() - distance * CastlingStep(seat, end).offset());
}

absl::Status ReadFlags(std::string_view field, std::string_view text, SeatSet& flagged) {
  const std::vector<std::string_view> flags = Split(text, ',');
  for (const Seat seat : kSeats) {
    if (flags.size() != kSeatCount || (flags[seat] != "0" && flags[seat] != "1")) {
      return Refusal("%s is %s, not four numbers that are each 0 or 1", field, Quoted(text));
    }
    if (flags[seat] == "1") flagged.insert(seat);
  }
  return absl::OkStatus();
}

absl::Status ReadDead(std::string_view text, Diagram& diagram) {
  SeatSet dead;
  if (absl::Status read = ReadFlags("DEAD", text, dead); !read.ok()) return read;
  if (!(dead & SideOf(diagram.variant, 0)).empty() &&
      !(dead & SideOf(diagram.variant, 1)).empty()) {
    return Refusal("DEAD has seats of both teams");
  }
  if (const SeatSet kingless = SeatSet::All() - dead - diagram.alive; !kingless.empty()) {
    return Refusal("BOARD: %s has no king, and is not DEAD", SeatName(diagram.variant, *kingless));
  }
  diagram.alive = SeatSet::All() - dead;
  return absl::OkStatus();
}

absl::Status ReadCastling(std::string_view field, std::string_view text, int distance,
                          Diagram& diagram) {
  SeatSet claimed;
  if (absl::Status read = ReadFlags(field, text, claimed); !read.ok()) return read;
  for (const Seat seat : claimed) {
    for (const int end : {0, 1}) {
      if (diagram.at(kRookHomes[seat][end]) == Piece(seat, kRook) &&
          diagram.at(KingHome(seat, end, distance)) == Piece(seat, kKing)) {
        diagram.castling.Grant(seat, end);
      }
    }
  }
  return absl::OkStatus();
}

absl::Status CheckPoints(std::string_view text) {
  const std::vector<std::string_view> points = Split(text, ',');
  for (const std::string_view number : points) {
    if (points.size() != kSeatCount || !ParseInteger(number)) {
      return Refusal("POINTS is %s, not four numbers", Quoted(text));
    }
  }
  return absl::OkStatus();
}

absl::Status ReadEnPassantEntry(std::string_view entry, Seat seat, Diagram& diagram) {
  const std::vector<std::string_view> names = Split(entry, ':');
  const std::optional<Square> skipped = Square::Parse(names.front());
  const std::optional<Square> runner = Square::Parse(names.back());
  if (names.size() != 2 || !skipped || !runner) {
    return Refusal("EN-PASSANT: %s is not two squares, skipped:pawn", Quoted(entry));
  }
  if (absl::Status added = AddEnPassant(*skipped, diagram); !added.ok()) return added;
  if (diagram.skipped[seat] != *skipped || diagram.runners[seat] != *runner) {
    return Refusal("EN-PASSANT: %s is not a double step by %s", Quoted(entry),
                   SeatName(diagram.variant, seat));
  }
  return absl::OkStatus();
}

absl::Status ReadEnPassant(std::string_view text, Diagram& diagram) {
  constexpr std::string_view kOpening = "{enpassant:(";
  constexpr std::string_view kClosing = ")}";
  std::string bare = ToLower(text);
  std::erase_if(bare, [](char c) { return c == '\'' || c == '"'; });
  if (bare == "{}") return absl::OkStatus();
  std::vector<std::string_view> entries;
  if (std::string_view list = bare; list.starts_with(kOpening) && list.ends_with(kClosing)) {
    list.remove_prefix(kOpening.size());
    list.remove_suffix(kClosing.size());
    entries = Split(list, ',');
  }
  if (entries.size() != kSeatCount) {
    return Refusal("EN-PASSANT is %s, not {'enPassant':(...)} with four entries", Quoted(text));
  }
  for (const Seat seat : kSeats) {
    if (entries[seat].empty()) continue;
    if (absl::Status read = ReadEnPassantEntry(entries[seat], seat, diagram); !read.ok()) {
      return read;
    }
  }
  return absl::OkStatus();
}

template <typename Entry>
std::string JoinSeats(Entry entry) {
  return absl::StrFormat("%s,%s,%s,%s", entry(0), entry(1), entry(2), entry(3));
}

std::string WriteCastling(const Diagram& diagram, int distance) {
  return JoinSeats([&](Seat seat) {
    const auto has_right = [&](int end) {
      return diagram.castling.has(seat, end) &&
             diagram.at(KingHome(seat, end, distance)) == Piece(seat, kKing);
    };
    return has_right(0) || has_right(1) ? "1" : "0";
  });
}

std::string WriteEnPassant(const Diagram& diagram) {
  if (diagram.skipped == PerSeat<Square>{}) return "";
  return absl::StrFormat("{'enPassant':(%s)}-", JoinSeats([&](Seat seat) -> std::string {
                           if (!diagram.skipped[seat]) return "''";
                           return absl::StrFormat("'%s:%s'", diagram.skipped[seat].ToString(),
                                                  diagram.runners[seat].ToString());
                         }));
}

}  // namespace

absl::StatusOr<Diagram> ReadFen4(Variant variant, std::string_view text) {
  const absl::StatusOr<std::string> tidy = TidyFen(text, "/,-:(){}");
  if (!tidy.ok()) return tidy.status();
  const std::vector<std::string_view> fields = Split(*tidy, '-');
  if (fields.size() != 7 && fields.size() != 8) {
    return Refusal("a FEN4 has the fields TURN-DEAD-SHORT-LONG-POINTS-QUIET-BOARD, but %s has %d",
                   Quoted(*tidy), fields.size());
  }
  Diagram diagram = {.variant = variant};
  absl::Status status = ReadTurn(fields[0], diagram);
  if (status.ok()) status = ReadBoard(fields.back(), diagram);
  if (status.ok()) status = ReadDead(fields[1], diagram);
  if (status.ok()) status = ReadCastling("SHORT", fields[2], kShortCastling, diagram);
  if (status.ok()) status = ReadCastling("LONG", fields[3], kLongCastling, diagram);
  if (status.ok()) status = CheckPoints(fields[4]);
  if (status.ok()) status = ReadCount("QUIET", fields[5], 0, diagram.quiet_count);
  if (status.ok() && fields.size() == 8) status = ReadEnPassant(fields[6], diagram);
  if (!status.ok()) return status;
  return diagram;
}

std::string WriteFen4(const Diagram& diagram) {
  return absl::StrFormat(
      "%c-%s-%s-%s-0,0,0,0-%d-%s%s", absl::ascii_toupper(SeatLetter(diagram.variant, diagram.turn)),
      JoinSeats([&](Seat seat) { return diagram.alive.contains(seat) ? "0" : "1"; }),
      WriteCastling(diagram, kShortCastling), WriteCastling(diagram, kLongCastling),
      std::min(diagram.quiet_count, kMaxFenCount), WriteEnPassant(diagram), WriteBoard(diagram));
}

}  // namespace quatro
