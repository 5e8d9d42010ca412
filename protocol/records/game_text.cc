#include "protocol/records/game_text.h"

#include <utility>

#include "engine/text.h"
#include "protocol/records/movetext.h"

namespace quatro {
namespace {

// Tags are looked up one by one, so a limit keeps the time in step with the text.
constexpr size_t kMaxTags = 256;

// PGN4 has no result after its moves, so a game may end only by the start of the next.
bool AtNextGame(const GameText& game, int depth, Lexer lexer) {
  const int line_breaks = lexer.line_breaks_before();
  if (!lexer.AtTag()) {
    return game.has_moves && game.tags.empty() && depth == 0 && line_breaks > 0 &&
           lexer.rest().starts_with("1.") && lexer.Next().text == "1.";
  }
  if (game.has_moves) return true;
  const Token tag = lexer.Next();
  return FindTagLine(game.tags, tag.text) != nullptr &&
         (line_breaks > 1 || EqualsIgnoreCase(tag.text, game.tags.front().tag.name));
}

void AddTag(const Token& token, GameText& game) {
  if (game.tags.size() == kMaxTags) {
    game.tokens.push_back({.text = "a game may have at most 256 tags", .line = token.line});
    return;
  }
  game.tags.push_back({{std::string(token.text), UnescapeTagValue(token.value)}, token.line});
}

}  // namespace

GameText TakeGameText(Lexer& lexer) {
  GameText game;
  int depth = 0;
  while (lexer.SkipSpace() && !AtNextGame(game, depth, lexer)) {
    const Token token = lexer.Next();
    if (token.kind == TokenKind::kTag) {
      AddTag(token, game);
    } else if (token.kind == TokenKind::kNumber) {
      game.has_pgn4_dots |= token.text == "..";
    } else {
      game.tokens.push_back(token);
    }
    game.has_moves |= token.kind == TokenKind::kMove;
    if (token.kind == TokenKind::kOpen) ++depth;
    if (token.kind == TokenKind::kClose) --depth;
    if (token.kind == TokenKind::kResult && depth <= 0) break;
  }
  return game;
}

absl::StatusOr<GameRecord> ReadGame(const GameText& text, Variant preferred) {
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
