#include "records/review/review.h"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <utility>

#include "base/status_macros.h"

namespace quatro {
namespace {

// A glance that finds this cost earns the move a study. It is below any mark, since glances err.
constexpr int kSuspectCost = LeastCost(Verdict::kInaccuracy) / 2;
// How far back the blame for a jump is looked for.
constexpr size_t kHindsightPlies = 12;
// How many alternatives are tried when the first ones turn out to be as bad as the move played.
constexpr int kMostAlternatives = 3;

bool IsJump(const Game& game, int change) {
  return CostOfShare(game, change) >= LeastCost(Verdict::kBlunder);
}

bool AnyShareJumps(const Game& game, const Appraisal& from, const Appraisal& to) {
  return std::ranges::any_of(kSeats, [&](Seat seat) {
    return IsJump(game,
                  std::abs(SideShare(game, seat, from.shares) - SideShare(game, seat, to.shares)));
  });
}

// A position of the main line whose review may still change.
struct OpenPosition {
  GameRecord::NodeId node = GameRecord::kRoot;
  Game game;
  Appraisal known;          // The most that is known of it.
  bool is_studied = false;  // `known` is from more than a glance.

  Move move = Move::None();  // The one played here.
  bool is_suspect = false;
  Loss loss;
  Appraisal actual;  // These two are what a suspect's loss is from.
  Appraisal better;
};

class Reviewer {
 public:
  Reviewer(const GameRecord& record, const Appraiser& appraise, const Limits& limits,
           const ReviewCallbacks& callbacks)
      : record_(record), examiner_(appraise, limits), callbacks_(callbacks) {}

  absl::Status Run() {
    Game game = record_.start();
    for (GameRecord::NodeId node = GameRecord::kRoot;; node = record_.children(node).front()) {
      RETURN_IF_ERROR(Open(node, game));
      RETURN_IF_ERROR(LookBack());
      if (callbacks_.progress) callbacks_.progress(static_cast<int>(game.moves().size()) + 1);
      if (open_.size() > kHindsightPlies) RETURN_IF_ERROR(CloseFirst());
      if (!open_.back().move) break;
      game.Play(open_.back().move);
    }
    while (!open_.empty()) RETURN_IF_ERROR(CloseFirst());
    return absl::OkStatus();
  }

 private:
  absl::Status Open(GameRecord::NodeId node, const Game& game) {
    OpenPosition& position = open_.emplace_back(OpenPosition{node, game});
    const bool is_last = record_.children(node).empty();
    // A record may play on past a draw.
    if (game.LegalMoves().empty() || (is_last && IsOver(game))) {
      position.known = {.shares = FinalShares(game)};
      position.is_studied = true;
      return absl::OkStatus();
    }
    if (!is_last) position.move = record_.move(record_.children(node).front());
    ASSIGN_OR_RETURN(position.known, examiner_.Glance(game));
    return absl::OkStatus();
  }

  // Judges the latest move. If that changes what its position is worth, the move before it was
  // judged on a false footing, and so on backwards.
  absl::Status LookBack() {
    for (size_t index = open_.size() - 1; index > 0; --index) {
      OpenPosition& position = open_[index - 1];
      if (!Screen(position, open_[index])) break;
      const Appraisal before = position.known;
      RETURN_IF_ERROR(Examine(position, open_[index]));
      if (position.known.shares == before.shares && position.known.line == before.line) break;
    }
    return absl::OkStatus();
  }

  // Judges a move without a search, and says whether it is a suspect.
  static bool Screen(OpenPosition& position, const OpenPosition& next) {
    const Game& game = position.game;
    if (position.is_suspect) return true;
    if (position.move == Move::Resign() || game.ZombieIsToMove()) return false;
    const Appraisal actual = Through(game, position.move, next.known);
    const bool was_chosen = position.move == position.known.line.front();
    position.loss = was_chosen ? Loss() : Compare(game, position.known, actual);
    position.is_suspect = position.loss.cost >= kSuspectCost ||
                          AnyShareJumps(game, position.known, actual) ||
                          (!was_chosen && FindGift(next.game, game.turn()));
    return position.is_suspect;
  }

  absl::Status Examine(OpenPosition& position, OpenPosition& next) {
    const Game& game = position.game;
    if (!std::exchange(next.is_studied, true)) {
      ASSIGN_OR_RETURN(next.known, examiner_.Study(next.game));
    }
    position.is_studied = true;
    ASSIGN_OR_RETURN(position.known, examiner_.Study(game));
    ASSIGN_OR_RETURN(position.actual, examiner_.StudyMove(game, position.move, next.known));
    const bool jumps = AnyShareJumps(game, position.known, position.actual);
    ASSIGN_OR_RETURN(position.better, FindBetter(position, jumps ? kMostAlternatives : 0));
    position.loss = Compare(game, position.better, position.actual);
    if (jumps) {
      const bool is_to_blame = position.loss.verdict() != Verdict::kSound;
      position.known = is_to_blame ? position.better : position.actual;
    }
    return absl::OkStatus();
  }

  // The best that could have been done in place of the move, which may be the move itself. Beside
  // the engine's choice it tries some `alternatives`, if that choice is no help.
  absl::StatusOr<Appraisal> FindBetter(const OpenPosition& position, int alternatives) {
    const Game& game = position.game;
    const auto is_much_better = [&](const Appraisal& other) {
      return Compare(game, other, position.actual).verdict() != Verdict::kSound;
    };
    std::vector<Move> untried = game.LegalMoves();
    std::erase(untried, position.move);
    Appraisal best = position.actual;
    Appraisal hope = position.known;
    for (;;) {
      const Move move = hope.line.front();
      if (move != position.move) {
        const bool could_mark = is_much_better(hope);
        ASSIGN_OR_RETURN(const Appraisal proved, could_mark ? Prove(game, hope) : hope);
        if (MoversShare(game, proved) > MoversShare(game, best)) best = proved;
        if (!IsJump(game, MoversShare(game, hope) - MoversShare(game, proved))) return best;
        std::erase(untried, move);
      }
      if (alternatives-- == 0 || untried.empty() || !is_much_better(hope)) return best;
      ASSIGN_OR_RETURN(hope, examiner_.Study(game, untried));
    }
  }

  // A move is believed only as far as both the search that chose it and one after it agree.
  absl::StatusOr<Appraisal> Prove(const Game& game, Appraisal hope) {
    ASSIGN_OR_RETURN(Appraisal after, examiner_.StudyMove(game, hope.line.front()));
    if (MoversShare(game, after) < MoversShare(game, hope)) return after;
    hope.line = after.line;
    return hope;
  }

  absl::Status CloseFirst() {
    OpenPosition& position = open_.front();
    PositionReview review = {position.node, position.known};
    if (position.move) review.played = {record_.children(position.node).front(), position.loss};
    if (position.loss.verdict() != Verdict::kSound) {
      RETURN_IF_ERROR(examiner_.Lengthen(position.game, position.actual.line));
      RETURN_IF_ERROR(examiner_.Lengthen(position.game, position.better.line));
      review.played->explanation = Explain(position.game, position.actual, position.better);
      review.best = position.better;
    }
    open_.pop_front();
    callbacks_.report(review);
    return absl::OkStatus();
  }

  const GameRecord& record_;
  Examiner examiner_;
  const ReviewCallbacks& callbacks_;
  std::deque<OpenPosition> open_;
};

}  // namespace

absl::Status ReviewGame(const GameRecord& record, const Appraiser& appraise, const Limits& limits,
                        const ReviewCallbacks& callbacks) {
  return Reviewer(record, appraise, limits, callbacks).Run();
}

}  // namespace quatro
