// Reviews by an engine that speaks the protocol.
#pragma once

#include <stop_token>

#include "protocol/client/engine_keeper.h"
#include "records/review/examiner.h"

namespace quatro {

// For an engine that gives no shares, they are estimated from its score.
Appraisal Appraise(const Game& game, const EngineInfo& info);

// The option that asks an engine for its shares.
OptionSetting ShowShares();
// The option that has it search for the score alone, whatever its style of play.
OptionSetting AnalyseMode();

// Begins by forgetting the engine's earlier searches. The appraiser fails if the engine does, and
// with kCancelled once `stop` is requested. The engine must outlive it.
Appraiser AppraiserOf(EngineKeeper& engine, const std::stop_token& stop = {});

}  // namespace quatro
