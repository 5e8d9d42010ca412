#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "records/record.h"

namespace quatro {

// Our PGN, for any variant. It ends with an empty line, so that games can be appended to a file.
std::string WritePgn(const GameRecord& record);

// PGN4, as chess.com exports it, likewise. It can hold only four-player chess.
absl::StatusOr<std::string> WritePgn4(const GameRecord& record);

}  // namespace quatro
