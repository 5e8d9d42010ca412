// Telling an engine's own crash from one that the system caused.
#pragma once

#include "play/referee.h"
#include "protocol/client/engine_client.h"

namespace quatro {

// By the engine's last words, or because there is no room now for its threads. Ask at once.
bool CrashedForWantOfProcesses(const Forfeit& forfeit, const EngineConfig& config);

// Whether a forfeit may be the first sign of something that is about to end the match too. A
// scheduler ends a job by signalling each of its processes, perhaps the engines first, and games
// that run side by side can use up the system's memory or files.
bool MayBeNoEnginesFault(const PlayedGame& played, int concurrency);

}  // namespace quatro
