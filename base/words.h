#pragma once

#include <string_view>

#include "base/text.h"

namespace quatro {

// The words of a text, taken one at a time, since it may hold millions.
class Words {
 public:
  explicit Words(std::string_view text) : rest_(Trim(text)) {}

  bool empty() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  // Empty at the end.
  std::string_view Peek() const { return rest_.substr(0, rest_.find_first_of(" \t\r\n\v\f")); }

  std::string_view Take() {
    const std::string_view word = Peek();
    rest_ = Trim(rest_.substr(word.size()));
    return word;
  }

  // Takes the next word only if it is `word`.
  bool TakeIf(std::string_view word) { return Peek() == word && !Take().empty(); }

  // Takes the text before `word`, or all of it. `word` itself is left.
  std::string_view TakeUpTo(std::string_view word) {
    const std::string_view start = rest_;
    while (!empty() && Peek() != word) Take();
    return Trim(start.substr(0, start.size() - rest_.size()));
  }

 private:
  std::string_view rest_;
};

}  // namespace quatro
