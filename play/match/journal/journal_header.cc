#include "play/match/journal/journal_header.h"

#include <filesystem>
#include <utility>

#include "base/json.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/match/journal/fingerprint.h"

namespace quatro {
namespace {

using Json = nlohmann::ordered_json;

// Version 2 adds shards, and version 3 house rules, the normalized SPRT and points.
constexpr int kJournalVersion = 3;

// The keys are the flags' own, so that a difference is named in the user's words.
Json EntrantJson(const Entrant& entrant) {
  const CommandLine& command = entrant.config.command;
  const Allowance& allowance = entrant.allowance;
  Json json = {{"cmd", command.program},
               {"args", command.args},
               {"dir", command.dir},
               {"binary", ProgramFingerprint(command)},
               {"name", entrant.name},
               {"dialect", kDialectNames[static_cast<int>(entrant.config.dialect)]}};
  for (const auto& [name, value] : entrant.config.options) {
    json["option." + name] = value;
    if (!EqualsIgnoreCase(name, "EvalFile")) continue;
    json["weights"] = FileFingerprint((std::filesystem::path(command.dir) / value).string());
  }
  const auto seconds = [](Milliseconds time) { return static_cast<double>(time.count()) / 1000; };
  if (allowance.time_control) json["tc"] = allowance.time_control->ToString();
  if (allowance.move_time) json["st"] = seconds(*allowance.move_time);
  SetIfAny(json, "nodes", allowance.nodes);
  SetIfAny(json, "depth", allowance.depth);
  json["timemargin"] = allowance.margin.count();
  json["timeout"] = seconds(allowance.timeout);
  if (entrant.restarts) json["restart"] = "on";
  return json;
}

Json SettingsJson(const MatchSettings& settings, const Openings& openings) {
  Json json = {
      {"variant", VariantName(settings.variant)},
      {"tournament", settings.kind == TournamentKind::kGauntlet ? "gauntlet" : "roundrobin"},
      {"srand", settings.seed}};
  if (!settings.house_rules.are_default()) json["house-rules"] = settings.house_rules.ToString();
  for (const Entrant& entrant : settings.entrants) json["engines"].push_back(EntrantJson(entrant));
  json["openings"] = {{"order", settings.openings.shuffled ? "random" : "sequential"},
                      {"start", settings.openings.start}};
  SetIfAny(json["openings"], "plies", settings.openings.plies);
  if (!openings.book().empty()) json["openings"]["book"] = BookFingerprint(openings);
  if (const auto& sprt = settings.sprt) {
    json["sprt"] = {
        {"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"alpha", sprt->alpha}, {"beta", sprt->beta}};
    if (sprt->model == SprtModel::kNormalized) json["sprt"]["model"] = "normalized";
  }
  SetIfAny(json, "maxmoves", settings.adjudication.max_rounds);
  if (const auto& draw = settings.adjudication.draw) {
    json["draw"] = {
        {"movenumber", draw->move_number}, {"movecount", draw->move_count}, {"score", draw->score}};
  }
  if (const auto& resign = settings.adjudication.resign) {
    json["resign"] = {{"movecount", resign->move_count},
                      {"score", resign->score},
                      {"twosided", resign->two_sided}};
  }
  return json;
}

// The only arrays among the settings are of words.
std::string SettingText(const Json& value) {
  if (value.is_number_float()) return absl::StrFormat("%.15g", value.get<double>());
  return value.is_array() ? Dump<Json>(value.get<std::vector<std::string>>()) : Dump(value);
}

void AddSettings(const std::string& prefix, const Json& object, RunSettings& run) {
  for (const auto& item : object.items()) {
    run[prefix + item.key()] = item.value().is_object() ? "{}" : SettingText(item.value());
  }
}

RunSettings ReadRunSettings(const Json& settings) {
  RunSettings run;
  for (const auto& item : settings.items()) {
    const Json& value = item.value();
    if (item.key() == "engines") {
      run["the number of engines"] = std::to_string(value.size());
      for (int number = 0; const Json& engine : value) {
        AddSettings(absl::StrFormat("engine %d ", ++number), engine, run);
      }
    } else if (value.is_object()) {
      AddSettings(item.key() + " ", value, run);
    } else {
      run[item.key()] = SettingText(value);
    }
  }
  return run;
}

absl::Status ReadStoredEntrants(const Json& engines, MatchSettings& settings) {
  if (engines.size() < 2 || engines.size() > kMostEntrants) {
    return Refusal("a match has from 2 to %d engines", kMostEntrants);
  }
  for (const Json& engine : engines) {
    Entrant& entrant = settings.entrants.emplace_back(Entrant{.name = engine.at("name")});
    if (engine.contains("st")) {
      ASSIGN_OR_RETURN(const Milliseconds time, ParseSeconds(SettingText(engine["st"])));
      entrant.allowance.move_time = time;
    }
    if (!engine.contains("tc")) continue;
    ASSIGN_OR_RETURN(const TimeControl control,
                     TimeControl::Parse(engine["tc"].get<std::string>()));
    entrant.allowance.time_control = control;
  }
  return absl::OkStatus();
}

absl::Status ReadStoredSprt(const Json& json, MatchSettings& settings) {
  SprtSettings sprt = {json.at("elo0"), json.at("elo1"), json.at("alpha"), json.at("beta")};
  if (json.contains("model") && json["model"] == "normalized") sprt.model = SprtModel::kNormalized;
  const auto is_risk = [](double chance) { return chance > 0 && chance < kMostSprtRisk; };
  if (settings.entrants.size() != 2 || sprt.elo0 <= -kWidestSprtElo || sprt.elo0 >= sprt.elo1 ||
      sprt.elo1 >= kWidestSprtElo || !is_risk(sprt.alpha) || !is_risk(sprt.beta)) {
    return Refusal("its SPRT is not one that -sprt takes");
  }
  settings.sprt = sprt;
  return absl::OkStatus();
}

absl::StatusOr<MatchSettings> ReadStoredSettings(const Json& header) {
  const Json& json = header.at("settings");
  ASSIGN_OR_RETURN(const Variant variant, ParseVariant(json.at("variant").get<std::string>()));
  ASSIGN_OR_RETURN(const HouseRules rules, ParseHouseRules(variant, json.value("house-rules", "")));
  MatchSettings settings = {.variant = variant, .house_rules = rules};
  if (json.at("tournament") == "gauntlet") settings.kind = TournamentKind::kGauntlet;
  RETURN_IF_ERROR(ReadStoredEntrants(json.at("engines"), settings));
  if (json.contains("sprt")) RETURN_IF_ERROR(ReadStoredSprt(json["sprt"], settings));
  if (header.contains("shard")) {
    ASSIGN_OR_RETURN(const Shard shard, Shard::Parse(header.at("shard").get<std::string>()));
    settings.shard = shard;
  }
  return settings;
}

RunSettings WithShard(const JournalHeader& header) {
  RunSettings run = header.run;
  if (header.settings.shard) run["shard"] = header.settings.shard->ToString();
  return run;
}

}  // namespace

std::string WriteJournalHeader(const MatchSettings& settings, const Openings& openings,
                               const std::string& match_id) {
  Json header = {{"format", "quatro-match"}, {"version", kJournalVersion}, {"match", match_id}};
  if (settings.shard) header["shard"] = settings.shard->ToString();
  header["settings"] = SettingsJson(settings, openings);
  return Dump(header);
}

absl::StatusOr<JournalHeader> ReadJournalHeader(std::string_view line) {
  absl::Status foreign = Refusal("it is not a journal of quatro-match");
  try {
    const Json header = ParseJson<Json>(line);
    if (header.at("format") != "quatro-match") return foreign;
    if (const int version = ReadInteger(header, "version"); version > kJournalVersion) {
      return Refusal("it is of version %d, which needs a later release", version);
    }
    absl::StatusOr<MatchSettings> settings = ReadStoredSettings(header);
    if (!settings.ok()) return Refusal("its header is damaged: %s", settings.status().message());
    return JournalHeader{header.at("match"), ReadRunSettings(header["settings"]),
                         *std::move(settings)};
  } catch (const Json::exception&) {
    return foreign;
  } catch (const std::invalid_argument& error) {
    return Refusal("its header is damaged: %s", error.what());
  }
}

absl::StatusOr<std::string> CheckJournalHeader(std::string_view stored, std::string_view wanted) {
  ASSIGN_OR_RETURN(const JournalHeader before, ReadJournalHeader(stored));
  ASSIGN_OR_RETURN(const JournalHeader now, ReadJournalHeader(wanted));
  std::string lines;
  for (const auto& [name, was, is] : Differences(WithShard(before), WithShard(now))) {
    absl::StrAppendFormat(&lines, "\n  %s was %s, and is now %s", name, was, is);
  }
  if (lines.empty()) return before.match_id;
  return Refusal("it was made with other settings; restore them, or name another journal:%s",
                 lines);
}

std::string WholeJournalHeader(std::string_view line, const std::string& match_id) {
  Json header = Json::parse(line);
  header["version"] = kJournalVersion;
  header["match"] = match_id;
  header.erase("shard");
  return Dump(header);
}

}  // namespace quatro
