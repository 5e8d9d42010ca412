#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/target.h"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*run)(const uint8_t*, size_t));

namespace quatro::fuzz {
namespace {

constexpr const char* kUsage = R"(Usage: fuzz TARGET [FOLDER | FILE] [libFuzzer's flags]
       fuzz --list

Fuzzes one parser from its seeds, and keeps the corpus in FOLDER. Given a FILE, tries just that.
)";

// The edges of our numbers, and what editors put into text.
constexpr std::string_view kCommonWords =
    "-1 256 65536 1000000 2147483647 -2147483648 4294967296 9223372036854775807 "
    "-9223372036854775808 \xEF\xBB\xBF \xFF\xFE \xFE\xFF \xC2\xA0 \xE2\x80\x9C \xE2\x80\x9D";

std::vector<Target> AllTargets() {
  std::vector<Target> all;
  for (const auto group : {NotationTargets, RecordTargets, ProtocolTargets, StoredTargets}) {
    std::ranges::copy(group(), std::back_inserter(all));
  }
  return all;
}

std::string WriteDictionary(const Target& target) {
  std::string text;
  for (const std::string_view words : {target.words, kCommonWords}) {
    for (const std::string_view word : SplitWords(words)) {
      text += '"';
      for (const uint8_t byte : word) absl::StrAppendFormat(&text, "\\x%02x", byte);
      text += "\"\n";
    }
  }
  return ScratchFile("dictionary", text);
}

void WriteSeeds(const Target& target, const std::filesystem::path& corpus) {
  std::filesystem::create_directories(corpus);
  int number = 0;
  for (const std::string& seed : target.seeds()) {
    std::ofstream(corpus / absl::StrFormat("seed-%d", ++number), std::ios::binary) << seed;
  }
}

// `arguments` are the program's, without the target.
int Fuzz(const Target& target, std::vector<std::string> arguments) {
  if (arguments.size() < 2 || arguments[1].starts_with('-')) {
    arguments.insert(arguments.begin() + 1, ScratchFolder() / "corpus");
  }
  if (!std::filesystem::is_regular_file(arguments[1])) WriteSeeds(target, arguments[1]);
  // Of two flags of one name, the later counts.
  arguments.insert(arguments.begin() + 1,
                   {"-dict=" + WriteDictionary(target), "-timeout=60", "-reload=0"});

  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(),
                         [](std::string& text) { return text.data(); });
  int argc = static_cast<int>(arguments.size());
  char** argv = pointers.data();
  static const auto kRun = target.run;
  return LLVMFuzzerRunDriver(&argc, &argv, [](const uint8_t* data, size_t size) {
    kRun({reinterpret_cast<const char*>(data), size});
    return 0;
  });
}

}  // namespace
}  // namespace quatro::fuzz

int main(int argc, char** argv) {
  std::vector<std::string> arguments(argv, argv + argc);
  const std::string name = argc > 1 ? arguments[1] : "";
  for (const quatro::fuzz::Target& target : quatro::fuzz::AllTargets()) {
    if (name == "--list") std::cout << target.name << '\n';
    if (name != target.name) continue;
    arguments.erase(arguments.begin() + 1);
    return quatro::fuzz::Fuzz(target, arguments);
  }
  if (name == "--list") return EXIT_SUCCESS;
  std::cerr << quatro::fuzz::kUsage;
  return EXIT_FAILURE;
}
