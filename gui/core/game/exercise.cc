#include "gui/core/game/exercise.h"

#include <optional>

#include "gui/core/game/tree.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/review/puzzle.h"

namespace quatro::gui {
namespace {

// The move of `node`, and those that continue it.
std::vector<Move> LineFrom(const GameRecord& record, NodeId node) {
  std::vector<Move> line = {record.move(node)};
  while (!record.children(node).empty()) {
    node = record.children(node).front();
    line.push_back(record.move(node));
  }
  return line;
}

}  // namespace

std::vector<Exercise> ReadPuzzles(std::string_view text) {
  constexpr size_t kMostPuzzles = 100'000;
  std::vector<Exercise> puzzles;
  RecordReader reader(text, Variant::kQuatrochess);
  while (const std::optional<absl::StatusOr<GameRecord>> entry = reader.Next()) {
    if (!entry->ok() || !IsPuzzle(**entry) || puzzles.size() == kMostPuzzles) return {};
    const GameRecord& record = **entry;
    const NodeId first = record.children(GameRecord::kRoot).front();
    puzzles.push_back({.game = record.start(),
                       .solution = LineFrom(record, first),
                       .why = ReviewedComment::Parse(record.notes(first).comment).text,
                       .theme = std::string(*record.FindTag(kThemeTag))});
  }
  return puzzles;
}

std::vector<Exercise> MistakesOf(const GameRecord& record, Seat seat) {
  std::vector<Exercise> mistakes;
  Game game = record.start();
  for (const NodeId node : record.MainLine()) {
    const Move played = record.move(node);
    const Verdict verdict = game.turn() == seat ? VerdictOf(record.notes(node)) : Verdict::kSound;
    if (verdict != Verdict::kSound) {
      const ReviewedComment comment = ReviewedComment::Parse(record.notes(node).comment);
      std::vector<Move> solution = ReadLine(game, comment.better);
      if (!solution.empty() && solution.front() != played) {
        const std::optional<NodeId> shown = record.FindChild(record.parent(node), solution.front());
        if (shown) solution = LineFrom(record, *shown);
        std::vector<Move> mistake = ReadLine(After(game, played), comment.refutation);
        mistake.insert(mistake.begin(), played);
        mistakes.push_back({game, record.players(), solution, comment.why, "", mistake, verdict});
      }
    }
    game.Play(played);
  }
  return mistakes;
}

}  // namespace quatro::gui
