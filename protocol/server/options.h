#pragma once

#include <string>

#include "absl/status/status.h"
#include "base/words.h"
#include "protocol/server/position_keeper.h"
#include "protocol/server/replies.h"
#include "search/searcher.h"

namespace quatro {

// All that options act on.
struct EngineState {
  PositionKeeper position;
  Searcher searcher;
  ReplyStyle style;
};

// An `option` line for each, with its line break.
std::string OptionLines();

// Carries out `setoption`.
absl::Status SetOption(Words words, EngineState& state);

}  // namespace quatro
