// Reads whatever a person may open or paste, in any encoding that DecodeText() takes: PGN, PGN4,
// QFENs or FEN4s one a line, or FEN4s broken over lines.
//
// There is an entry for each game or position, in order, and always at least one: a text that
// holds neither gives an error. An error says where it is, and spoils no other entry:
//
//   game 3, line 41, move 7 of Red: 'a5a9' is not a legal move: ...
//
// Only a text that cannot be read on, or is past a limit on its size, ends with its error.
//
// A QFEN does not say whether teams play, nor does a PGN without a `Variant` tag: they are read as
// `quatrochess-teams` if that is the `preferred` variant, and as `quatrochess` otherwise. So check
// each record's variant if you need a certain one. Likewise `house_rules` are those of a QFEN, and
// of a game of Quatrochess that has neither a `HouseRules` tag nor our version's. Time grows in
// step with the text.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/variant.h"
#include "records/limits.h"
#include "records/record.h"

namespace quatro {

// Gives one entry at a time, so its memory does not grow with the file.
class RecordReader {
 public:
  // The error is for a file that cannot be read at all, and names it.
  static absl::StatusOr<RecordReader> Open(const std::string& path, Variant preferred,
                                           const HouseRules& house_rules = {});
  // `bytes` must outlive it.
  RecordReader(std::string_view bytes, Variant preferred, const HouseRules& house_rules = {});

  RecordReader(RecordReader&& other) noexcept;
  ~RecordReader();

  // Nothing after the last entry.
  std::optional<absl::StatusOr<GameRecord>> Next();
  // Says which of the lines read so far had bytes that are not UTF-8, if any had.
  std::optional<std::string> EncodingWarning() const;

 private:
  class State;

  explicit RecordReader(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

// All the entries at once.
std::vector<absl::StatusOr<GameRecord>> ReadRecords(std::string_view bytes,
                                                    Variant preferred = Variant::kQuatrochess,
                                                    const HouseRules& house_rules = {});
absl::StatusOr<std::vector<absl::StatusOr<GameRecord>>> ReadRecordFile(
    const std::string& path, Variant preferred = Variant::kQuatrochess,
    const HouseRules& house_rules = {});

}  // namespace quatro
