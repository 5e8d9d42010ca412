#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <ostream>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "base/os/append_file.h"
#include "play/match/match_game.h"
#include "play/match/pgn/record_spans.h"
#include "play/match/settings.h"

namespace quatro {

// The file of `-pgnout`, which may hold other games too. A match that is stored marks its records
// with a `GameId` tag, by which the file is brought into step with it on resuming.
class PgnFile {
 public:
  // `match_id` is empty if the match is not stored. `settings` must outlive it.
  static absl::StatusOr<PgnFile> Open(const MatchSettings& settings, std::string match_id);

  // Show it every stored game, then call Mend(). That appends whatever is missing. Records of ours
  // that are of no such game go to FILE.aside, unless their ids are past `last_id`. All that is
  // deleted is the torn start of a record that is then written whole.
  bool Mentions(int id) const { return places_.contains(id); }
  void Expect(const MatchGame& game);
  absl::Status Mend(int64_t last_id, std::ostream& warnings);

  // Skips the games that were expected.
  absl::Status Append(std::span<const MatchGame> games);

 private:
  enum class Fate : uint8_t { kKeep, kSetAside, kDrop };

  PgnFile(const MatchSettings& settings, AppendFile file, std::string match_id);

  void Index();
  bool IsUnfinished(size_t place) const;
  void JudgeUnfinishedSpan();
  absl::Status RemoveSpans(std::ostream& warnings);
  absl::Status EndWithEmptyLine();

  const MatchSettings* settings_;
  AppendFile file_;
  std::string match_id_;
  std::set<int> expected_;

  // Until it is mended.
  std::unique_ptr<std::string> text_ = std::make_unique<std::string>();
  std::vector<RecordSpan> spans_;
  std::vector<Fate> fates_;
  std::map<int64_t, std::vector<size_t>> places_;  // Among the spans, by the game's id.
  std::vector<std::string> missing_;
};

}  // namespace quatro
