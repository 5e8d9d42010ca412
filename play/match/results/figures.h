// The wording of a match's figures, which the text, the page and the CSV share.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/match/results/standings.h"

namespace quatro {

using Row = std::vector<std::string>;
// A heading, and the rows below it. Each starts with a name.
using Rows = std::vector<Row>;

// A name may hold anything, and an engine may have chosen it.
std::string Printable(std::string text);
// "1 game", "2 games".
std::string Counted(size_t count, const char* noun);
// "crash 1, time 2".
std::string Listed(const std::map<std::string, int>& counts);
// To a tenth, and never -0.
double RoundedElo(double elo);
std::string RatingText(const std::optional<Rating>& rating);
std::string SprtText(const Sprt& sprt);

int ForfeitCount(const EngineTally& engine);
double LevelScore(Variant variant);

// The engines by group, rating and rating by place; then those without one, by score.
std::vector<int> Ranking(const Standings& standings);

// Games, score, Elo and forfeits and, among rivals, places, for these engines.
Rows RatingRows(const Standings& standings, std::span<const int> engines);
// The sentence that says which rounds the ratings rest on.
std::string RatingBasis(const Standings& standings);
// The scores by seat of these engines, and of all.
Rows SeatRows(const Standings& standings, std::span<const int> engines);

// What a reader must know not to be misled: duplicates, and engines that no games connect.
std::vector<std::string> Caveats(const Standings& standings);

}  // namespace quatro
