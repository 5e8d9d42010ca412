#include "play/match/flags/entrants.h"

#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

// An engine is expected to use all of its move time, and its answer takes a moment more.
constexpr Milliseconds kDefaultMoveTimeMargin(200);

EngineConfig ReadConfig(FlagValues& values) {
  EngineConfig config;
  config.command.program = values.Text("cmd").value_or("");
  if (auto args = SplitArguments(values.Text("args").value_or("")); args.ok()) {
    config.command.args = *std::move(args);
  } else {
    values.Refuse("args", std::string(args.status().message()));
  }
  for (std::string& arg : values.All("arg")) config.command.args.push_back(std::move(arg));
  config.command.dir = values.Text("dir").value_or("");
  config.dialect = static_cast<Dialect>(
      values.OneOf("dialect", {kDialectNames[0], kDialectNames[1]}).value_or(0));
  values.OneOf("proto", {"uci"});
  for (const auto& [name, value] : values.WithPrefix("option.")) {
    if (EqualsIgnoreCase(name, "UCI_Variant")) values.Refuse("option." + name, "use -variant");
    if (EqualsIgnoreCase(name, "HouseRules")) values.Refuse("option." + name, "use -house-rules");
    if ((name + value).find_first_of("\r\n") != std::string::npos) {
      values.Refuse("option." + Quoted(name), "an option cannot hold a line break");
    }
    config.options.push_back({name, value});
  }
  return config;
}

Allowance ReadAllowance(FlagValues& values) {
  Allowance allowance;
  if (const std::string text = values.Text("tc").value_or("inf");
      text != "inf" && text != "infinite") {
    if (const absl::StatusOr<TimeControl> control = TimeControl::Parse(text); control.ok()) {
      allowance.time_control = *control;
    } else {
      values.Refuse("tc", std::string(control.status().message()));
    }
  }
  allowance.move_time = values.Seconds("st");
  if (allowance.time_control && allowance.move_time) values.Refuse("st", "give tc= or st=");
  allowance.nodes = values.Integer("nodes", 1);
  allowance.depth =
      values.Count(values.Has("plies") && !values.Has("depth") ? "plies" : "depth", 1);
  values.Ignore("plies", "depth= is given too");
  if (allowance.move_time) allowance.margin = kDefaultMoveTimeMargin;
  if (const auto margin = values.Count("timemargin", 0)) allowance.margin = Milliseconds(*margin);
  return allowance;
}

void IgnoreBorrowedKeys(FlagValues& values) {
  values.Ignore("trust", "the runner referees every game");
  values.Ignore("ponder", "only the seat to move thinks", "false");
  values.Ignore("whitepov", "a score is taken to be the mover's");
  values.Ignore("stderr", "its last line is kept as a crash's reason");
  values.Ignore("initstr", "an engine is sent only options");
  for (const char* key : {"book", "bookdepth"}) values.Ignore(key, "-openings takes the book");
}

// Gives the name that the engine goes by.
absl::StatusOr<std::string> TryOut(const EngineConfig& config, Variant variant,
                                   std::ostream& warnings) {
  const std::string& program = config.command.program;
  if (auto path = FindProgram(config.command); !path.ok()) return path.status();
  const auto engine = EngineClient::Start(config, variant);
  if (absl::IsFailedPrecondition(engine.status())) return engine.status();
  if (!engine.ok()) {
    return absl::FailedPreconditionError(
        absl::StrFormat("the engine %s %s", program, engine.status().message()));
  }
  for (const OptionSetting& option : config.options) {
    if ((*engine)->ListsOption(option.name)) continue;
    warnings << "warning: " << program << " does not list the option " << Quoted(option.name)
             << "; it is sent all the same\n";
  }
  if ((*engine)->name().empty())
    return DecodeText(std::filesystem::path(program).filename().string());
  return DecodeText((*engine)->name());
}

}  // namespace

Entrant ReadEntrant(FlagValues& values) {
  Entrant entrant = {DecodeText(values.Text("name").value_or("")), ReadConfig(values),
                     ReadAllowance(values)};
  entrant.restarts = values.OneOf("restart", {"off", "on", "auto"}) == 1;
  IgnoreBorrowedKeys(values);
  if (const std::optional<Milliseconds> timeout = values.Seconds("timeout")) {
    entrant.config.patience = entrant.allowance.timeout = *timeout;
  }
  return entrant;
}

absl::Status AdmitEntrants(MatchSettings& settings, std::ostream& warnings) {
  std::set<std::string> names;
  for (const Entrant& entrant : settings.entrants) {
    if (entrant.name.empty() || names.insert(entrant.name).second) continue;
    return absl::InvalidArgumentError("two engines are named " + Quoted(entrant.name));
  }
  std::map<std::string, int> copies;
  for (Entrant& entrant : settings.entrants) {
    ASSIGN_OR_RETURN(const std::string own_name,
                     TryOut(entrant.config, settings.variant, warnings));
    while (entrant.name.empty()) {
      const int copy = ++copies[own_name];
      const std::string name = copy == 1 ? own_name : absl::StrFormat("%s #%d", own_name, copy);
      if (names.insert(name).second) entrant.name = name;
    }
  }
  return absl::OkStatus();
}

}  // namespace quatro
