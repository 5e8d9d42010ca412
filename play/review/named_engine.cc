#include "play/review/named_engine.h"

#include <filesystem>
#include <iomanip>
#include <sstream>

#include "engine/refusal.h"
#include "engine/text.h"

namespace quatro {
namespace {

// False if the word is not a setting, and so names the program.
bool ReadEngineSetting(const std::string& word, NamedEngine& engine) {
  constexpr std::string_view kOption = "option.";
  const size_t equals = word.find('=');
  if (equals == std::string::npos) return false;
  const std::string key = word.substr(0, equals);
  const std::string value = word.substr(equals + 1);
  if (key == "name") {
    engine.name = value;
  } else if (key == "dialect" && (value == "titan" || value == "uci")) {
    engine.config.dialect = value == "titan" ? Dialect::kTitan : Dialect::kUci;
  } else if (key.starts_with(kOption)) {
    engine.config.options.push_back({key.substr(kOption.size()), value});
  } else {
    return false;
  }
  return true;
}

CommandLine ReadEngineWords(std::string_view text, NamedEngine& engine) {
  CommandLine command;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> std::quoted(word);) {
    if (!command.program.empty()) {
      command.args.push_back(word);
    } else if (!ReadEngineSetting(word, engine)) {
      command.program = word;
    }
  }
  return command;
}

}  // namespace

absl::StatusOr<NamedEngine> ParseEngineCommand(std::string_view text) {
  NamedEngine engine;
  CommandLine& command = engine.config.command;
  // A bare path needs no quotes round its spaces.
  command.program = text;
  if (!FindProgram(command).ok()) command = ReadEngineWords(text, engine);
  if (command.program.empty()) return Refusal("--engine %s names no program", Quoted(text));
  if (const absl::StatusOr<std::string> path = FindProgram(command); !path.ok()) {
    return Refusal("--engine %s: %s", Quoted(text), path.status().message());
  }
  if (engine.name.empty()) engine.name = std::filesystem::path(command.program).filename();
  return engine;
}

absl::StatusOr<NamedEngine> FindOwnEngine() {
  std::error_code unknown;
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  const absl::StatusOr<std::string> path =
      FindProgram({.program = "quatro", .dir = self.parent_path()});
  if (!path.ok()) {
    return absl::NotFoundError(
        "there is no `quatro` beside this program or on the PATH; name an engine with --engine");
  }
  return NamedEngine{"Quatro", {.command = {.program = *path}}};
}

}  // namespace quatro
