// A match's figures as text, in whole lines.
#pragma once

#include <string>

#include "play/match/match_game.h"
#include "play/match/results/standings.h"
#include "play/match/settings.h"

namespace quatro {

// Who plays what, and how many games a round has.
std::string DescribeMatch(const MatchSettings& settings, const Openings& openings);

// The seats with their scores, and a further line for each forfeit.
std::string DescribeGame(const MatchSettings& settings, const MatchGame& game);

// Each engine's score, Elo and forfeits, and the state of the SPRT.
std::string RatingTable(const Standings& standings);

// Forfeits by cause, scores by seat, how the games ended, and any caveats.
std::string DetailTables(const Standings& standings);

}  // namespace quatro
