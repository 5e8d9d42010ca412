#include "records/review/annotation.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "base/text.h"
#include "records/review/summary.h"

namespace quatro {
namespace {

// In the order of the verdicts after kSound.
constexpr std::array<int, 3> kVerdictNags = {kDubiousMove, kMistake, kBlunder};

// Cuts "[%NAME VALUE]" out of the text, and gives the value.
std::string TakeCommand(const std::string& name, std::string& text) {
  const std::string opening = "[%" + name + " ";
  const size_t start = text.find(opening);
  const size_t end = text.find(']', start);
  if (end == std::string::npos) return "";
  std::string value = text.substr(start + opening.size(), end - start - opening.size());
  text.erase(start, end + 1 - start);
  return value;
}

std::optional<Thousandths> ParseThousandths(std::string_view text) {
  const std::vector<std::string_view> words = SplitWords(text);
  if (words.size() != kSeatCount) return std::nullopt;
  Thousandths shares{};
  for (const Seat seat : kSeats) {
    const std::optional<int64_t> share = ParseInteger(words[seat]);
    if (!share || *share < 0 || *share > 1000) return std::nullopt;
    shares[seat] = static_cast<int>(*share);
  }
  return shares;
}

int CountOrZero(std::string_view text) {
  return static_cast<int>(std::clamp<int64_t>(ParseInteger(text).value_or(0), 0, 1'000'000));
}

// Takes an earlier review's variation away, unless somebody has worked on it since.
void RemoveAdded(const ReviewedComment& comment, GameRecord::NodeId parent, GameRecord& record) {
  if (comment.added == 0) return;
  const absl::StatusOr<Move> better = record.GameAt(parent).ParseMove(comment.better);
  const auto first = better.ok() ? record.FindChild(parent, *better) : std::nullopt;
  if (!first || *first == record.children(parent).front()) return;
  GameRecord::NodeId node = *first;
  for (int ply = 1; record.notes(node) == MoveNotes(); ++ply) {
    const size_t children = record.children(node).size();
    if (ply == comment.added && children == 0) return record.Remove(*first);
    if (ply == comment.added || children != 1) return;
    node = record.children(node).front();
  }
}

std::string LineText(const Game& game, std::span<const Move> line) {
  return absl::StrJoin(DescribeLine(game, line), " ");
}

void AnnotateMove(const PositionReview& review, GameRecord& record) {
  const MoveReview& played = *review.played;
  MoveNotes& notes = record.notes(played.node);
  ReviewedComment comment = ReviewedComment::Parse(notes.comment);
  // A review's glyph stands first.
  if (!comment.better.empty() && !notes.nags.empty()) notes.nags.erase(notes.nags.begin());
  RemoveAdded(comment, review.node, record);
  comment.better = comment.refutation = "";
  comment.cost = played.loss.cost;
  comment.why = played.explanation.why;
  const Verdict verdict = played.loss.verdict();
  const std::span<const Move> line = played.explanation.better;
  if (verdict != Verdict::kSound) {
    const Game game = record.GameAt(review.node);
    notes.nags.insert(notes.nags.begin(), kVerdictNags[static_cast<int>(verdict) - 1]);
    comment.better = LineText(game, line.first(1));
    comment.refutation =
        LineText(After(game, record.move(played.node)), played.explanation.refutation);
  }
  const bool adds = verdict != Verdict::kSound && !record.FindChild(review.node, line.front());
  comment.added = adds ? static_cast<int>(line.size()) : 0;
  notes.comment = comment.ToString();
  if (!adds) return;
  GameRecord::NodeId node = review.node;
  for (const Move move : line) node = record.AddMove(node, move);
}

}  // namespace

ReviewedComment ReviewedComment::Parse(std::string_view comment) {
  std::string rest(comment);
  ReviewedComment parsed = {.shares = ParseThousandths(TakeCommand("shares", rest)),
                            .better = TakeCommand("better", rest),
                            .cost = CountOrZero(TakeCommand("cost", rest)),
                            .added = CountOrZero(TakeCommand("added", rest)),
                            .why = TakeCommand("why", rest),
                            .refutation = TakeCommand("refutation", rest),
                            .line = TakeCommand("line", rest)};
  parsed.text = Trim(rest);
  return parsed;
}

std::string ReviewedComment::ToString() const {
  std::string comment = text;
  if (shares) comment += absl::StrFormat(" [%%shares %s]", absl::StrJoin(*shares, " "));
  if (!better.empty()) comment += absl::StrFormat(" [%%better %s]", better);
  if (cost > 0) comment += absl::StrFormat(" [%%cost %d]", cost);
  if (added > 0) comment += absl::StrFormat(" [%%added %d]", added);
  if (!why.empty()) comment += absl::StrFormat(" [%%why %s]", why);
  if (!refutation.empty()) comment += absl::StrFormat(" [%%refutation %s]", refutation);
  if (!line.empty()) comment += absl::StrFormat(" [%%line %s]", line);
  return std::string(Trim(comment));
}

Verdict VerdictOf(const MoveNotes& notes) {
  if (notes.nags.empty() || ReviewedComment::Parse(notes.comment).better.empty())
    return Verdict::kSound;
  const auto nag = std::ranges::find(kVerdictNags, notes.nags.front());
  return nag == kVerdictNags.end() ? Verdict::kSound
                                   : static_cast<Verdict>(nag - kVerdictNags.begin() + 1);
}

void Annotate(const PositionReview& review, GameRecord& record) {
  ReviewedComment comment = ReviewedComment::Parse(record.notes(review.node).comment);
  comment.shares = review.best.shares;
  comment.line.clear();
  if (review.played) {
    AnnotateMove(review, record);
  } else {
    comment.line = LineText(record.GameAt(review.node), review.best.line);
  }
  record.notes(review.node).comment = comment.ToString();
  if (!review.played) UpdateAccuracyTags(record);
}

}  // namespace quatro
