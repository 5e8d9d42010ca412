#include "records/writer.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "records/notation.h"
#include "records/pgn/comments.h"
#include "records/pgn/lexer.h"
#include "records/pgn/points_result.h"
#include "records/pgn/site_rules.h"
#include "records/pgn/time_control.h"
#include "records/tags.h"

namespace quatro {
namespace {

using NodeId = GameRecord::NodeId;

// PGN puts these before the players.
constexpr std::array<std::string_view, 4> kLeadingTags = {"Event", "Site", "Date", "Round"};

// What PGN4 writes for the turn of a player who has no move, if the game ends with that.
std::string_view StuckMark(const Game& game) {
  if (ScoresPoints(game.variant())) return "";
  const std::span<const Elimination> losses = game.eliminations();
  if (!losses.empty() && losses.back().cause == EliminationCause::kMate) return "#";
  return game.Status().reason == EndReason::kStalemate ? "S" : "";
}

// How far a line's move numbers have got.
struct Numbering {
  bool is_variation = false;
  int round = 0;  // The last one written.
};

class RecordWriter {
 public:
  RecordWriter(const GameRecord& record, RecordFormat format) : record_(record), format_(format) {}

  std::string Write() && {
    if (is_pgn4()) {
      WritePgn4Tags();
    } else {
      WritePgnTags();
    }
    text_ += '\n';
    WriteWord(Braced(record_.notes(GameRecord::kRoot).comment, format_));
    if (const std::vector<NodeId>& first = record_.children(GameRecord::kRoot); !first.empty()) {
      WriteLine(record_.start(), first.front(), /*is_variation=*/false);
    }
    if (!is_pgn4()) WriteWord(ResultText(record_.variant(), record_.result()));
    return std::move(text_ += "\n\n");
  }

 private:
  bool is_pgn4() const { return format_ == RecordFormat::kPgn4; }

  void WritePgnTags() {
    for (const std::string_view name : kLeadingTags) {
      if (const std::optional<std::string_view> value = record_.FindTag(name)) {
        WriteTag(name, *value);
      }
    }
    WritePlayers();
    WriteTag("Result", ResultText(record_.variant(), record_.result()));
    WriteTag("Variant", VariantName(record_.variant()));
    const HouseRules& house_rules = record_.start().house_rules();
    if (!house_rules.are_default()) WriteTag(kHouseRulesTag, house_rules.ToString());
    WriteTag("SetUp", "1");
    WriteTag("FEN", record_.start().Fen());
    for (const Tag& tag : record_.tags()) {
      const auto names_it = [&](std::string_view name) { return EqualsIgnoreCase(name, tag.name); };
      if (std::ranges::none_of(kLeadingTags, names_it)) WriteTag(tag.name, tag.value);
    }
    WriteTag(kVersionTag, std::to_string(PgnVersionFor(record_.variant())));
  }

  void WritePgn4Tags() {
    const Variant variant = record_.variant();
    WriteTag("Variant", SiteName(variant));
    WriteTag(kRulesTag, record_.FindTag(kRulesTag).value_or(SiteRules(variant)));
    WriteTag("StartFen4", record_.start().Fen());
    WritePlayers();
    if (record_.result()) {
      std::string result = ScoresPoints(variant) ? PointsResultText(record_) : "";
      if (result.empty()) result = ResultText(variant, record_.result());
      WriteTag("Result", result == "1/2-1/2" ? "Draw" : result);
    }
    for (const Tag& held : record_.tags()) {
      const Tag tag = ToPgn4(held, record_);
      if (!EqualsIgnoreCase(tag.name, kRulesTag)) WriteTag(tag.name, tag.value);
    }
  }

  void WritePlayers() {
    for (const Seat seat : kSeats) {
      const std::string& name = record_.players()[seat];
      if (name.empty() && is_pgn4()) continue;
      WriteTag(SeatName(record_.variant(), seat), name.empty() ? "?" : name);
    }
  }

  void WriteTag(std::string_view name, std::string_view value) {
    text_ += absl::StrFormat("[%s \"%s\"]\n", std::string(name), EscapeTagValue(value));
  }

  // Writes the move of `first` and all that follows it.
  void WriteLine(Game game, NodeId first, bool is_variation) {
    Numbering numbering = {.is_variation = is_variation};
    for (NodeId node = first;; node = record_.children(node).front()) {
      BeginTurn(game, game.round(), numbering);
      // The variations of a line's first move belong to the line that it branches from.
      const std::span<const NodeId> siblings = record_.children(record_.parent(node));
      const bool has_variations = siblings.size() > 1 && siblings.front() == node;
      const std::optional<Game> before =
          has_variations ? std::optional(game.WithoutHistory()) : std::nullopt;
      const size_t earlier_losses = game.eliminations().size();
      const Seat mover = game.turn();
      node = WriteMove(game, node);
      if (before) WriteVariations(*before, siblings.subspan(1));
      if (is_pgn4()) WriteStalemates(game, earlier_losses, mover, numbering);
      if (record_.children(node).empty()) break;
    }
    if (const std::string_view mark = is_pgn4() ? StuckMark(game) : ""; !mark.empty()) {
      BeginTurn(game, game.round(), numbering);
      WriteWord(mark);
    }
  }

  void BeginTurn(const Game& game, int round, Numbering& numbering) {
    if (round != numbering.round) {
      if (!numbering.is_variation && !text_.ends_with('\n')) text_ += '\n';
      WriteWord(MoveNumber(game, round, numbering.is_variation && numbering.round == 0));
      numbering.round = round;
    } else if (is_pgn4()) {
      WriteWord("..");
    }
  }

  // Each has its turn, after that of `last`, though the game has passed over it.
  void WriteStalemates(const Game& game, size_t earlier_losses, Seat last, Numbering& numbering) {
    for (const Elimination& loss : game.eliminations().subspan(earlier_losses)) {
      if (loss.cause != EliminationCause::kStalemate) continue;
      BeginTurn(game, numbering.round + (loss.seat < last ? 1 : 0), numbering);
      WriteWord("S");
      last = loss.seat;
    }
  }

  void WriteVariations(const Game& game, std::span<const NodeId> first_nodes) {
    for (const NodeId node : first_nodes) {
      WriteWord("(");
      WriteLine(game, node, /*is_variation=*/true);
      text_ += is_pgn4() ? " )" : ")";
    }
  }

  std::string MoveNumber(const Game& game, int round, bool opens_variation) const {
    const std::string number = std::to_string(round);
    const Seat turn = game.turn();
    if (is_pgn4()) {
      if (!opens_variation) return number + '.';
      return turn == 0 ? number + ".." : " ..";
    }
    const bool opens_round = turn == 0 || turn == *game.Status().alive.begin();
    return number + (opens_round ? "." : "...");
  }

  // Gives the last node that it wrote, for PGN4 joins a resignation to the zombie's first move.
  NodeId WriteMove(Game& game, NodeId node) {
    const Seat mover = game.turn();
    WriteWord(Braced(record_.notes(node).comment_before, format_));
    std::string word = PlayAndDescribe(game, record_.move(node), format_);
    if (is_pgn4() && record_.move(node) == Move::Resign()) {
      word = record_.notes(node).lost_on_time ? "T" : "R";
      if (game.turn() == mover && CanJoinTheNext(node)) {
        node = record_.children(node).front();
        word = PlayAndDescribe(game, record_.move(node), format_) + word;
      }
    }
    WriteWord(word);
    text_ += NotesText(record_.notes(node), format_);
    return node;
  }

  bool CanJoinTheNext(NodeId node) const {
    return record_.children(node).size() == 1 && NotesText(record_.notes(node), format_).empty();
  }

  void WriteWord(std::string_view word) {
    if (word.empty()) return;
    if (!text_.ends_with('\n') && !text_.ends_with('(')) text_ += ' ';
    text_ += word;
  }

  const GameRecord& record_;
  RecordFormat format_;
  std::string text_;
};

}  // namespace

std::string WritePgn(const GameRecord& record) {
  return RecordWriter(record, RecordFormat::kPgn).Write();
}

absl::StatusOr<std::string> WritePgn4(const GameRecord& record) {
  if (!UsesFen4(record.variant())) {
    return absl::InvalidArgumentError(
        absl::StrFormat("PGN4 holds only 4pc-teams and 4pc-ffa, not %s; use PGN",
                        std::string(VariantName(record.variant()))));
  }
  return RecordWriter(record, RecordFormat::kPgn4).Write();
}

}  // namespace quatro
