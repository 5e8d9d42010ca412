#pragma once

#include <cstdint>
#include <vector>

#include "engine/seat.h"
#include "engine/variant.h"

namespace quatro {

enum class TournamentKind : uint8_t { kRoundRobin, kGauntlet };

// Which engine, counted from 0, has each seat.
using Seating = PerSeat<int>;

// The games of one round, for two engines or more. Each engine has each seat equally often, and
// meets each of its opponents equally often on its left, on its right and across the board.
//
// In teams, each pair of opponents plays two games. All versus all, a gauntlet puts the first
// engine alone against three of each other, in 4 games. A round robin of four to six engines seats
// every four of them, in 12 games; with fewer or more, every pair plays two against two, in 6.
std::vector<Seating> RoundSeatings(Variant variant, TournamentKind kind, int engine_count);
// How many those are, without listing them.
int64_t RoundSize(Variant variant, TournamentKind kind, int engine_count);

}  // namespace quatro
