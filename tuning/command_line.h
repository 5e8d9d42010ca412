#pragma once

#include <span>
#include <string>
#include <variant>

#include "absl/status/statusor.h"
#include "tuning/fit.h"
#include "tuning/generate.h"
#include "tuning/merge.h"
#include "tuning/spsa.h"

namespace quatro {

struct ShowHelp {};
struct ShowVersion {};

using TuneCommand =
    std::variant<ShowHelp, ShowVersion, GenerateSettings, MergeSettings, FitSettings, SpsaSettings>;

// `args` are without the program's name. An error names the flag.
absl::StatusOr<TuneCommand> ParseTuneCommand(std::span<const std::string> args);

std::string TuneHelp();

}  // namespace quatro
