#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "records/record.h"
#include "records/starts.h"

namespace quatro {

// Reads a QFEN or a FEN4 with what may follow it on its line: a comment after ";" or "#", or EPD's
// operations. Of those, `hmvc` and `fmvn` are a QFEN's counts, and the rest become the comment.
absl::StatusOr<GameRecord> ReadPositionLine(std::string_view text, const AssumedRules& assumed);

}  // namespace quatro
