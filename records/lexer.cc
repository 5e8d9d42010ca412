#include "records/lexer.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/text.h"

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

bool StartsTag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const size_t name = Past(text, " \t", 1);
  const size_t name_end = PastName(text, name);
  const size_t value = Past(text, " \t", name_end);
  if (name_end == name || value == text.size()) return false;
  return text[value] == '"' || (value > name_end && absl::ascii_isupper(text[name]));
}

bool NextLineStartsTag(std::string_view text, size_t line_break) {
  return StartsTag(text.substr(Past(text, " \t", line_break + 1)));
}

// Where a tag's value ends: at the bracket, or at the line break after which it cannot go on.
// A quote ends the value only before a bracket, since people leave those inside it unescaped.
size_t TagEnd(std::string_view text, size_t value) {
  if (text[value] != '"') return std::min(text.find_first_of("]\n", value), text.size());
  for (size_t at = value + 1; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      const size_t next = Past(text, " \t", at + 1);
      if (text.substr(next).starts_with(']')) return next;
    } else if (text[at] == '\n' && NextLineStartsTag(text, at)) {
      return at;
    }
  }
  return text.size();
}

// Where a comment ends: at its brace, or at the line break before the next game's tags.
size_t CommentEnd(std::string_view text) {
  const size_t brace = text.find_first_of("{}", 1);
  if (brace != kNowhere && text[brace] == '}') return brace;
  size_t at = text.find_first_of("}\n");
  while (at != kNowhere && text[at] == '\n' && !NextLineStartsTag(text, at)) {
    at = text.find_first_of("}\n", at + 1);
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
  return word.find('-') != kNowhere && Past(word, "01234/-½") == word.size() && word != "0-0" &&
         word != "0-0-0";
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
  const size_t digits = Past(rest_, kDigits);
  const size_t dots_end = PastDots(rest_, digits);
  if (dots_end > digits) return {TokenKind::kNumber, Take(dots_end)};
  const std::string_view word = Take(rest_.find_first_of(kWordEnds, 1));
  if (word.size() == digits) return {TokenKind::kNumber, word};
  return {IsResult(word) ? TokenKind::kResult : TokenKind::kMove, word};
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
