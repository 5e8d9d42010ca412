#include "records/reader.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <set>
#include <utility>

#include "absl/strings/str_join.h"
#include "base/decode.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "base/words.h"
#include "engine/notation/fen_fields.h"
#include "records/pgn/game_text.h"
#include "records/pgn/lexer.h"
#include "records/pgn/position_line.h"
#include "records/pgn/text_window.h"
#include "records/starts.h"

namespace quatro {
namespace {

constexpr int kSlashesInBoard = kBoardSize - 1;
constexpr size_t kMostSpoiltLines = 10;
constexpr const char* kSaveAsUtf8 = "save the file as UTF-8";

int CountSlashes(std::string_view text) { return static_cast<int>(std::ranges::count(text, '/')); }

// A position copied from a session with the engine keeps the words before it.
std::string_view WithoutCommand(std::string_view line) {
  Words words(line);
  for (const std::string_view word : {"position", "fen"}) {
    if (EqualsIgnoreCase(words.Peek(), word)) words.Take();
  }
  return words.rest();
}

// A game or a position that is too mangled to be told for one must not be dropped as a title.
bool MayBeTitle(std::string_view line) {
  return !line.starts_with("1.") && std::ranges::count(Words(line).Peek(), ',') < 2;
}

std::vector<absl::StatusOr<GameRecord>> ReadAll(RecordReader reader) {
  std::vector<absl::StatusOr<GameRecord>> records;
  while (auto record = reader.Next()) records.push_back(*std::move(record));
  return records;
}

}  // namespace

class RecordReader::State {
 public:
  State(absl::StatusOr<TextSource> source, const AssumedRules& assumed) : assumed_(assumed) {
    if (source.ok()) {
      window_.emplace(*std::move(source));
    } else {
      ready_.emplace_back(source.status());
    }
  }

  std::optional<absl::StatusOr<GameRecord>> Next() {
    while (ready_.empty() && window_) {
      if (const absl::Status status = Step(); !status.ok()) {
        ready_ = {status};
        window_.reset();
      }
    }
    if (ready_.empty()) return std::nullopt;
    absl::StatusOr<GameRecord> record = std::move(ready_.front());
    ready_.pop_front();
    const std::string error(record.status().message());
    if (error.find(kReplacementCharacter) == std::string::npos) return record;
    return Refusal("%s; %s", error, kSaveAsUtf8);
  }

  std::optional<std::string> EncodingWarning() const {
    if (spoilt_lines_.empty()) return std::nullopt;
    return absl::StrFormat("%s %s%s: bytes that are not UTF-8 are read as %s; %s",
                           spoilt_lines_.size() == 1 ? "line" : "lines",
                           absl::StrJoin(spoilt_lines_, ", "),
                           spoilt_lines_.size() == kMostSpoiltLines ? " and perhaps more" : "",
                           kReplacementCharacter, kSaveAsUtf8);
  }

 private:
  Lexer& lexer() { return window_->lexer(); }

  // Reads a game, a position or a line. After an error nothing more can be read.
  absl::Status Step() {
    RETURN_IF_ERROR(window_->Advance());
    const Lexer start = lexer();
    const bool has_more = lexer().SkipSpace();
    if (has_more) ReadPart();
    NoteSpoiltLines(start);
    RETURN_IF_ERROR(window_->CheckStep());
    if (count_ > kMaxRecordsInFile) {
      return Refusal("a file may have at most %d games and positions", kMaxRecordsInFile);
    }
    if (has_more) return absl::OkStatus();
    window_.reset();
    if (!after_tags_) ReportStrayText();
    return count_ > 0 ? absl::OkStatus() : Refusal("the text holds no game and no position");
  }

  void NoteSpoiltLines(const Lexer& start) {
    const std::string_view text =
        start.rest().substr(0, start.rest().size() - lexer().rest().size());
    int line = start.line();
    for (size_t from = 0; spoilt_lines_.size() < kMostSpoiltLines;) {
      const size_t at = text.find(kReplacementCharacter, from);
      if (at == std::string_view::npos) return;
      line += static_cast<int>(std::ranges::count(text.substr(from, at - from), '\n'));
      spoilt_lines_.insert(line);
      from = at + 1;
    }
  }

  void ReadPart() {
    const char first = lexer().rest().front();
    if (lexer().AtTag() || StartsWithMoves(lexer().rest())) {
      ReadOneGame();
    } else if (first == '{') {
      loose_comment_ = lexer().Next();
      loose_comment_->text = loose_comment_text_ = loose_comment_->text;
    } else if (first == '#' || first == ';') {
      lexer().TakeLine();
    } else {
      ReadLooseLine();
    }
  }

  void ReadOneGame() {
    after_tags_ = lexer().AtTag();
    if (after_tags_) stray_text_.reset();  // Titles and mail headers stand before tags.
    BeginEntry();
    GameText text = TakeGameText(lexer());
    if (loose_comment_ && !after_tags_) text.tokens.insert(text.tokens.begin(), *loose_comment_);
    loose_comment_.reset();
    Add("game", ReadGame(text, assumed_));
  }

  void ReadLooseLine() {
    const int line = lexer().line();
    const std::string text = TakePositionText();
    const absl::Status address = RefuseWebAddress(text);
    if (address.ok() && (IsFen4(text) || CountSlashes(text) >= kSlashesInBoard / 2)) {
      BeginEntry();
      after_tags_ = false;
      Add("position", ReadPositionRecord(text, line));
      return;
    }
    if (text.find("\"]") != std::string::npos) {  // Skipped, it might change the game after it.
      Add("game", Refusal("line %d: %s is a damaged tag", line, Quoted(text)));
      return;
    }
    in_title_ = in_title_ && MayBeTitle(text);
    if (stray_text_) return;
    stray_text_ = address.ok()
                      ? Refusal("line %d: %s is neither a position nor a game", line, Quoted(text))
                      : Refusal("line %d: %s", line, address.message());
  }

  void BeginEntry() {
    if (std::exchange(in_title_, false)) stray_text_.reset();
    ReportStrayText();
  }

  // Takes a line, and the lines that carry on a board that it leaves open.
  std::string TakePositionText() {
    std::string text(WithoutCommand(lexer().TakeLine()));
    int slashes = CountSlashes(text);
    if ((slashes == 0 && !IsFen4(text)) || !RefuseWebAddress(text).ok()) return text;
    for (Lexer ahead = lexer(); ahead.SkipSpace() && !ahead.AtTag(); lexer() = ahead) {
      const std::string_view next = ahead.TakeLine();
      const bool is_open = text.ends_with('/') || text.ends_with(',') || next.starts_with('/') ||
                           (slashes == 0 && text.ends_with('-'));
      slashes += CountSlashes(next);
      if (!is_open || slashes > kSlashesInBoard || IsFen4(next)) break;
      text += next;
    }
    return text;
  }

  absl::StatusOr<GameRecord> ReadPositionRecord(std::string_view text, int line) const {
    absl::StatusOr<GameRecord> record = ReadPositionLine(text, assumed_);
    if (record.ok()) return record;
    return Refusal("line %d: %s", line, record.status().message());
  }

  void Add(const char* noun, absl::StatusOr<GameRecord> record) {
    ++count_;
    if (!record.ok()) record = Refusal("%s %d, %s", noun, count_, record.status().message());
    ready_.push_back(std::move(record));
  }

  void ReportStrayText() {
    if (!stray_text_) return;
    ++count_;
    ready_.emplace_back(*std::exchange(stray_text_, std::nullopt));
  }

  std::optional<TextWindow> window_;  // Until the end.
  AssumedRules assumed_;
  std::deque<absl::StatusOr<GameRecord>> ready_;
  int count_ = 0;
  std::optional<absl::Status> stray_text_;  // One error for each run of lines that mean nothing.
  std::optional<Token> loose_comment_;      // May open a game that has no tags.
  std::string loose_comment_text_;          // A copy, since the window moves on.
  std::set<int> spoilt_lines_;
  bool in_title_ = true;
  bool after_tags_ = false;  // The last entry was a game with tags.
};

absl::StatusOr<RecordReader> RecordReader::Open(const std::string& path, Variant preferred,
                                                const HouseRules& house_rules) {
  ASSIGN_OR_RETURN(TextSource source, TextSource::Open(path, kMaxRecordFileMiB));
  return RecordReader(
      std::make_unique<State>(std::move(source), AssumedRules{preferred, house_rules}));
}

RecordReader::RecordReader(std::string_view bytes, Variant preferred, const HouseRules& house_rules)
    : RecordReader(
          std::make_unique<State>(TextSource::Of(bytes), AssumedRules{preferred, house_rules})) {}

RecordReader::RecordReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
RecordReader::RecordReader(RecordReader&& other) noexcept = default;
RecordReader::~RecordReader() = default;

std::optional<absl::StatusOr<GameRecord>> RecordReader::Next() { return state_->Next(); }

std::optional<std::string> RecordReader::EncodingWarning() const {
  return state_->EncodingWarning();
}

std::vector<absl::StatusOr<GameRecord>> ReadRecords(std::string_view bytes, Variant preferred,
                                                    const HouseRules& house_rules) {
  return ReadAll(RecordReader(bytes, preferred, house_rules));
}

absl::StatusOr<std::vector<absl::StatusOr<GameRecord>>> ReadRecordFile(
    const std::string& path, Variant preferred, const HouseRules& house_rules) {
  ASSIGN_OR_RETURN(RecordReader reader, RecordReader::Open(path, preferred, house_rules));
  return ReadAll(std::move(reader));
}

}  // namespace quatro
