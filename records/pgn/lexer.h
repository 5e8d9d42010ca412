#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quatro {

enum class TokenKind : uint8_t {
  kTag,       // `text` is its name.
  kNumber,    // A move number with its dots, dots alone, or "e.p.": all that says nothing.
  kMove,      // Any word that is nothing else.
  kNullMove,  // "--" and the like.
  kNag,       // "$14", "?!" or "±".
  kComment,   // `text` is without the braces.
  kOpen,
  kClose,
  kResult,
  kFault,  // `text` says what is wrong.
};

struct Token {
  TokenKind kind = TokenKind::kFault;
  std::string_view text;
  std::string_view value;  // A tag's, still escaped.
  int line = 0;
};

// Cuts decoded PGN or PGN4 into tokens. A comment or a tag that is left open ends before the next
// line that starts with a tag or a first move, so that it cannot swallow a game. Copy a lexer to
// look ahead.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : rest_(text) {}

  // Goes on in `text`, which starts with a copy of rest().
  void MoveTo(std::string_view text) { rest_ = text; }

  // Goes to the next token, past lines that start with "%". False at the end of the text.
  bool SkipSpace();

  // All of these are for the place where SkipSpace() stopped.
  std::string_view rest() const { return rest_; }
  int line() const { return line_; }
  int line_breaks_before() const { return line_ - last_token_line_; }
  bool AtTag() const;
  Token Next();
  std::string_view TakeLine();

 private:
  std::string_view Take(size_t size);
  Token TakeTag();
  Token TakeComment();
  Token TakeWord();
  Token TakeMoveOrResult();

  std::string_view rest_;
  int line_ = 1;
  int last_token_line_ = 0;
};

// Whether a text starts with a line of moves, even a mistyped one, rather than with prose.
bool StartsWithMoves(std::string_view text);

// A tag's value between its quotes, and back.
std::string EscapeTagValue(std::string_view value);
std::string UnescapeTagValue(std::string_view value);

}  // namespace quatro
