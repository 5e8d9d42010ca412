#include "play/review/review.h"

#include <algorithm>
#include <array>

#include "base/refusal.h"

namespace quatro {
namespace {

// The least loss for each verdict after kSound.
constexpr std::array<int, 3> kLeastLossOfTwo = {50, 100, 150};
constexpr std::array<int, 3> kLeastLossOfMore = {40, 70, 100};

// How much less the side to move has in `actual` than in `best`.
int Shortfall(const Game& game, const Appraisal& best, const Appraisal& actual) {
  int sum = 0;
  for (const Seat seat : SideOf(game.variant(), game.turn())) {
    sum += best.shares[seat] - actual.shares[seat];
  }
  return std::max(sum, 0);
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
    const absl::StatusOr<Appraisal> actual = SearchAlone(game, played, best.depth);
    if (!actual.ok()) return actual.status();
    const int loss = Shortfall(game, best, *actual);
    if (Judge(game, loss) == Verdict::kSound) return loss;
    // A selective search flatters the move that it chose, so that one must prove itself alone too.
    const absl::StatusOr<Appraisal> rival = SearchAlone(game, best.line.front(), actual->depth);
    if (!rival.ok()) return rival.status();
    return std::min(loss, Shortfall(game, *rival, *actual));
  }

 private:
  absl::StatusOr<Appraisal> SearchAlone(const Game& game, Move move, int depth) {
    Limits limits = limits_;
    limits.root_moves = {move};
    if (depth > 0) limits.depth = depth;
    absl::StatusOr<Appraisal> appraisal = Search(game, limits);
    if (!appraisal.ok() || appraisal->line.front() == move) return appraisal;
    return Refusal("%s ignores `searchmoves`, which a review needs", engine_.name());
  }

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
  const bool two_sides = HasTeams(game.variant()) || game.Status().alive.size() == 2;
  return static_cast<Verdict>(std::ranges::count_if(two_sides ? kLeastLossOfTwo : kLeastLossOfMore,
                                                    [&](int least) { return loss >= least; }));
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
