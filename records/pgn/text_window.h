#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "base/decode.h"
#include "records/pgn/lexer.h"

namespace quatro {

// The part of a text that a lexer is in. It reaches far enough ahead to hold any one game.
class TextWindow {
 public:
  explicit TextWindow(TextSource source) : source_(std::move(source)) {}
  TextWindow(const TextWindow&) = delete;
  TextWindow& operator=(const TextWindow&) = delete;

  Lexer& lexer() { return lexer_; }

  // Call it before each game or line. Tokens taken earlier are void after it.
  absl::Status Advance();
  // Call it after: it fails if the lexer has gone so far that it may have met the window's edge.
  absl::Status CheckStep() const;

 private:
  TextSource source_;
  std::string text_;
  Lexer lexer_{""};
  Lexer before_step_{""};
};

}  // namespace quatro
