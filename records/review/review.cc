#include "records/review/review.h"

#include <algorithm>
#include <array>

#include "base/status_macros.h"

namespace quatro {
namespace {

class Reviewer {
 public:
  Reviewer(const Appraiser& appraise, const Limits& limits)
      : appraise_(appraise), limits_(limits) {}

  // The played move is searched from the same position, and no deeper than the best one, so that
  // both are judged by the same lights.
  absl::StatusOr<Loss> LossBy(const Game& game, const Appraisal& best, Move played) {
    if (played == best.line.front() || played == Move::Resign()) return Loss();
    ASSIGN_OR_RETURN(const Appraisal actual, SearchAlone(game, played, best.depth));
    const Loss loss = Compare(game, best, actual);
    if (Judge(loss.cost) == Verdict::kSound) return loss;
    // A selective search flatters the move that it chose, so that one must prove itself alone too.
    ASSIGN_OR_RETURN(const Appraisal rival, SearchAlone(game, best.line.front(), actual.depth));
    return std::ranges::min(loss, Compare(game, rival, actual), {}, &Loss::cost);
  }

 private:
  absl::StatusOr<Appraisal> SearchAlone(const Game& game, Move move, int depth) {
    Limits limits = limits_;
    limits.root_moves = {move};
    if (depth > 0) limits.depth = depth;
    return appraise_(game, limits);
  }

  const Appraiser& appraise_;
  const Limits& limits_;
};

}  // namespace

std::string_view ToString(Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames = {"sound", "inaccuracy", "mistake", "blunder"};
  return kNames[static_cast<int>(verdict)];
}

Verdict Judge(int cost) {
  for (const Verdict verdict : {Verdict::kBlunder, Verdict::kMistake, Verdict::kInaccuracy}) {
    if (cost >= LeastCost(verdict)) return verdict;
  }
  return Verdict::kSound;
}

Loss Compare(const Game& game, const Appraisal& best, const Appraisal& actual) {
  int share = 0;
  for (const Seat seat : SideOf(game.variant(), game.turn())) {
    share += best.shares[seat] - actual.shares[seat];
  }
  if (share <= 0) return {};
  const int64_t from_share = 1000 * share / ShareOfAQueen(game);
  if (!best.centipawns || !actual.centipawns) return {share, static_cast<int>(from_share)};
  // A side that is well ahead or behind has less to lose, but a piece given away still counts,
  // until the game is as good as decided.
  const int64_t in_material = int64_t{*best.centipawns} - *actual.centipawns;
  return {share, static_cast<int>(std::clamp(in_material, from_share, 3 * from_share))};
}

absl::Status ReviewGame(const GameRecord& record, const Appraiser& appraise, const Limits& limits,
                        const ReviewCallback& report) {
  Reviewer reviewer(appraise, limits);
  Game game = record.start();
  for (GameRecord::NodeId node = GameRecord::kRoot;; node = record.children(node).front()) {
    const bool is_last = record.children(node).empty();
    if (game.LegalMoves().empty() || (is_last && game.Status().state != GameState::kPlaying)) {
      report({node, {.shares = FinalShares(game)}});
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(const Appraisal best, appraise(game, limits));
    if (is_last) {
      report({node, best});
      return absl::OkStatus();
    }
    const GameRecord::NodeId next = record.children(node).front();
    ASSIGN_OR_RETURN(const Loss loss, reviewer.LossBy(game, best, record.move(next)));
    report({node, best, MoveReview{next, loss, Judge(loss.cost)}});
    game.Play(record.move(next));
  }
}

}  // namespace quatro
