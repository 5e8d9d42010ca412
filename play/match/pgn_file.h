#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "base/os/append_file.h"
#include "play/match/match_game.h"
#include "play/match/settings.h"

namespace quatro {

// The file of `-pgnout`, which may hold other games too. A match with a journal marks its records
// with a `GameId` tag, by which the file is brought into step with the journal on resuming.
class PgnFile {
 public:
  // `match_id` is empty if there is no journal. `settings` must outlive it.
  static absl::StatusOr<PgnFile> Open(const MatchSettings& settings, std::string match_id);

  // Show it every game of the journal, then call Mend(). That drops a torn last record, and those
  // of our last records that the journal has lost, and appends whatever is missing.
  void Expect(const MatchGame& game);
  absl::Status Mend();

  absl::Status Append(std::span<const MatchGame> games);

 private:
  // Where a record starts in the file, and its game's id if it is ours.
  struct Entry {
    size_t offset = 0;
    std::optional<int> id;
  };

  PgnFile(const MatchSettings& settings, AppendFile file, std::string match_id);

  void Index(std::string_view text);
  std::string Write(const MatchGame& game) const;
  bool IsTorn(const std::string& record) const;
  absl::Status EndWithEmptyLine();

  const MatchSettings* settings_;
  AppendFile file_;
  std::string match_id_;

  std::vector<Entry> entries_;
  std::set<int> in_file_;
  std::set<int> in_journal_;
  std::string whole_last_record_;     // As it should be, if it is ours.
  std::vector<std::string> missing_;  // In the journal's order.
};

}  // namespace quatro
