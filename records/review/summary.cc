#include "records/review/summary.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "records/limits.h"
#include "records/review/annotation.h"

namespace quatro {

ReviewCoverage CoverageOf(const GameRecord& record) {
  std::vector<GameRecord::NodeId> nodes = record.MainLine();
  nodes.push_back(GameRecord::kRoot);
  const auto is_reviewed = [&](GameRecord::NodeId node) {
    return ReviewedComment::Parse(record.notes(node).comment).shares.has_value();
  };
  return {static_cast<int>(std::ranges::count_if(nodes, is_reviewed)),
          static_cast<int>(nodes.size())};
}

PerSeat<SeatSummary> Summarise(const GameRecord& record) {
  PerSeat<SeatSummary> summaries;
  Game game = record.start();
  for (const GameRecord::NodeId node : record.MainLine()) {
    SeatSummary& summary = summaries[game.turn()];
    const bool is_judged = record.move(node) != Move::Resign() && !game.ZombieIsToMove();
    game.Play(record.move(node));
    const ReviewedComment comment = ReviewedComment::Parse(record.notes(node).comment);
    if (!comment.shares || !is_judged) continue;
    const Verdict verdict = VerdictOf(record.notes(node));
    ++summary.moves;
    summary.inaccuracies += verdict == Verdict::kInaccuracy ? 1 : 0;
    summary.mistakes += verdict == Verdict::kMistake ? 1 : 0;
    summary.blunders += verdict == Verdict::kBlunder ? 1 : 0;
    // A stored review may have marks but no costs. A move's accuracy halves with each
    // inaccuracy's worth that it costs.
    const double cost = std::max(comment.cost, LeastCost(verdict));
    summary.accuracy += 100 * std::exp2(-cost / LeastCost(Verdict::kInaccuracy));
  }
  for (SeatSummary& summary : summaries) summary.accuracy /= std::max(summary.moves, 1);
  return summaries;
}

void UpdateAccuracyTags(GameRecord& record) {
  // Without a review, such tags are another program's.
  if (!ReviewedComment::Parse(record.notes(GameRecord::kRoot).comment).shares) return;
  const bool is_whole = CoverageOf(record).is_whole();
  const PerSeat<SeatSummary> summaries = is_whole ? Summarise(record) : PerSeat<SeatSummary>();
  for (const Seat seat : kSeats) {
    const std::string name = absl::StrFormat("%sAccuracy", SeatName(record.variant(), seat));
    record.RemoveTag(name);
    if (summaries[seat].moves == 0 || std::ssize(record.tags()) >= kMaxTags) continue;
    record.SetTag(name, absl::StrFormat("%.1f", summaries[seat].accuracy));
  }
}

std::string DescribeSummary(const GameRecord& record) {
  const PerSeat<SeatSummary> summaries = Summarise(record);
  std::string text;
  for (const Seat seat : kSeats) {
    const SeatSummary& summary = summaries[seat];
    if (summary.moves == 0) continue;
    absl::StrAppendFormat(
        &text, "  %-6s accuracy %5.1f, moves %d, inaccuracies %d, mistakes %d, blunders %d\n",
        SeatName(record.variant(), seat), summary.accuracy, summary.moves, summary.inaccuracies,
        summary.mistakes, summary.blunders);
  }
  return text;
}

}  // namespace quatro
