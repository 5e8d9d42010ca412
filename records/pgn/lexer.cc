#include "records/pgn/lexer.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/text.h"
#include "engine/notation/written_move.h"
#include "records/glyphs.h"
#include "records/notation.h"
#include "records/tags.h"

namespace quatro {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kSpace = " \t\n\v\f";
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kWordEnds = " \t\n\v\f{}()[;.$!?*";

// The first place from `start` on that holds none of `characters`, or the end.
size_t Past(std::string_view text, std::string_view characters, size_t start = 0) {
  return std::min(text.find_first_not_of(characters, start), text.size());
}

size_t PastName(std::string_view text, size_t start) {
  while (start < text.size() && (absl::ascii_isalnum(text[start]) || text[start] == '_')) ++start;
  return start;
}

// Where a value without quotes ends: at the bracket that closes its tag, or else at the line's end.
size_t UnquotedEnd(std::string_view text, size_t value) {
  constexpr int kMostOpen = 4;  // Or each of many stray brackets would cost a pass over the line.
  size_t at = value;
  for (int open = 1; open <= kMostOpen && at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '[') ++open;
    if (text[at] == ']' && --open == 0) break;
  }
  return at;
}

bool StartsTag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const size_t name = Past(text, " \t", 1);
  const size_t name_end = PastName(text, name);
  const size_t value = Past(text, " \t", name_end);
  if (name_end == name || value == text.size()) return false;
  if (text[value] == '"') return true;
  // Without quotes it needs its "]", or a stray "[" before a move would start the next game.
  return value > name_end && absl::ascii_isupper(text[name]) &&
         text.substr(UnquotedEnd(text, value)).starts_with(']');
}

bool NextLineStartsGame(std::string_view text, size_t line_break) {
  const std::string_view line = text.substr(Past(text, " \t", line_break + 1));
  return StartsTag(line) || (line.starts_with("1.") && StartsWithMoves(line));
}

enum class MoveForm : uint8_t { kNone, kShort, kTwoSquares };

MoveForm FormOf(std::string_view word) {
  const std::vector<WrittenMove> readings =
      ScanMove(WithHyphens(word.substr(0, word.find_last_not_of("+#!?") + 1)));
  if (readings.empty()) return MoveForm::kNone;
  return readings[0].is_short() ? MoveForm::kShort : MoveForm::kTwoSquares;
}

// A comment may hold an opening brace. But after a move, that is the next comment's.
bool EndsWithMove(std::string_view text) {
  const std::vector<std::string_view> words =
      SplitWords(text.substr(text.size() - std::min<size_t>(text.size(), 64)));
  const auto last =
      std::find_if(words.rbegin(), words.rend(), [](auto word) { return !ParseNag(word); });
  return last != words.rend() && FormOf(last->substr(last->rfind('.') + 1)) != MoveForm::kNone;
}

// Where a tag's value ends: at the bracket, or at the line break after which it cannot go on.
// A quote ends the value only before a bracket, since people leave those inside it unescaped.
size_t TagEnd(std::string_view text, size_t value) {
  if (text[value] != '"') return UnquotedEnd(text, value);
  for (size_t at = value + 1; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      const size_t next = Past(text, " \t", at + 1);
      if (text.substr(next).starts_with(']')) return next;
    } else if (text[at] == '\n' && NextLineStartsGame(text, at)) {
      return at;
    }
  }
  return text.size();
}

// Where a comment ends: at its brace, or if it was left open, before the next comment or game.
size_t CommentEnd(std::string_view text) {
  const size_t brace = text.find_first_of("{}", 1);
  if (brace != kNowhere && text[brace] == '}') return brace;
  size_t at = text.find_first_of("{}\n", 1);
  for (; at != kNowhere && text[at] != '}'; at = text.find_first_of("{}\n", at + 1)) {
    if (text[at] == '{' ? EndsWithMove(text.substr(1, at - 1)) : NextLineStartsGame(text, at))
      break;
  }
  return std::min(at, text.size());
}

size_t PastDots(std::string_view text, size_t start) {
  constexpr std::string_view kEllipsis = "…";
  start = Past(text, ".", start);
  return text.substr(start).starts_with(kEllipsis) ? start + kEllipsis.size() : start;
}

// Castling is sometimes typed with zeros.
bool IsResult(std::string_view word) {
  constexpr std::string_view kShares = "015½⅓¼⅙";
  if (word.empty() || kShares.find(word[0]) == kNowhere) return false;
  const std::string plain = WithHyphens(word);
  return plain.find_first_of("-:") != kNowhere && plain[0] != '-' &&
         Past(plain, "0123456./-:½⅓¼⅙") == plain.size() && plain != "0-0" && plain != "0-0-0";
}

// The length of "e.p." at the start of a text, or 0.
size_t EnPassantMarkSize(std::string_view text) {
  for (const std::string_view mark : {"e.p.", "e. p.", "e.p"}) {
    if (EqualsIgnoreCase(text.substr(0, mark.size()), mark)) return mark.size();
  }
  return 0;
}

}  // namespace

bool Lexer::SkipSpace() {
  while (true) {
    Take(Past(rest_, kSpace));
    if (!rest_.starts_with('%') || line_breaks_before() == 0) return !rest_.empty();
    Take(rest_.find('\n'));
  }
}

bool Lexer::AtTag() const { return StartsTag(rest_); }

Token Lexer::Next() {
  const int first_line = line_;
  Token token;
  if (AtTag()) {
    token = TakeTag();
  } else if (rest_.starts_with('{') || rest_.starts_with(';')) {
    token = TakeComment();
  } else {
    token = TakeWord();
  }
  token.line = first_line;
  last_token_line_ = line_;
  return token;
}

std::string_view Lexer::TakeLine() {
  last_token_line_ = line_;
  return Trim(Take(rest_.find('\n')));
}

std::string_view Lexer::Take(size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  line_ += static_cast<int>(std::ranges::count(taken, '\n'));
  return taken;
}

Token Lexer::TakeTag() {
  Take(Past(rest_, " \t", 1));
  const std::string_view name = Take(PastName(rest_, 0));
  const std::string_view value = Take(TagEnd(rest_, Past(rest_, " \t")));
  if (!rest_.starts_with(']')) return {TokenKind::kFault, "a tag is not closed with \"]"};
  Take(1);
  return {TokenKind::kTag, name, Unquoted(Trim(value))};
}

Token Lexer::TakeComment() {
  if (rest_.starts_with(';')) return {TokenKind::kComment, TakeLine().substr(1)};
  const std::string_view text = Take(CommentEnd(rest_)).substr(1);
  if (!rest_.starts_with('}')) return {TokenKind::kFault, "a comment is not closed with }"};
  Take(1);
  return {TokenKind::kComment, text};
}

Token Lexer::TakeWord() {
  switch (rest_.front()) {
    case '(':
      return {TokenKind::kOpen, Take(1)};
    case ')':
      return {TokenKind::kClose, Take(1)};
    case '*':
      return {TokenKind::kResult, Take(1)};
    case '$':
      return {TokenKind::kNag, Take(Past(rest_, kDigits, 1))};
    case '!':
    case '?':
      return {TokenKind::kNag, Take(Past(rest_, "!?"))};
    default:
      break;
  }
  if (const size_t mark = EnPassantMarkSize(rest_)) return {TokenKind::kNumber, Take(mark)};
  if (rest_.starts_with("0.5") || rest_.starts_with("0.25")) {
    return {TokenKind::kResult, Take(rest_.find_first_of(" \t\n{()"))};
  }
  const size_t digits = Past(rest_, kDigits);
  const size_t dots_end = PastDots(rest_, digits);
  if (dots_end > digits) return {TokenKind::kNumber, Take(dots_end)};
  return TakeMoveOrResult();
}

Token Lexer::TakeMoveOrResult() {
  std::string_view word = rest_.substr(0, rest_.find_first_of(kWordEnds, 1));
  if (word.size() > 1 && EnPassantMarkSize(rest_.substr(word.size() - 1)) > 0)
    word.remove_suffix(1);
  const size_t glyph = FinalGlyphSize(word);
  if (glyph == word.size()) return {TokenKind::kNag, Take(glyph)};
  word = Take(word.size() - glyph);
  if (IsOneOf(word, {"--", "–", "—", "0000", "Z0", "@@@@", "null", "pass"})) {
    return {TokenKind::kNullMove, word};
  }
  if (Past(word, kDigits) == word.size() || EqualsIgnoreCase(word, "ep")) {
    return {TokenKind::kNumber, word};
  }
  return {IsResult(word) ? TokenKind::kResult : TokenKind::kMove, word};
}

bool StartsWithMoves(std::string_view text) {
  constexpr size_t kEnough = 120;
  text = text.substr(0, kEnough);
  const size_t first = Past(text, "0123456789. \t\n");
  const bool numbered = text.substr(0, first).find('.') != kNowhere;
  if (numbered && text.substr(first).starts_with('{')) return true;
  text = text.substr(first, text.find_first_of("{;\n", first) - first);
  int words = 0;
  int moves = 0;
  bool has_result = false;
  for (Lexer lexer(text); lexer.SkipSpace() && !lexer.AtTag();) {
    const Token token = lexer.Next();
    has_result = token.kind == TokenKind::kResult;
    if (token.kind != TokenKind::kMove) continue;
    const MoveForm form = FormOf(token.text);
    const bool has_rank = token.text.find_first_of(kDigits) != kNowhere;
    const bool is_board = token.text.find_first_of(",/") != kNowhere;
    if (++words == 1 && (form == MoveForm::kTwoSquares || (numbered && has_rank && !is_board))) {
      return true;
    }
    if (form != MoveForm::kNone) moves += form == MoveForm::kTwoSquares ? 2 : 1;
  }
  // Half of the words with two squares, or all with one.
  return (numbered && has_result) || (words > 0 && moves >= words && (words > 1 || has_result));
}

std::string EscapeTagValue(std::string_view value) {
  return absl::StrReplaceAll(std::string(value),
                             {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\r", "\\r"}});
}

std::string UnescapeTagValue(std::string_view value) {
  return absl::StrReplaceAll(std::string(value),
                             {{"\\\\", "\\"}, {"\\\"", "\""}, {"\\n", "\n"}, {"\\r", "\r"}});
}

}  // namespace quatro
