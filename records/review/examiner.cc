#include "records/review/examiner.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <tuple>
#include <utility>

#include "base/status_macros.h"
#include "engine/attacks.h"
#include "eval/worth.h"
#include "records/review/line_facts.h"
#include "records/review/loss.h"

namespace quatro {

std::optional<Move> FindGift(const Game& game, Seat giver) {
  if (SideCount(game) <= 2 || game.ZombieIsToMove()) return std::nullopt;
  const Position& position = game.position();
  std::optional<Move> gift;
  int greatest = RoughWorth(kBishop) - 1;
  for (const Move move : game.LegalMoves()) {
    const Piece victim = position.at(move.to());
    if (!victim || victim.is_grey() || victim.owner() != giver) continue;
    const bool is_guarded =
        IsAttacked(position, move.to(), position.enemies(game.turn()), position.blockers());
    const int gain = RoughWorth(victim) - (is_guarded ? RoughWorth(position.at(move.from())) : 0);
    if (gain > greatest) std::tie(gift, greatest) = std::pair(move, gain);
  }
  return gift;
}

Examiner::Examiner(Appraiser appraise, Limits limits, int effort)
    : appraise_(std::move(appraise)), limits_(std::move(limits)), effort_(effort) {}

absl::StatusOr<Appraisal> Examiner::Glance(const Game& game, std::vector<Move> moves) {
  Query query = {limits_};
  query.limits.root_moves = std::move(moves);
  return Ask(game, query);
}

absl::StatusOr<Appraisal> Examiner::Ask(const Game& game, const Query& query) {
  if (!query.limits.root_moves.empty()) return appraise_(game, query);
  if (game.CanClaimWin()) {
    return Through(game, Move::Resign(), {.shares = FinalShares(After(game, Move::Resign()))});
  }
  return game.ZombieIsToMove() ? AskOfEachMove(game, query) : appraise_(game, query);
}

// A zombie's position is worth the mean of its moves, which share the limits. Its line is that of
// the move which comes nearest to the mean.
absl::StatusOr<Appraisal> Examiner::AskOfEachMove(const Game& game, Query query) {
  const std::vector<Move> moves = game.LegalMoves();
  const auto count = static_cast<int>(moves.size());
  Limits& limits = query.limits;
  if (limits.nodes) limits.nodes = std::max<int64_t>(*limits.nodes / count, 1);
  if (limits.move_time) limits.move_time = std::max(*limits.move_time / count, Milliseconds(1));
  std::vector<Appraisal> each;
  PerSeat<double> sums{};
  for (const Move move : moves) {
    limits.root_moves = {move};
    ASSIGN_OR_RETURN(Appraisal one, appraise_(game, query));
    for (const Seat seat : kSeats) sums[seat] += one.shares[seat];
    each.push_back(std::move(one));
  }
  if (sums == PerSeat<double>{}) sums.fill(1);  // From an engine that gives nonsense.
  const Thousandths mean = InThousandths(sums);
  const Appraisal& typical = *std::ranges::min_element(each, {}, [&](const Appraisal& one) {
    int distance = 0;
    for (const Seat seat : kSeats) distance += std::abs(one.shares[seat] - mean[seat]);
    return distance;
  });
  return Appraisal{.depth = typical.depth,
                   .centipawns = ScoreOf(game, mean[game.turn()]),
                   .shares = mean,
                   .line = typical.line};
}

Limits Examiner::StudyLimits(const Game& game) const {
  // What a slow processor of today searches in a millisecond. A slower one, or an engine that does
  // not count nodes, is stopped after three times as long.
  const int nodes_per_millisecond = SideCount(game) > 2 ? 200 : 500;
  const auto times = [](auto amount, int factor) {
    return std::min(amount, std::numeric_limits<decltype(amount)>::max() / factor) * factor;
  };
  Limits limits = limits_;
  if (limits.move_time) {
    const int64_t nodes = times(int64_t{limits.move_time->count()}, nodes_per_millisecond);
    limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
    limits.move_time = Milliseconds(times(int64_t{limits.move_time->count()}, 3 * effort_));
  }
  if (limits.nodes) limits.nodes = times(*limits.nodes, effort_);
  // Each ply about doubles the work.
  constexpr int kBeyondAnySearch = 1000;
  if (limits.depth) {
    limits.depth = std::min(*limits.depth, kBeyondAnySearch) +
                   static_cast<int>(std::bit_width(static_cast<unsigned>(effort_))) - 1;
  }
  return limits;
}

absl::StatusOr<Appraisal> Examiner::Study(const Game& game, std::vector<Move> moves) {
  std::vector<uint64_t> key = {game.key(), game.keys().size()};
  for (const Move move : moves) key.push_back(move.bits());
  if (const auto known = studied_.find(key); known != studied_.end()) return known->second;
  Query query = {StudyLimits(game), /*is_afresh=*/true};
  query.limits.root_moves = std::move(moves);
  ASSIGN_OR_RETURN(const Appraisal appraisal, Ask(game, query));
  return studied_[key] = appraisal;
}

absl::StatusOr<Appraisal> Examiner::StudyMove(const Game& game, Move move) {
  const Game next = After(game, move);
  if (IsOver(next)) return Through(game, move, {.shares = FinalShares(next)});
  ASSIGN_OR_RETURN(Appraisal after, Study(next));
  return StudyMove(game, move, std::move(after));
}

// A rival may have something as good as taking a piece that is left to it. That is no excuse for
// leaving it, so the capture is the refutation unless it would be a blunder.
absl::StatusOr<Appraisal> Examiner::StudyMove(const Game& game, Move move, Appraisal after) {
  const Game next = After(game, move);
  const std::optional<Move> gift = after.line.empty() ? std::nullopt : FindGift(next, game.turn());
  if (gift && gift != after.line.front()) {
    ASSIGN_OR_RETURN(const Appraisal taken, Study(next, {*gift}));
    const bool is_playable = Compare(next, after, taken).verdict() != Verdict::kBlunder;
    if (is_playable && MoversShare(game, taken) < MoversShare(game, after)) after = taken;
  }
  return Through(game, move, after);
}

absl::Status Examiner::Lengthen(Game game, std::vector<Move>& line) {
  constexpr int kLongEnough = 1 + 3 * kSeatCount;
  const Game start = game;
  for (size_t played = 0;;) {
    while (played < line.size()) game.Play(line[played++]);
    const int wanted = std::max(FactsOf(start, line).plies + kSeatCount - 1, 1 + kSeatCount);
    if (std::ssize(line) >= std::min(wanted, kLongEnough) || IsOver(game)) return absl::OkStatus();
    ASSIGN_OR_RETURN(const Appraisal more, Glance(game));
    line.insert(line.end(), more.line.begin(), more.line.end());
  }
}

}  // namespace quatro
