#include "play/review/review_output.h"

#include <filesystem>
#include <iostream>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "play/review/csv_report.h"
#include "play/review/json_report.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/review/puzzle.h"

namespace quatro {
namespace {

// A collection of games may well start with a reviewed one, so its head does not tell.
bool HoldsOnly(const std::string& path, bool (*is_of_kind)(const GameRecord&)) {
  absl::StatusOr<RecordReader> reader = RecordReader::Open(path, Variant::kQuatrochess);
  if (!reader.ok()) return false;
  while (const std::optional<absl::StatusOr<GameRecord>> record = reader->Next()) {
    if (!record->ok() || !is_of_kind(**record)) return false;
  }
  return true;
}

bool IsReviewed(const GameRecord& record) {
  return ReviewedComment::Parse(record.notes(GameRecord::kRoot).comment).shares.has_value();
}

absl::Status CheckForReview(const std::string& path, const std::string& input) {
  const auto is_report = [](std::string_view head) {
    return IsJsonReport(head) || IsMoveTable(head);
  };
  const auto is_review = [&](std::string_view head) {
    return is_report(head) || head.find("[%shares ") != std::string_view::npos;
  };
  RETURN_IF_ERROR(CheckOutput(path, {"a review", is_review}, {&input, 1}));
  const auto is_whole = [&](std::string_view head) {
    return is_report(head) || HoldsOnly(path, IsReviewed);
  };
  return CheckKind(path, {"a review of all its games", is_whole});
}

absl::Status CheckForPuzzles(const std::string& path, const std::string& input) {
  const auto has_puzzles = [&](std::string_view /*head*/) { return HoldsOnly(path, IsPuzzle); };
  return CheckOutput(path, {"a file of puzzles", has_puzzles}, {&input, 1});
}

}  // namespace

absl::StatusOr<ReviewOutput> ReviewOutput::Open(const std::string& path, const std::string& input,
                                                Content content) {
  ReviewOutput output;
  if (path.empty()) return output;
  output.path_ = path;
  std::error_code absent;
  output.has_earlier_ = !IsStream(path) && std::filesystem::file_size(path, absent) > 0 && !absent;
  RETURN_IF_ERROR(content == Content::kPuzzles ? CheckForPuzzles(path, input)
                                               : CheckForReview(path, input));
  ASSIGN_OR_RETURN(output.draft_, Draft::Start(path));
  return output;
}

absl::Status ReviewOutput::Append(std::string_view text) {
  if (draft_) return draft_->Append(text);
  std::cout << text;  // RunProgram() reports a failure.
  return absl::OkStatus();
}

absl::Status ReviewOutput::Finish(bool has_every_game) {
  if (!draft_) return absl::OkStatus();
  if (has_every_game || !has_earlier_) return draft_->Commit();
  return Refusal("%s is left as it was, since the new review lacks games; that one is in %s.part",
                 path_, path_);
}

}  // namespace quatro
