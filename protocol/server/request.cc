#include "protocol/server/request.h"

#include <array>
#include <limits>
#include <string_view>
#include <utility>

#include "base/decode.h"
#include "base/words.h"

namespace quatro {
namespace {

constexpr size_t kMaxLineBytes = kMaxLineMiB << 20;
constexpr size_t kLongestWordKept = 256;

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
  // A path must keep its bytes, and UTF-16 has been cut into lines in the wrong places.
  if (!Words(line).TakeIf("setoption") && line.find('\0') == std::string::npos) {
    line = WithPlainSpaces(DecodeText(line));
  }
  if (too_long) line = std::string(Words(line).Peek().substr(0, kLongestWordKept));
  auto control = std::make_shared<Control>(StartsPondering(line));
  return {std::move(line), too_long, std::move(control)};
}

std::optional<Request> RequestReader::Next() {
  if (within_line_) input_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  std::string line;
  do {
    within_line_ = ReadPiece(input_, line);
  } while (within_line_ && line.size() <= kMaxLineBytes);
  if (line.empty() && !input_) return std::nullopt;
  if (!within_line_ && line.ends_with('\r')) line.pop_back();
  const bool too_long = line.size() > kMaxLineBytes;
  return MakeRequest(std::move(line), too_long);
}

}  // namespace quatro
