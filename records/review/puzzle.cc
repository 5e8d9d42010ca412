#include "records/review/puzzle.h"

#include <algorithm>
#include <optional>

#include "base/status_macros.h"
#include "eval/worth.h"
#include "records/review/explanation.h"
#include "records/review/loss.h"

namespace quatro {
namespace {

constexpr int kPuzzleEffort = 10;
constexpr int kMostRoundsToKnockout = 3;

// It wins something that a solver can see, and leaves the side at least level.
bool WinsClearly(const Game& game, const Appraisal& appraisal) {
  if (MoversShare(game, appraisal) * SideCount(game) < 1000) return false;
  const LineFacts facts = FactsOf(game, appraisal.line);
  if (facts.knockout) return facts.KnocksOut() && facts.knockout->rounds <= kMostRoundsToKnockout;
  return facts.Balance() >= 2 * RoughWorth(kPawn) && facts.won.front().ply <= 2 * kSeatCount;
}

bool StandsAlone(const Game& game, const Appraisal& best, const Appraisal& second) {
  const int won_anyway = WinnersShare(game) * 4 / 5;
  return Compare(game, best, second).verdict() == Verdict::kBlunder &&
         MoversShare(game, second) < won_anyway && !FactsOf(game, second.line).KnocksOut();
}

std::string ThemeOf(const LineFacts& facts) {
  if (facts.knockout) {
    const EliminationCause cause = facts.knockout->elimination.cause;
    if (cause == EliminationCause::kCapture) return "king capture";
    return cause == EliminationCause::kMate ? "checkmate" : "stalemate";
  }
  const Gain& gain = facts.won.front();
  if (!gain.victim) return "promotion";
  if (gain.also_forked && gain.fork_ply == 0) return "fork";
  return gain.ply == 0 ? "capture" : "combination";
}

GameRecord PuzzleRecord(const Game& game, const std::vector<Move>& line) {
  const LineFacts facts = FactsOf(game, line);
  Game solved = game;
  for (const Move move :
       std::span(line).first(facts.knockout ? facts.knockout->ply + 1 : facts.plies)) {
    solved.Play(move);
  }
  GameRecord puzzle(solved);
  if (IsOver(solved)) puzzle.result() = solved.Result();
  puzzle.SetTag(kThemeTag, ThemeOf(facts));
  puzzle.notes(puzzle.MainLine().front()).comment = DescribeWin(game, facts);
  return puzzle;
}

class PuzzleFinder {
 public:
  PuzzleFinder(const Appraiser& appraise, const Limits& limits)
      : examiner_(appraise, limits, kPuzzleEffort) {}

  // `captured_on` has the squares of the last round's captures: a recapture is no puzzle.
  absl::StatusOr<std::optional<GameRecord>> Try(const Game& game,
                                                const std::vector<Square>& captured_on) {
    std::vector<Move> others = game.LegalMoves();
    if (IsOver(game) || game.ZombieIsToMove() || others.size() < 2) return std::nullopt;
    ASSIGN_OR_RETURN(const Appraisal glance, examiner_.Glance(game));
    const Move move = glance.line.front();
    if (!WinsClearly(game, glance) || std::ranges::count(captured_on, move.to()) > 0 ||
        std::ranges::count(shown_, move) > 0) {
      return std::nullopt;
    }
    std::erase(others, move);
    ASSIGN_OR_RETURN(const Appraisal other, examiner_.Glance(game, others));
    if (!StandsAlone(game, glance, other)) return std::nullopt;

    ASSIGN_OR_RETURN(Appraisal best, examiner_.StudyMove(game, move));
    RETURN_IF_ERROR(examiner_.Lengthen(game, best.line));
    if (!WinsClearly(game, best)) return std::nullopt;
    ASSIGN_OR_RETURN(const Appraisal second, examiner_.Study(game, others));
    if (!StandsAlone(game, best, second)) return std::nullopt;
    shown_ = best.line;
    return PuzzleRecord(game, best.line);
  }

 private:
  Examiner examiner_;
  std::vector<Move> shown_;  // The last solution. A move of it would be the same puzzle again.
};

}  // namespace

bool IsPuzzle(const GameRecord& record) {
  return record.FindTag(kThemeTag) && !record.children(GameRecord::kRoot).empty();
}

absl::StatusOr<std::vector<GameRecord>> FindPuzzles(const GameRecord& record,
                                                    const Appraiser& appraise, const Limits& limits,
                                                    const std::function<void(int)>& progress) {
  PuzzleFinder finder(appraise, limits);
  std::vector<GameRecord> puzzles;
  std::vector<Square> captured_on(kSeatCount);
  const std::vector<GameRecord::NodeId> line = record.MainLine();
  Game game = record.start();
  for (size_t ply = 0;; ++ply) {
    // Without the history, which the puzzle will not have either.
    ASSIGN_OR_RETURN(std::optional<GameRecord> puzzle,
                     finder.Try(game.WithoutHistory(), captured_on));
    if (puzzle) puzzles.push_back(*std::move(puzzle));
    progress(static_cast<int>(ply) + 1);
    if (ply == line.size()) return puzzles;
    const Move move = record.move(line[ply]);
    const bool captures = move != Move::Resign() && game.PieceAt(move.to());
    captured_on[game.turn()] = captures ? move.to() : Square();
    game.Play(move);
  }
}

}  // namespace quatro
