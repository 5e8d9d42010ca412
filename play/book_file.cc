#include "play/book_file.h"

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <utility>

#include "base/decode.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/words.h"
#include "records/reader.h"

namespace quatro {
namespace {

absl::Status AddEntry(const Game& game, Book& book) {
  if (game.Status().state != GameState::kPlaying) {
    return Refusal("%s", game.moves().empty()
                             ? "the game is already over"
                             : "the game is over; take only its start, with plies=N");
  }
  book.Add(game);
  return absl::OkStatus();
}

// The record's own house rules may be others, so its moves are tried again.
absl::Status AddRecord(const GameRecord& record, std::optional<int> plies, Book& book) {
  if (record.variant() != book.variant()) {
    return Refusal("it is %s, but the match is %s", std::string(VariantName(record.variant())),
                   std::string(VariantName(book.variant())));
  }
  Game game = record.start();
  const bool is_checked = game.house_rules() == book.house_rules();
  if (!is_checked) {
    ASSIGN_OR_RETURN(game, Game::FromFen(book.variant(), game.start_fen(), book.house_rules()));
  }
  for (const GameRecord::NodeId node : record.MainLine()) {
    if (plies == std::ssize(game.moves())) break;
    const Move move = record.move(node);
    if (!is_checked && !game.IsLegal(move)) {
      return Refusal("%s is not legal under the match's house rules", move.ToString());
    }
    game.Play(move);
  }
  return AddEntry(game, book);
}

absl::Status AddMoveLine(std::string_view line, std::optional<int> plies, Book& book) {
  Words words(line.substr(0, line.find(';')));
  if (words.empty() || words.Peek().starts_with('#')) return absl::OkStatus();
  if (book.size() == kMaxRecordsInFile) {
    return Refusal("a file may have at most %d games and positions", kMaxRecordsInFile);
  }
  Game game(book.variant(), book.house_rules());
  std::optional<Game> cut;
  while (!words.empty()) {
    if (plies == std::ssize(game.moves())) cut = game;
    if (game.moves().size() == kMaxMovesInRecord) {
      return Refusal("a game may have at most %d moves", kMaxMovesInRecord);
    }
    ASSIGN_OR_RETURN(const Move move, game.ParseMove(words.Take()));
    game.Play(move);
  }
  return AddEntry(cut ? *cut : game, book);
}

// After an error the book holds the lines before it.
absl::Status ReadLineBook(const std::string& path, std::optional<int> plies, Book& book) {
  constexpr size_t kBlockSize = 1 << 16;
  ASSIGN_OR_RETURN(TextSource source, TextSource::Open(path, kMaxRecordFileMiB));
  std::string text;
  for (size_t number = 1; !source.at_end();) {
    if (text.size() > kMaxRecordMiB << 20) {
      return Refusal("line %d: a line may take at most %d MiB", number, kMaxRecordMiB);
    }
    RETURN_IF_ERROR(source.Fill(text, 2 * text.size() + kBlockSize));
    if (source.at_end()) text += '\n';
    size_t start = 0;
    for (size_t end = 0; (end = text.find('\n', start)) != std::string::npos; ++number) {
      const std::string_view line = std::string_view(text).substr(start, end - start);
      const absl::Status status = AddMoveLine(line, plies, book);
      if (!status.ok()) return Refusal("line %d: %s", number, status.message());
      start = end + 1;
    }
    text.erase(0, start);
  }
  return absl::OkStatus();
}

absl::Status BookError(const std::string& path, const absl::Status& cause) {
  return Refusal("the book %s: %s", path, cause.message());
}

absl::Status ReadRecordBook(const std::string& path, std::optional<int> plies, Book& book) {
  ASSIGN_OR_RETURN(RecordReader reader,
                   RecordReader::Open(path, book.variant(), book.house_rules()));
  while (const std::optional<absl::StatusOr<GameRecord>> record = reader.Next()) {
    if (!record->ok()) return BookError(path, record->status());
    if (const absl::Status status = AddRecord(**record, plies, book); !status.ok()) {
      return BookError(path, Refusal("entry %d: %s", book.size() + 1, status.message()));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ReadBook(const std::string& path, std::optional<int> plies, Book& book) {
  // A pipe could not be read a second time.
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return ReadRecordBook(path, plies, book);
  Book lines = book;
  const absl::Status by_lines = ReadLineBook(path, plies, lines);
  if (by_lines.ok() && !lines.empty()) {
    book = std::move(lines);
    return absl::OkStatus();
  }
  const absl::Status by_records = ReadRecordBook(path, plies, book);
  // Two good lines show what was meant, and so which error helps.
  return by_records.ok() || lines.size() < 2 ? by_records : BookError(path, by_lines);
}

}  // namespace quatro
