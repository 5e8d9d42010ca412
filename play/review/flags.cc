#include "play/review/flags.h"

#include <algorithm>

#include "base/refusal.h"
#include "base/text.h"

namespace quatro {
namespace {

// Consumes the flag at the front of `words`, and its value.
absl::Status ApplyFirstFlag(const std::vector<Flag>& flags, std::span<char*>& words) {
  const std::string word = words.front();
  words = words.subspan(1);
  const size_t equals = word.find('=');
  const auto flag = std::ranges::find(flags, word.substr(0, equals), &Flag::name);
  if (flag == flags.end()) return Refusal("there is no option %s; try --help", Quoted(word));
  if (equals != std::string::npos) {
    if (!flag->takes_value) return Refusal("%s takes no value", flag->name);
    return flag->apply(word.substr(equals + 1));
  }
  if (!flag->takes_value) return flag->apply("");
  if (words.empty()) return Refusal("%s needs a value", flag->name);
  return flag->apply(std::exchange(words, words.subspan(1)).front());
}

}  // namespace

Flag SwitchFlag(std::string name, bool& on) {
  return {std::move(name), false, [&on](const std::string&) {
            on = true;
            return absl::OkStatus();
          }};
}

Flag TextFlag(std::string name, std::string& text) {
  return {std::move(name), true, [&text](const std::string& value) {
            text = value;
            return absl::OkStatus();
          }};
}

Flag NumberFlag(const std::string& name, int64_t least, int64_t most,
                const std::function<void(int64_t)>& set) {
  return {name, true, [=](const std::string& value) {
            const std::optional<int64_t> number = ParseInteger(value);
            if (!number || *number < least || *number > most) {
              return Refusal("%s is %s, not a whole number from %d to %d", name, Quoted(value),
                             least, most);
            }
            set(*number);
            return absl::OkStatus();
          }};
}

absl::StatusOr<std::string> ApplyFlags(const std::vector<Flag>& flags, std::span<char*> words) {
  std::string file;
  while (!words.empty()) {
    const std::string word = words.front();
    if (word.starts_with('-') && word != "-") {
      if (absl::Status applied = ApplyFirstFlag(flags, words); !applied.ok()) return applied;
      continue;
    }
    if (!file.empty()) return Refusal("give one file, not %s and %s", Quoted(file), Quoted(word));
    file = word;
    words = words.subspan(1);
  }
  return file;
}

}  // namespace quatro
