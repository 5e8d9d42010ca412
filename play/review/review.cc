#include "play/review/review.h"

#include <algorithm>
#include <array>

#include "engine/refusal.h"

namespace quatro {
namespace {

// The least loss for each verdict after kSound, between two sides.
constexpr std::array<int, 3> kLeastLoss = {50, 100, 150};

int ShareOfSideToMove(const Game& game, const Thousandths& shares) {
  int sum = 0;
  for (const Seat seat : SideOf(game.variant(), game.turn())) sum += shares[seat];
  return sum;
}

class Reviewer {
 public:
  Reviewer(EngineKeeper& engine, const Limits& limits, const std::stop_token& stop)
      : engine_(engine), limits_(limits), stop_(stop) {}

  absl::StatusOr<Appraisal> Best(const Game& game) { return Search(game, limits_); }

  // The played move is searched from the same position, and no deeper than the best one. The next
  // position's figures would not do: a search is gloomy about whoever is to move.
  absl::StatusOr<int> Loss(const Game& game, const Appraisal& best, Move played) {
    if (played == best.line.front() || played == Move::Resign()) return 0;
    Limits limits = limits_;
    limits.root_moves = {played};
    if (best.depth > 0) limits.depth = best.depth;
    const absl::StatusOr<Appraisal> actual = Search(game, limits);
    if (!actual.ok()) return actual.status();
    if (actual->line.front() != played) {
      return Refusal("%s ignores `searchmoves`, which a review needs", engine_.name());
    }
    const int loss = ShareOfSideToMove(game, best.shares) - ShareOfSideToMove(game, actual->shares);
    return std::max(loss, 0);
  }

 private:
  absl::StatusOr<Appraisal> Search(const Game& game, const Limits& limits) {
    const absl::StatusOr<Advice> advice =
        engine_.Consult(game, {.go = {.limits = limits}, .wishes = {ShowShares()}}, stop_);
    if (stop_.stop_requested()) return absl::CancelledError("the review was cancelled");
    if (!advice.ok()) return advice.status();
    if (!advice->info.has_score()) return Refusal("%s gives no score", engine_.name());
    Appraisal appraisal = Appraise(game, advice->info);
    if (appraisal.line.empty() || appraisal.line.front() != advice->move) {
      appraisal.line = {advice->move};
    }
    return appraisal;
  }

  EngineKeeper& engine_;
  const Limits& limits_;
  const std::stop_token& stop_;
};

}  // namespace

std::string_view ToString(Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames = {"sound", "inaccuracy", "mistake", "blunder"};
  return kNames[static_cast<int>(verdict)];
}

Verdict Judge(const Game& game, int loss) {
  const int sides = HasTeams(game.variant()) ? 2 : game.Status().alive.size();
  return static_cast<Verdict>(
      std::ranges::count_if(kLeastLoss, [&](int least) { return loss * sides >= least * 2; }));
}

absl::Status ReviewGame(const GameRecord& record, EngineKeeper& engine, const Limits& limits,
                        const ReviewCallback& report, const std::stop_token& stop) {
  engine.Forget();
  Reviewer reviewer(engine, limits, stop);
  Game game = record.start();
  for (GameRecord::NodeId node = GameRecord::kRoot;; node = record.children(node).front()) {
    const bool is_last = record.children(node).empty();
    if (game.LegalMoves().empty() || (is_last && game.Status().state != GameState::kPlaying)) {
      report({node, {.shares = FinalShares(game)}});
      return absl::OkStatus();
    }
    const absl::StatusOr<Appraisal> best = reviewer.Best(game);
    if (!best.ok()) return best.status();
    if (is_last) {
      report({node, *best});
      return absl::OkStatus();
    }
    const GameRecord::NodeId next = record.children(node).front();
    const absl::StatusOr<int> loss = reviewer.Loss(game, *best, record.move(next));
    if (!loss.ok()) return loss.status();
    report({node, *best, MoveReview{next, *loss, Judge(game, *loss)}});
    game.Play(record.move(next));
  }
}

}  // namespace quatro
