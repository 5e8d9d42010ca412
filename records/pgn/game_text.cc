#include "records/pgn/game_text.h"

#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "records/limits.h"
#include "records/pgn/movetext.h"

namespace quatro {
namespace {

// Whether the moves start again from "1.". After tags or within a variation, where that may be
// the same round, it takes an empty line or a result before it.
bool AtFirstMove(const GameText& game, int depth, Lexer lexer) {
  const bool has_begun = game.move_count > 0 || game.has_move_number;
  if (!has_begun || !lexer.rest().starts_with("1.")) return false;
  const TokenKind last = game.tokens.empty() ? TokenKind::kMove : game.tokens.back().kind;
  const bool is_ended = last == TokenKind::kResult || last == TokenKind::kFault;
  const bool needs_gap = !is_ended && (depth > 0 || !game.tags.empty());
  if (lexer.line_breaks_before() <= (needs_gap ? 1 : 0) || lexer.Next().text != "1.") return false;
  return !lexer.SkipSpace() || !lexer.rest().starts_with('.');
}

// PGN4 has no result after its moves, so a game may end only by the start of the next.
bool AtNextGame(const GameText& game, int depth, Lexer lexer) {
  const int line_breaks = lexer.line_breaks_before();
  if (!lexer.AtTag()) return AtFirstMove(game, depth, lexer);
  if (game.move_count > 0) return true;
  const Token tag = lexer.Next();
  return FindTagLine(game.tags, tag.text) != nullptr &&
         (line_breaks > 1 || EqualsIgnoreCase(tag.text, game.tags.front().tag.name));
}

absl::Status AddTag(const Token& token, GameText& game) {
  Tag tag = {std::string(token.text), UnescapeTagValue(token.value)};
  if (tag.name.size() + tag.value.size() > kMaxTagKiB << 10) {
    return Refusal("a tag may take at most %d KiB", kMaxTagKiB);
  }
  const bool is_standard = IsStandardTag(tag.name) && FindTagLine(game.tags, tag.name) == nullptr;
  if (!is_standard && ++game.other_tag_count > kMaxTags) {
    return Refusal("a game may have at most %d tags beside the standard ones", kMaxTags);
  }
  game.tags.push_back({std::move(tag), token.line});
  return absl::OkStatus();
}

absl::Status AddToken(const Token& token, GameText& game) {
  if (token.kind == TokenKind::kTag) return AddTag(token, game);
  if (token.kind == TokenKind::kNumber) {
    game.has_move_number = true;
    game.has_pgn4_dots |= token.text == "..";
    return absl::OkStatus();
  }
  if (game.move_count > kMaxMovesInRecord) {
    return Refusal("a game may have at most %d moves, with its variations", kMaxMovesInRecord);
  }
  if (game.tokens.size() == kMaxTokensInRecord) {
    return Refusal("a game may have at most %d moves, comments, glyphs and brackets together",
                   kMaxTokensInRecord);
  }
  game.tokens.push_back(token);
  return absl::OkStatus();
}

RecordFormat FormatOf(const GameText& text, Variant variant) {
  if (!UsesFen4(variant) || FindTagLine(text.tags, kVersionTag) != nullptr)
    return RecordFormat::kPgn;
  const TagLine* named = FindTagLine(text.tags, "Variant");
  const bool is_ours = named != nullptr && ParseVariant(Trim(named->tag.value)).ok();
  return is_ours ? RecordFormat::kPgn : RecordFormat::kPgn4;
}

// `record` has only its start.
absl::Status FillRecord(const GameText& text, GameRecord& record) {
  ASSIGN_OR_RETURN(const Game end, ReadMovetext(text.tokens, record));
  RETURN_IF_ERROR(ApplyTags(text.tags, FormatOf(text, record.variant()), record));
  // Moves that end the game give its result, even if the text does not state it.
  if (!record.result() && !end.moves().empty() && end.Status().state != GameState::kPlaying) {
    record.result() = end.Result();
  }
  return absl::OkStatus();
}

}  // namespace

GameText TakeGameText(Lexer& lexer) {
  GameText game;
  int depth = 0;
  while (lexer.SkipSpace() && !AtNextGame(game, depth, lexer)) {
    const Token token = lexer.Next();
    if (token.kind == TokenKind::kMove) ++game.move_count;
    if (game.excess.ok()) {
      const absl::Status added = AddToken(token, game);
      if (!added.ok()) game.excess = Refusal("line %d: %s", token.line, added.message());
    }
    if (token.kind == TokenKind::kOpen) ++depth;
    if (token.kind == TokenKind::kClose) --depth;
    if (token.kind == TokenKind::kResult && depth <= 0) break;
  }
  return game;
}

absl::StatusOr<GameRecord> ReadGame(const GameText& text, AssumedRules assumed) {
  if (!text.excess.ok()) return text.excess;
  if (text.has_pgn4_dots && !UsesFen4(assumed.variant)) assumed.variant = Variant::k4pcTeams;
  ASSIGN_OR_RETURN(const std::vector<Game> starts, PossibleStarts(text.tags, assumed));

  // If no start fits, the one from which most moves were legal has the error that helps.
  absl::Status error;
  int most_nodes = 0;
  for (const Game& start : starts) {
    GameRecord record(start);
    absl::Status status = FillRecord(text, record);
    if (status.ok()) return record;
    if (record.node_count() > most_nodes) {
      most_nodes = record.node_count();
      error = std::move(status);
    }
  }
  return error;
}

}  // namespace quatro
