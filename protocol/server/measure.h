// The two commands that measure the engine. Each prints no total if it is stopped.
#pragma once

#include <string_view>

#include "absl/status/status.h"
#include "engine/game.h"
#include "protocol/dialect.h"
#include "protocol/server/output.h"
#include "search/limits.h"

namespace quatro {

absl::Status AnswerPerft(std::string_view depth_text, const Game& game, Dialect dialect,
                         const Signals& signals, Output& output);

void AnswerBench(const Signals& signals, Output& output);

}  // namespace quatro
