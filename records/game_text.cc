#include "records/game_text.h"

#include <utility>

#include "base/refusal.h"
#include "base/text.h"
#include "records/limits.h"
#include "records/movetext.h"

namespace quatro {
namespace {

// PGN4 has no result after its moves, so a game may end only by the start of the next.
bool AtNextGame(const GameText& game, int depth, Lexer lexer) {
  const int line_breaks = lexer.line_breaks_before();
  if (!lexer.AtTag()) {
    return game.move_count > 0 && game.tags.empty() && depth == 0 && line_breaks > 0 &&
           lexer.rest().starts_with("1.") && lexer.Next().text == "1.";
  }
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

absl::StatusOr<GameRecord> ReadGame(const GameText& text, Variant preferred) {
  if (!text.excess.ok()) return text.excess;
  const absl::StatusOr<std::vector<Game>> starts =
      PossibleStarts(text.tags, text.has_pgn4_dots ? Variant::k4pcTeams : preferred);
  if (!starts.ok()) return starts.status();

  // If no start fits, the one from which most moves were legal has the error that helps.
  absl::Status error;
  int most_nodes = 0;
  for (const Game& start : *starts) {
    GameRecord record(start);
    absl::Status status = ReadMovetext(text.tokens, record);
    if (status.ok()) {
      ApplyTags(text.tags, record);
      return record;
    }
    if (record.node_count() > most_nodes) {
      most_nodes = record.node_count();
      error = std::move(status);
    }
  }
  return error;
}

}  // namespace quatro
