#include "base/json_limits.h"

#include <vector>

#include "base/refusal.h"

namespace quatro {
namespace {

size_t ClosingQuote(std::string_view text, size_t opening) {
  size_t at = opening + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at;
}

}  // namespace

absl::Status CheckJsonLimits(std::string_view text) {
  std::vector<int> keys = {0};  // Outside all brackets, and then in each that is open.
  int values = 1;
  for (size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"') at = ClosingQuote(text, at);
    if (byte == '[' || byte == '{') keys.push_back(0);
    if ((byte == ']' || byte == '}') && keys.size() > 1) keys.pop_back();
    if (keys.size() > kMaxJsonDepth + 1) {
      return Refusal("JSON may nest at most %d deep", kMaxJsonDepth);
    }
    if (byte == ':' && ++keys.back() > kMaxJsonKeys) {
      return Refusal("a JSON object may have at most %d keys", kMaxJsonKeys);
    }
    if ((byte == ',' || byte == '[' || byte == '{') && ++values > kMaxJsonValues) {
      return Refusal("JSON may have at most %d values", kMaxJsonValues);
    }
  }
  return absl::OkStatus();
}

}  // namespace quatro
