#include "protocol/server/request.h"

#include <array>
#include <limits>
#include <string_view>
#include <utility>

#include "protocol/server/words.h"

namespace quatro {
namespace {

constexpr size_t kMaxLineBytes = kMaxLineMiB << 20;
constexpr size_t kLongestWordKept = 256;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool StartsPondering(std::string_view line) {
  Words words(line);
  if (!words.TakeIf("go")) return false;
  words.TakeUpTo("ponder");
  return !words.empty();
}

// Appends the next piece of a line. True if the line goes on after it.
bool ReadPiece(std::istream& input, std::string& line) {
  std::array<char, 4096> piece;
  input.getline(piece.data(), piece.size());
  const bool took_line_break = input.good();
  line.append(piece.data(), input.gcount() - (took_line_break ? 1 : 0));
  if (input.rdstate() != std::ios::failbit) return false;
  input.clear();
  return true;
}

}  // namespace

Request MakeRequest(std::string line, bool too_long) {
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());

  if (too_long) line = std::string(Words(line).Peek().substr(0, kLongestWordKept));
  auto control = std::make_shared<Control>(StartsPondering(line));
  return {std::move(line), too_long, std::move(control)};
}

std::optional<Request> ReadRequest(std::istream& input) {
  std::string line;
  bool goes_on = true;
  while (goes_on && line.size() <= kMaxLineBytes) goes_on = ReadPiece(input, line);
  if (line.empty() && !input) return std::nullopt;
  if (goes_on) {
    input.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  } else if (line.ends_with('\r')) {
    line.pop_back();
  }
  const bool too_long = line.size() > kMaxLineBytes;
  return MakeRequest(std::move(line), too_long);
}

}  // namespace quatro
