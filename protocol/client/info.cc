#include "protocol/client/info.h"

#include <span>
#include <utility>

#include "base/text.h"

namespace quatro {
namespace {

using InfoWords = std::span<const std::string_view>;

// Takes the first word only if it is a number that fits.
template <typename T>
std::optional<T> TakeNumber(InfoWords& words) {
  const std::optional<int64_t> number = words.empty() ? std::nullopt : ParseInteger(words.front());
  if (!number || !std::in_range<T>(*number)) return std::nullopt;
  words = words.subspan(1);
  return static_cast<T>(*number);
}

std::optional<PerSeat<int>> TakeShares(InfoWords& words) {
  PerSeat<int> shares{};
  for (int& share : shares) {
    const std::optional<int> number = TakeNumber<int>(words);
    if (!number) return std::nullopt;
    share = *number;
  }
  return shares;
}

// Every other move names a square, and no keyword has a digit.
bool IsMove(std::string_view word) {
  return word == "resign" || word.find_first_of("0123456789") != std::string_view::npos;
}

std::vector<std::string> TakeMoves(InfoWords& words) {
  std::vector<std::string> moves;
  moves.reserve(words.size());
  while (!words.empty() && IsMove(words.front())) {
    moves.emplace_back(words.front());
    words = words.subspan(1);
  }
  return moves;
}

void ReadField(std::string_view key, InfoWords& words, EngineInfo& info) {
  if (key == "depth") info.depth = TakeNumber<int>(words);
  if (key == "seldepth") info.selective_depth = TakeNumber<int>(words);
  if (key == "multipv") info.multi_pv = TakeNumber<int>(words).value_or(1);
  if (key == "score" || key == "cp") info.centipawns = TakeNumber<int>(words);
  if (key == "mate") info.mate = TakeNumber<int>(words);
  if (key == "lowerbound" || key == "upperbound") info.is_bound = true;
  if (key == "knockout") info.knockout = TakeNumber<int>(words);
  if (key == "shares") info.shares = TakeShares(words);
  if (key == "nodes") info.nodes = TakeNumber<int64_t>(words);
  if (key == "nps") info.nodes_per_second = TakeNumber<int64_t>(words);
  if (key == "time") info.time_ms = TakeNumber<int64_t>(words);
  if (key == "hashfull") info.hashfull = TakeNumber<int>(words);
  if (key == "pv") info.pv = TakeMoves(words);
}

}  // namespace

std::optional<EngineInfo> ParseInfo(std::string_view line) {
  const std::vector<std::string_view> all_words = SplitWords(line);
  if (all_words.empty() || all_words.front() != "info") return std::nullopt;
  EngineInfo info;
  for (InfoWords words = InfoWords(all_words).subspan(1); !words.empty();) {
    const std::string_view key = words.front();
    words = words.subspan(1);
    if (key == "string") {
      info.text = Trim(line.substr(key.data() - line.data() + key.size()));
      break;
    }
    ReadField(key, words, info);
  }
  return info;
}

}  // namespace quatro
