#include "play/match/journal/journal_reader.h"

#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

#include "base/refusal.h"

namespace quatro {

JournalReader::JournalReader(std::string path, JournalLines lines)
    : path_(std::move(path)), lines_(std::move(lines)) {}

absl::StatusOr<JournalReader> JournalReader::Open(const std::string& path) {
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) return Refusal("%s: %s", path, std::generic_category().message(errno));
  // A stream that has met the end stays there, so a line that is being written is not read in two.
  const auto read = [file](size_t /*offset*/, size_t size) -> absl::StatusOr<std::string> {
    std::string block(size, '\0');
    block.resize(file->read(block.data(), std::ssize(block)).gcount());
    if (file->bad()) return Refusal("%s", std::generic_category().message(errno));
    return block;
  };
  JournalReader reader(path, JournalLines(read));
  absl::StatusOr<JournalLines::Line> first = reader.lines_.Next();
  if (!first.ok()) return Refusal("%s, %s", path, first.status().message());
  if (first->text.empty()) return Refusal("%s: it is empty", path);
  absl::StatusOr<JournalHeader> header = ReadJournalHeader(first->text);
  if (!header.ok()) return Refusal("%s: %s", path, header.status().message());
  reader.header_line_ = std::move(first->text);
  reader.header_ = *std::move(header);
  return reader;
}

absl::StatusOr<JournalBody> JournalReader::ReadGames(
    const std::function<absl::Status(const MatchGame&, size_t offset)>& on_game) {
  absl::StatusOr<JournalBody> body = ReadJournalBody(lines_, header_.settings, on_game);
  if (!body.ok()) return Refusal("%s, %s", path_, body.status().message());
  return body;
}

}  // namespace quatro
