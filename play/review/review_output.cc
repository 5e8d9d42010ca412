#include "play/review/review_output.h"

#include <filesystem>
#include <iostream>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "play/review/json_report.h"
#include "records/reader.h"
#include "records/review/annotation.h"

namespace quatro {
namespace {

// A collection of games may well start with a reviewed one, so its head does not tell.
bool HoldsOnlyReviews(const std::string& path) {
  absl::StatusOr<RecordReader> reader = RecordReader::Open(path, Variant::kQuatrochess);
  if (!reader.ok()) return false;
  while (const std::optional<absl::StatusOr<GameRecord>> record = reader->Next()) {
    if (!record->ok()) return false;
    if (!ReviewedComment::Parse((*record)->notes(GameRecord::kRoot).comment).shares) return false;
  }
  return true;
}

}  // namespace

absl::StatusOr<ReviewOutput> ReviewOutput::Open(const std::string& path, const std::string& input) {
  ReviewOutput output;
  if (path.empty()) return output;
  output.path_ = path;
  std::error_code absent;
  output.has_earlier_ = !IsStream(path) && std::filesystem::file_size(path, absent) > 0 && !absent;
  const auto is_review = [&](std::string_view head) {
    return IsJsonReport(head) || head.find("[%shares ") != std::string_view::npos;
  };
  RETURN_IF_ERROR(CheckOutput(path, {"a review", is_review}, {&input, 1}));
  const auto is_whole = [&](std::string_view head) {
    return IsJsonReport(head) || HoldsOnlyReviews(path);
  };
  RETURN_IF_ERROR(CheckKind(path, {"a review of all its games", is_whole}));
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
