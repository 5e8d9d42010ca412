// Reviews by an engine that speaks the protocol.
#pragma once

#include <stop_token>
#include <vector>

#include "protocol/client/engine_keeper.h"
#include "records/review/examiner.h"

namespace quatro {

// For an engine that gives no shares, they are estimated from its score.
Appraisal Appraise(const Game& game, const EngineInfo& info);

// The option that asks an engine for its shares.
OptionSetting ShowShares();
// With those that have it search for the score alone, whatever its style of play.
std::vector<OptionSetting> AnalysisWishes(int line_count);

// Begins by forgetting the engine's earlier searches. The appraiser fails if the engine does, and
// with kCancelled once `stop` is requested. The engine must outlive it.
Appraiser AppraiserOf(EngineKeeper& engine, const std::stop_token& stop = {});

}  // namespace quatro
