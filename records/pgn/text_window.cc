#include "records/pgn/text_window.h"

#include "base/refusal.h"
#include "base/status_macros.h"
#include "records/limits.h"

namespace quatro {
namespace {

constexpr size_t kLongestStep = kMaxRecordMiB << 20;
constexpr size_t kLookAhead = 1 << 20;  // For the lexer to see what follows the longest game.
constexpr size_t kSlack = 8 << 20;      // So that the text is seldom moved.

}  // namespace

absl::Status TextWindow::Advance() {
  if (!source_.at_end() && lexer_.rest().size() <= kLongestStep + kLookAhead) {
    text_.erase(0, text_.size() - lexer_.rest().size());
    RETURN_IF_ERROR(source_.Fill(text_, kLongestStep + kLookAhead + kSlack));
    lexer_.MoveTo(text_);
  }
  before_step_ = lexer_;
  return absl::OkStatus();
}

absl::Status TextWindow::CheckStep() const {
  if (before_step_.rest().size() - lexer_.rest().size() <= kLongestStep) return absl::OkStatus();
  Lexer start = before_step_;
  return Refusal("line %d: a game or a line may take at most %d MiB, so the rest is not read",
                 (start.SkipSpace() ? start : before_step_).line(), kMaxRecordMiB);
}

}  // namespace quatro
