#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/os/output_file.h"

namespace quatro {

// Where a review or its puzzles go: to stdout, or to a file that holds nothing or earlier ones.
class ReviewOutput {
 public:
  enum class Content : uint8_t { kReview, kPuzzles };

  // `path` is empty for stdout. `input` is the file that is being reviewed.
  static absl::StatusOr<ReviewOutput> Open(const std::string& path, const std::string& input,
                                           Content content);

  // Adds to PATH.part, so that an interrupted run keeps both its work and the earlier review.
  absl::Status Append(std::string_view text);
  // A review that lacks a game does not replace an earlier one, and gets an error that says so.
  absl::Status Finish(bool has_every_game);

 private:
  ReviewOutput() = default;

  std::string path_;
  bool has_earlier_ = false;
  std::optional<Draft> draft_;
};

}  // namespace quatro
