#include "engine/notation/fen4.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/notation/fen_fields.h"
#include "engine/points.h"

namespace quatro {
namespace {

// Where the king stands if the rook at this end of its line is `distance` squares away.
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
  RETURN_IF_ERROR(ReadFlags("DEAD", text, dead));
  if (HasTeams(diagram.variant) && !(dead & SideOf(diagram.variant, 0)).empty() &&
      !(dead & SideOf(diagram.variant, 1)).empty()) {
    return Refusal("DEAD has seats of both teams");
  }
  if (dead == SeatSet::All()) return Refusal("DEAD has all four seats");
  if (const SeatSet kingless = SeatSet::All() - dead - diagram.alive; !kingless.empty()) {
    return Refusal("BOARD: %s has no king, and is not DEAD", SeatName(diagram.variant, *kingless));
  }
  diagram.alive = SeatSet::All() - dead;
  return absl::OkStatus();
}

absl::Status ReadCastling(std::string_view field, std::string_view text, int distance,
                          Diagram& diagram) {
  SeatSet claimed;
  RETURN_IF_ERROR(ReadFlags(field, text, claimed));
  for (const Seat seat : claimed) {
    for (const int end : {0, 1}) {
      const Piece rook = Piece(seat, kRook);
      const Piece at_home = diagram.at(kRookHomes[seat][end]);
      if ((at_home == rook || (at_home == rook.Greyed() && diagram.zombies.contains(seat))) &&
          diagram.at(KingHome(seat, end, distance)) == Piece(seat, kKing)) {
        diagram.castling.Grant(seat, end);
      }
    }
  }
  return absl::OkStatus();
}

absl::Status ReadPoints(std::string_view text, Diagram& diagram) {
  const std::vector<std::string_view> numbers = Split(text, ',');
  for (const Seat seat : kSeats) {
    const std::optional<int64_t> points =
        numbers.size() == kSeatCount ? ParseInteger(numbers[seat]) : std::nullopt;
    if (!points) return Refusal("POINTS is %s, not four numbers", Quoted(text));
    if (!ScoresPoints(diagram.variant)) continue;
    if (*points < 0 || *points > kMaxPoints) {
      return Refusal("POINTS has %d, which is not from 0 to %d", *points, kMaxPoints);
    }
    diagram.points[seat] = static_cast<int>(*points);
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
  RETURN_IF_ERROR(AddEnPassant(*skipped, diagram));
  if (diagram.skipped[seat] != *skipped || diagram.runners[seat] != *runner) {
    return Refusal("EN-PASSANT: %s is not a double step by %s", Quoted(entry),
                   SeatName(diagram.variant, seat));
  }
  return absl::OkStatus();
}

// The entries of "(a,b,c,d)", or none.
std::vector<std::string_view> SeatEntries(std::string_view list) {
  if (!list.starts_with('(') || !list.ends_with(')')) return {};
  return Split(list.substr(1, list.size() - 2), ',');
}

absl::Status ReadEnPassant(std::string_view list, Diagram& diagram) {
  const std::vector<std::string_view> entries = SeatEntries(list);
  if (entries.size() != kSeatCount) {
    return Refusal("EN-PASSANT is %s, not a list of four entries", Quoted(list));
  }
  for (const Seat seat : kSeats) {
    if (entries[seat].empty()) continue;
    RETURN_IF_ERROR(ReadEnPassantEntry(entries[seat], seat, diagram));
  }
  return absl::OkStatus();
}

// A seat that is DEAD as well has lost its king since.
absl::Status ReadZombies(std::string_view name, std::string_view list, Diagram& diagram) {
  const std::vector<std::string_view> entries = SeatEntries(list);
  for (const Seat seat : kSeats) {
    const std::string_view entry = entries.size() == kSeatCount ? entries[seat] : "?";
    if (entry != "true" && entry != "false" && entry != "null" && !entry.empty()) {
      return Refusal("'%s' is %s, not four entries that are each true or null", name, Quoted(list));
    }
    if (entry == "true" && diagram.alive.contains(seat)) diagram.zombies.insert(seat);
  }
  return absl::OkStatus();
}

bool NamesTheKings(std::string_view list, const Diagram& diagram) {
  const std::vector<std::string_view> entries = SeatEntries(list);
  return entries.size() == kSeatCount && std::ranges::all_of(kSeats, [&](Seat seat) {
           return entries[seat].empty() ||
                  (ScoresPoints(diagram.variant) && !diagram.alive.contains(seat)) ||
                  diagram.at(Square::Parse(entries[seat]).value_or(Square())) == Piece(seat, kKing);
         });
}

// Whether one of the site's other extras leaves every move as it is.
bool IsHarmlessExtra(std::string_view name, std::string_view value, const Diagram& diagram) {
  if (name == "uniquify" || name == "gameover") return true;
  if (name == "pawnsbaserank") return value == "2";
  if (name == "royal" || name == "kingsquares") return NamesTheKings(value, diagram);
  const bool tells_of_the_end = name == "resigned" || name == "flagged" || name == "stalemated";
  if (tells_of_the_end && diagram.alive != SeatSet::All()) return true;
  return value == "false" || value == "(false,false,false,false)" || value == "(,,,)" ||
         value == "(null,null,null,null)";
}

// Takes "name:value" from a list of them, without its quotes.
std::string TakeExtra(std::string_view& list) {
  std::string extra;
  bool quoted = false;
  for (int depth = 0; !list.empty();) {
    const char next = list[0];
    list.remove_prefix(1);
    if (next == ',' && depth == 0 && !quoted) break;
    if (!quoted) depth += static_cast<int>(next == '(') - static_cast<int>(next == ')');
    if (next == '\'' || next == '"') {
      quoted = !quoted;
    } else {
      extra += next;
    }
  }
  return extra;
}

// Reads "{'enPassant':(...),'uniquify':7}".
absl::Status ReadExtras(std::string_view text, Diagram& diagram) {
  if (!text.starts_with('{') || !text.ends_with('}')) {
    return Refusal("EN-PASSANT is %s, not {'enPassant':(...)} with four entries", Quoted(text));
  }
  for (std::string_view list = text.substr(1, text.size() - 2); !list.empty();) {
    const std::string extra = TakeExtra(list);
    const size_t colon = std::min(extra.find(':'), extra.size());
    const std::string name = ToLower(extra.substr(0, colon));
    const std::string value = ToLower(extra.substr(std::min(colon + 1, extra.size())));
    if (name == "enpassant") {
      RETURN_IF_ERROR(ReadEnPassant(value, diagram));
    } else if (ScoresPoints(diagram.variant) && (name == "resigned" || name == "flagged")) {
      RETURN_IF_ERROR(ReadZombies(name, value, diagram));
    } else if (!IsHarmlessExtra(name, value, diagram)) {
      return Refusal("the FEN4 has the rule %s, which is not played here", Quoted(extra));
    }
  }
  return absl::OkStatus();
}

// At the dashes, but for those among the extras.
std::vector<std::string_view> SplitFields(std::string_view text) {
  const size_t open = text.find("-{");
  const size_t close = text.rfind("}-");
  if (close == std::string_view::npos || close < open) return Split(text, '-');
  std::vector<std::string_view> fields = Split(text.substr(0, open), '-');
  fields.push_back(text.substr(open + 1, close - open));
  for (const std::string_view field : Split(text.substr(close + 2), '-')) fields.push_back(field);
  return fields;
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
  return absl::StrFormat("'enPassant':(%s)", JoinSeats([&](Seat seat) -> std::string {
                           if (!diagram.skipped[seat]) return "''";
                           return absl::StrFormat("'%s:%s'", diagram.skipped[seat].ToString(),
                                                  diagram.runners[seat].ToString());
                         }));
}

std::string WriteExtras(const Diagram& diagram) {
  std::vector<std::string> extras;
  if (!diagram.zombies.empty()) {
    const auto entry = [&](Seat seat) { return diagram.zombies.contains(seat) ? "true" : "null"; };
    extras.push_back(absl::StrFormat("'resigned':(%s)", JoinSeats(entry)));
  }
  if (diagram.skipped != PerSeat<Square>{}) extras.push_back(WriteEnPassant(diagram));
  return extras.empty() ? "" : absl::StrFormat("{%s}-", absl::StrJoin(extras, ","));
}

}  // namespace

absl::StatusOr<Diagram> ReadFen4(Variant variant, std::string_view text) {
  ASSIGN_OR_RETURN(const std::string tidy, TidyFen(text, "/,-:(){}"));
  const std::vector<std::string_view> fields = SplitFields(tidy);
  if (fields.size() != 7 && fields.size() != 8) {
    return Refusal("a FEN4 has the fields TURN-DEAD-SHORT-LONG-POINTS-QUIET-BOARD, but %s has %d",
                   Quoted(tidy), fields.size());
  }
  Diagram diagram = {.variant = variant};
  absl::Status status = ReadTurn(fields[0], diagram);
  if (status.ok()) status = ReadBoard(fields.back(), diagram);
  if (status.ok()) status = ReadDead(fields[1], diagram);
  if (status.ok() && fields.size() == 8) status = ReadExtras(fields[6], diagram);
  if (status.ok()) status = ReadCastling("SHORT", fields[2], kShortCastling, diagram);
  if (status.ok()) status = ReadCastling("LONG", fields[3], kLongCastling, diagram);
  if (status.ok()) status = ReadPoints(fields[4], diagram);
  if (status.ok()) status = ReadCount("QUIET", fields[5], 0, diagram.quiet_count);
  if (!status.ok()) return status;
  return diagram;
}

std::string WriteFen4(const Diagram& diagram) {
  return absl::StrFormat(
      "%c-%s-%s-%s-%s-%d-%s%s", absl::ascii_toupper(SeatLetter(diagram.variant, diagram.turn)),
      JoinSeats([&](Seat seat) { return diagram.alive.contains(seat) ? "0" : "1"; }),
      WriteCastling(diagram, kShortCastling), WriteCastling(diagram, kLongCastling),
      absl::StrJoin(diagram.points, ","), std::min(diagram.quiet_count, kMaxFenCount),
      WriteExtras(diagram), WriteBoard(diagram));
}

}  // namespace quatro
