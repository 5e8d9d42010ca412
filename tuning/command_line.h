#pragma once

#include <span>
#include <string>
#include <variant>

#include "absl/status/statusor.h"
#include "tuning/games/generate.h"
#include "tuning/games/merge.h"
#include "tuning/games/opening_book.h"
#include "tuning/spsa/spsa.h"
#include "tuning/train/train.h"
#include "tuning/worth/worth_study.h"

namespace quatro {

struct ShowHelp {};
struct ShowVersion {};

using TuneCommand = std::variant<ShowHelp, ShowVersion, GenerateSettings, MergeSettings,
                                 TrainSettings, WorthSettings, SpsaSettings, BookSettings>;

// `args` are without the program's name. An error names the flag.
absl::StatusOr<TuneCommand> ParseTuneCommand(std::span<const std::string> args);

std::string TuneHelp();

}  // namespace quatro
