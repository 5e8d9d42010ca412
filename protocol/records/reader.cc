#include "protocol/records/reader.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/text.h"
#include "protocol/records/comments.h"
#include "protocol/records/decode.h"
#include "protocol/records/game_text.h"
#include "protocol/records/lexer.h"
#include "protocol/records/tags.h"

namespace quatro {
namespace {

constexpr int kSlashesInBoard = kBoardSize - 1;

int CountSlashes(std::string_view text) { return static_cast<int>(std::ranges::count(text, '/')); }

// True if the first word, past any move number, names two squares.
bool StartsWithMove(std::string_view text) {
  text = text.substr(0, 32);
  text.remove_prefix(std::min(text.find_first_not_of("0123456789. \t\n"), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(" \t\n{(."));
  int squares = 0;
  for (size_t at = 0; at < word.size(); ++at) {
    if (Square::Parse(word.substr(at, 2)) && at + 1 < word.size()) ++squares;
  }
  return squares == 2 && word.find_first_of(",/") == std::string_view::npos;
}

// A position copied from a session with the engine keeps the words before it.
std::string_view WithoutCommand(std::string_view line) {
  for (const std::string_view word : {"position ", "fen "}) {
    if (EqualsIgnoreCase(line.substr(0, word.size()), word)) line = Trim(line.substr(word.size()));
  }
  return line;
}

class RecordsReader {
 public:
  RecordsReader(std::string_view text, Variant preferred) : lexer_(text), preferred_(preferred) {}

  std::vector<absl::StatusOr<GameRecord>> ReadAll() && {
    while (lexer_.SkipSpace()) {
      const char first = lexer_.rest().front();
      if (lexer_.AtTag() || StartsWithMove(lexer_.rest())) {
        ReadOneGame();
      } else if (first == '{') {
        loose_comment_ = lexer_.Next();
      } else if (first == '#' || first == ';') {
        lexer_.TakeLine();
      } else {
        ReadLooseLine();
      }
    }
    if (!after_tags_) ReportStrayText();
    if (records_.empty()) {
      records_.emplace_back(absl::InvalidArgumentError("the text holds no game and no position"));
    }
    return std::move(records_);
  }

 private:
  void ReadOneGame() {
    after_tags_ = lexer_.AtTag();
    if (after_tags_) stray_text_.reset();  // Titles and mail headers stand before tags.
    ReportStrayText();
    GameText text = TakeGameText(lexer_);
    if (loose_comment_ && !after_tags_) text.tokens.insert(text.tokens.begin(), *loose_comment_);
    loose_comment_.reset();
    Add("game", ReadGame(text, preferred_));
  }

  void ReadLooseLine() {
    const int line = lexer_.line();
    const std::string text = TakePositionText();
    if (IsFen4(text) || CountSlashes(text) >= kSlashesInBoard / 2) {
      ReportStrayText();
      after_tags_ = false;
      Add("position", ReadPositionRecord(text, line));
    } else if (!stray_text_) {
      stray_text_ = absl::InvalidArgumentError(
          absl::StrFormat("line %d: %s is neither a position nor a game", line, Quoted(text)));
    }
  }

  // Takes a line, and the lines that carry on a board that it leaves open.
  std::string TakePositionText() {
    std::string text(WithoutCommand(lexer_.TakeLine()));
    int slashes = CountSlashes(text);
    if (slashes == 0 && !IsFen4(text)) return text;
    for (Lexer ahead = lexer_; ahead.SkipSpace() && !ahead.AtTag(); lexer_ = ahead) {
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
    const size_t comment = text.find_first_of(";#");
    const absl::StatusOr<Game> game = ReadPosition(text.substr(0, comment), preferred_);
    if (!game.ok()) {
      return absl::InvalidArgumentError(
          absl::StrFormat("line %d: %s", line, game.status().message()));
    }
    GameRecord record(*game);
    if (comment != std::string_view::npos) {
      AppendComment(text.substr(comment + 1), record.notes(GameRecord::kRoot).comment);
    }
    return record;
  }

  void Add(const char* noun, absl::StatusOr<GameRecord> record) {
    if (!record.ok()) {
      record = absl::InvalidArgumentError(
          absl::StrFormat("%s %d, %s", noun, records_.size() + 1, record.status().message()));
    }
    records_.push_back(std::move(record));
  }

  void ReportStrayText() {
    if (stray_text_) records_.emplace_back(*std::exchange(stray_text_, std::nullopt));
  }

  Lexer lexer_;
  Variant preferred_;
  std::vector<absl::StatusOr<GameRecord>> records_;
  std::optional<absl::Status> stray_text_;  // One error for each run of lines that mean nothing.
  std::optional<Token> loose_comment_;      // May open a game that has no tags.
  bool after_tags_ = false;                 // The last entry was a game with tags.
};

}  // namespace

std::vector<absl::StatusOr<GameRecord>> ReadRecords(std::string_view bytes, Variant preferred) {
  const std::string text = DecodeText(bytes);
  return RecordsReader(text, preferred).ReadAll();
}

absl::StatusOr<std::vector<absl::StatusOr<GameRecord>>> ReadRecordFile(const std::string& path,
                                                                       Variant preferred) {
  const absl::StatusOr<std::string> text = ReadTextFile(path);
  if (!text.ok()) return text.status();
  return RecordsReader(*text, preferred).ReadAll();
}

}  // namespace quatro
