#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "play/match/journal/journal.h"
#include "play/match/journal/journal_header.h"

namespace quatro {

// Reads a journal once, and neither changes nor locks it, so its match may still be running. Every
// error names the file.
class JournalReader {
 public:
  static absl::StatusOr<JournalReader> Open(const std::string& path);

  const std::string& header_line() const { return header_line_; }
  const JournalHeader& header() const { return header_; }

  // Leaves out a last line that is unfinished.
  absl::StatusOr<JournalBody> ReadGames(
      const std::function<absl::Status(const MatchGame&, size_t offset)>& on_game);

 private:
  JournalReader(std::string path, JournalLines lines);

  std::string path_;
  JournalLines lines_;
  std::string header_line_;
  JournalHeader header_;
};

}  // namespace quatro
