#include "play/match/journal/fingerprint.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <string_view>

#include "base/stable_hash.h"

namespace quatro {
namespace {

// Other arguments may name files that the engine itself writes.
bool IsScript(const std::filesystem::path& path) {
  constexpr auto kEndings = std::to_array({".py", ".sh", ".js", ".mjs", ".jar", ".pl", ".rb"});
  return std::find(kEndings.begin(), kEndings.end(), path.extension().string()) != kEndings.end();
}

}  // namespace

std::string TextFingerprint(std::string_view text) {
  StableHash hash;
  hash.Add(text);
  return hash.ToString();
}

std::string FileFingerprint(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return "";
  std::ifstream file(path, std::ios::binary);
  StableHash hash;
  std::array<char, 1 << 16> buffer;
  while (file.read(buffer.data(), buffer.size()).gcount() > 0) {
    hash.Add({buffer.data(), static_cast<size_t>(file.gcount())});
  }
  return hash.ToString();
}

std::string ProgramFingerprint(const CommandLine& command) {
  std::string fingerprint = FileFingerprint(FindProgram(command).value_or(""));
  for (const std::string& arg : command.args) {
    if (IsScript(arg))
      fingerprint += "+" + FileFingerprint((std::filesystem::path(command.dir) / arg).string());
  }
  return fingerprint;
}

std::string BookFingerprint(const Openings& openings) {
  StableHash hash;
  const Book& book = openings.book();
  for (size_t index = 0; index < book.size(); ++index) {
    hash.Add(book.start_fen(index));
    for (const Move move : book.moves(index)) hash.Add(move.ToString());
  }
  return hash.ToString();
}

}  // namespace quatro
