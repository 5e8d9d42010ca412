#include "records/review/appraisal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/text.h"
#include "engine/position.h"
#include "records/notation.h"

namespace quatro {
namespace {

double LogOddsOf(const Game& game, double share) {
  return std::log(share / (WinnersShare(game) - share));
}

// A score is the log-odds of the share. The more rivals there are, the less a lead says.
double LogOddsOfAQueen(const Game& game) {
  const double level = 1000.0 / SideCount(game);
  return LogOddsOf(game, level + ShareOfAQueen(game)) - LogOddsOf(game, level);
}

}  // namespace

Game After(Game game, Move move) {
  game.Play(move);
  return game;
}

bool IsOver(const Game& game) { return game.Status().state != GameState::kPlaying; }

int SideCount(const Game& game) {
  if (ScoresPoints(game.variant())) return kSeatCount;
  return HasTeams(game.variant()) ? 2 : game.Status().alive.size();
}

int SideShare(const Game& game, Seat seat, const Thousandths& shares) {
  int share = 0;
  for (const Seat member : SideOf(game.variant(), seat)) share += shares[member];
  return share;
}

Appraisal Through(const Game& game, Move move, const Appraisal& after) {
  Appraisal appraisal = {.depth = after.depth + 1,
                         .centipawns = ScoreOf(game, MoversShare(game, after)),
                         .shares = after.shares,
                         .line = {move}};
  appraisal.line.insert(appraisal.line.end(), after.line.begin(), after.line.end());
  return appraisal;
}

// Whatever rounding leaves over goes to the largest share.
Thousandths InThousandths(const PerSeat<double>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Thousandths shares{};
  for (const Seat seat : kSeats) shares[seat] = std::lround(1000 * weights[seat] / total);
  *std::ranges::max_element(shares) += 1000 - std::accumulate(shares.begin(), shares.end(), 0);
  return shares;
}

Thousandths FinalShares(const Game& game) { return InThousandths(game.Result().Fractions()); }

int ShareOfAQueen(const Game& game) {
  constexpr std::array<int, kSeatCount + 1> kBySides = {0, 0, 270, 114, 64};
  return kBySides[SideCount(game)];
}

Thousandths EstimateShares(const Game& game, std::optional<int> mate, int centipawns) {
  constexpr double kCertain = 20;
  if (SideCount(game) < 2 || (ScoresPoints(game.variant()) && game.position().is_won()))
    return FinalShares(game);
  const double lead =
      mate ? (*mate > 0 ? kCertain : -kCertain) : LogOddsOfAQueen(game) * centipawns / 1000;
  const double odds = std::exp(std::clamp(lead, -kCertain, kCertain));
  PerSeat<double> weights = game.Scores();
  for (const Seat seat : SideOf(game.variant(), game.turn())) weights[seat] *= odds;
  if (ScoresPoints(game.variant())) {
    const double share = WinnersShare(game) * odds / (1 + odds);
    weights.fill((1000 - share) / (kSeatCount - 1));
    weights[game.turn()] = share;
  }
  return InThousandths(weights);
}

int ScoreOf(const Game& game, int share) {
  const double lead = LogOddsOf(game, std::clamp(share, 1, WinnersShare(game) - 1)) -
                      LogOddsOf(game, 1000.0 / SideCount(game));
  return static_cast<int>(std::lround(1000 * lead / LogOddsOfAQueen(game)));
}

std::vector<std::string> DescribeLine(Game game, std::span<const Move> line) {
  std::vector<std::string> texts;
  for (const Move move : line) texts.push_back(PlayAndDescribe(game, move));
  return texts;
}

std::vector<Move> ReadLine(Game game, std::string_view text) {
  std::vector<Move> line;
  for (const std::string_view word : SplitWords(text)) {
    const absl::StatusOr<Move> move = game.ParseMove(word);
    if (!move.ok() || (*move == Move::Resign() && !ScoresPoints(game.variant()))) break;
    game.Play(line.emplace_back(*move));
  }
  return line;
}

}  // namespace quatro
