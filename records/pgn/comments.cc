#include "records/pgn/comments.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "base/words.h"
#include "records/glyphs.h"

namespace quatro {
namespace {

constexpr std::string_view kLostOnTime = "timeout";

void AppendWord(std::string_view word, std::string& text) {
  if (!text.empty()) text += ' ';
  text += word;
}

std::string ScoreAndDepth(const MoveStats& stats) {
  std::string text;
  if (stats.mate) {
    text = absl::StrFormat("%cM%d", *stats.mate < 0 ? '-' : '+', std::abs(int64_t{*stats.mate}));
  } else if (stats.centipawns) {
    text = absl::StrFormat("%+.2f", *stats.centipawns / 100.0);
  }
  if (stats.depth) text += absl::StrFormat("/%d", *stats.depth);
  return text;
}

std::string Facts(const MoveNotes& notes, RecordFormat format) {
  std::string text = ScoreAndDepth(notes.stats);
  if (const std::optional<Milliseconds> time = notes.stats.time) {
    AppendWord(absl::StrFormat("%.3fs", std::chrono::duration<double>(*time).count()), text);
  }
  if (format == RecordFormat::kPgn4) {
    for (const int nag : notes.nags) AppendWord(absl::StrFormat("$%d", nag), text);
  } else if (notes.lost_on_time) {
    AppendWord(kLostOnTime, text);
  }
  return text;
}

std::optional<int> ParseCount(std::string_view digits) {
  const std::optional<int64_t> count = ParseInteger(digits);
  if (!count || digits.starts_with('-') || *count > std::numeric_limits<int>::max()) {
    return std::nullopt;
  }
  return static_cast<int>(*count);
}

// "0.31" with two decimals is 31.
std::optional<int> ParseDecimal(std::string_view text, size_t decimals) {
  if (text.size() < decimals + 2 || text[text.size() - decimals - 1] != '.') return std::nullopt;
  return ParseCount(std::string(text).erase(text.size() - decimals - 1, 1));
}

bool ReadScore(std::string_view text, MoveStats& stats) {
  if (!text.starts_with('+') && !text.starts_with('-')) return false;
  const bool is_mate = text.substr(1).starts_with('m');
  const std::optional<int> size =
      is_mate ? ParseCount(text.substr(2)) : ParseDecimal(text.substr(1), 2);
  if (!size) return false;
  (is_mate ? stats.mate : stats.centipawns) = text.front() == '-' ? -*size : *size;
  return true;
}

// `word` is in lower case.
bool ReadFact(std::string_view word, MoveNotes& notes) {
  if (word == kLostOnTime) {
    notes.lost_on_time = true;
    return true;
  }
  if (word.starts_with('$')) {
    const std::optional<int> nag = ParseNag(word);
    if (nag) notes.nags.push_back(*nag);
    return nag.has_value();
  }
  if (word.ends_with('s')) {
    const std::optional<int> time = ParseDecimal(word.substr(0, word.size() - 1), 3);
    if (time) notes.stats.time = Milliseconds(*time);
    return time.has_value();
  }
  const size_t slash = word.find('/');
  if (slash == std::string_view::npos) return ReadScore(word, notes.stats);
  notes.stats.depth = ParseCount(word.substr(slash + 1));
  return notes.stats.depth && (slash == 0 || ReadScore(word.substr(0, slash), notes.stats));
}

// Changes nothing unless every word before the first comma is a fact.
bool ReadFacts(std::string_view comment, MoveNotes& notes) {
  Words words(comment.substr(0, comment.find(',')));
  if (words.empty()) return false;
  MoveNotes read = notes;
  while (!words.empty()) {
    if (!ReadFact(ToLower(words.Take()), read)) return false;
  }
  notes = std::move(read);
  return true;
}

}  // namespace

std::string Braced(std::string_view text, RecordFormat format) {
  std::string line;
  AppendComment(text, line);
  if (line.empty()) return line;
  // Neither format can escape a brace.
  std::ranges::replace(line, '{', '(');
  std::ranges::replace(line, '}', ')');
  return format == RecordFormat::kPgn4 ? "{ " + line + " }" : '{' + line + '}';
}

std::string NotesText(const MoveNotes& notes, RecordFormat format) {
  std::string text;
  if (format == RecordFormat::kPgn) {
    for (const int nag : notes.nags) text += absl::StrFormat(" $%d", nag);
  }
  std::string comment = Facts(notes, format);
  if (MoveNotes unused; comment.empty() && ReadFacts(notes.comment, unused)) {
    text += " {}";  // Keeps free text that looks like facts from being read as them.
  }
  if (!comment.empty() && !Trim(notes.comment).empty()) comment += ", ";
  comment = Braced(comment + notes.comment, format);
  return comment.empty() ? text : text + ' ' + comment;
}

void AppendComment(std::string_view text, std::string& comment) {
  for (Words words(text); !words.empty();) AppendWord(words.Take(), comment);
}

void ReadFirstComment(std::string_view text, MoveNotes& notes) {
  if (ReadFacts(text, notes)) {
    const size_t comma = text.find(',');
    text = comma == std::string_view::npos ? "" : text.substr(comma + 1);
  }
  AppendComment(text, notes.comment);
}

}  // namespace quatro
