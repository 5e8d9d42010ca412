#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/records/record.h"

namespace quatro::gui {

// The games of the file last opened.
struct Library {
  std::string name;
  Variant preferred = Variant::kQuatrochess;  // As ReadRecords() took it.
  std::vector<absl::StatusOr<GameRecord>> games;
  std::optional<int> chosen;  // The one on the board.
};

}  // namespace quatro::gui
