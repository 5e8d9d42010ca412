#include "play/shards/shard.h"

#include <optional>
#include <vector>

#include "base/refusal.h"
#include "base/text.h"

namespace quatro {

absl::StatusOr<Shard> Shard::Parse(std::string_view text) {
  const std::vector<std::string_view> parts = Split(text, '/');
  const std::optional<int64_t> number = ParseInteger(Trim(parts.front()));
  const std::optional<int64_t> count = ParseInteger(Trim(parts.back()));
  if (parts.size() != 2 || !number || !count) {
    return Refusal("%s is not K/N, as in 2/8 for the second of eight shards", Quoted(text));
  }
  if (*count < 1 || *count > kMostShards) {
    return Refusal("%s: a run has from 1 to %d shards", Quoted(text), kMostShards);
  }
  if (*number < 1 || *number > *count) {
    return Refusal("%s: the shards go from 1/%d to %d/%d", Quoted(text), *count, *count, *count);
  }
  return Shard{static_cast<int>(*number), static_cast<int>(*count)};
}

std::string Shard::ToString() const { return absl::StrFormat("%d/%d", number, count); }

}  // namespace quatro
