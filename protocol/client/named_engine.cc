#include "protocol/client/named_engine.h"

#include <filesystem>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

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

absl::Status ReadEngineWords(std::string_view text, NamedEngine& engine) {
  ASSIGN_OR_RETURN(const std::vector<std::string> words, SplitArguments(text));
  CommandLine& command = engine.config.command;
  for (const std::string& word : words) {
    if (!command.program.empty()) {
      command.args.push_back(word);
    } else if (!ReadEngineSetting(word, engine)) {
      command.program = word;
    }
  }
  if (command.program.empty()) return Refusal("it names no program");
  return FindProgram(command).status();
}

}  // namespace

absl::StatusOr<NamedEngine> ParseEngineCommand(std::string_view text) {
  NamedEngine engine;
  CommandLine& command = engine.config.command;
  // A bare path needs no quotes round its spaces.
  if (FindProgram({.program = std::string(text)}).ok()) {
    command.program = text;
  } else if (const absl::Status read = ReadEngineWords(text, engine); !read.ok()) {
    return Refusal("%s: %s", Quoted(text), read.message());
  }
  if (engine.name.empty()) engine.name = std::filesystem::path(command.program).filename().string();
  return engine;
}

absl::StatusOr<NamedEngine> FindOwnEngine() {
  const absl::StatusOr<std::string> path = FindSiblingProgram("quatro");
  if (!path.ok()) {
    return absl::NotFoundError(
        "there is no `quatro` beside this program or on the PATH; name an engine with --engine");
  }
  return NamedEngine{"Quatro", {.command = {.program = *path}}};
}

}  // namespace quatro
