#include "play/match/journal_json.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <numeric>

#include "absl/strings/str_format.h"
#include "engine/text.h"
#include "play/match/fingerprint.h"

namespace quatro {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kVersion = 1;

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string Letter(Variant variant, Seat seat) { return {SeatLetter(variant, seat)}; }

template <typename T>
void SetIfAny(Json& object, const char* key, const std::optional<T>& value) {
  if (value) object[key] = *value;
}

std::optional<int> IntegerAt(const Json& object, const char* key) {
  if (!object.contains(key)) return std::nullopt;
  return object[key].get<int>();
}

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
    json["weights"] = FileFingerprint(std::filesystem::path(command.dir) / value);
  }
  const auto seconds = [](Milliseconds time) { return static_cast<double>(time.count()) / 1000; };
  if (allowance.time_control) json["tc"] = allowance.time_control->ToString();
  if (allowance.move_time) json["st"] = seconds(*allowance.move_time);
  SetIfAny(json, "nodes", allowance.nodes);
  SetIfAny(json, "depth", allowance.depth);
  json["timemargin"] = allowance.margin.count();
  json["timeout"] = seconds(allowance.timeout);
  return json;
}

Json SettingsJson(const MatchSettings& settings, const Openings& openings) {
  Json json = {
      {"variant", VariantName(settings.variant)},
      {"tournament", settings.kind == TournamentKind::kGauntlet ? "gauntlet" : "roundrobin"},
      {"srand", settings.seed}};
  for (const Entrant& entrant : settings.entrants) json["engines"].push_back(EntrantJson(entrant));
  json["openings"] = {{"order", settings.openings.shuffled ? "random" : "sequential"},
                      {"start", settings.openings.start}};
  SetIfAny(json["openings"], "plies", settings.openings.plies);
  if (!openings.book().empty()) json["openings"]["book"] = BookFingerprint(openings);
  if (const auto& sprt = settings.sprt) {
    json["sprt"] = {
        {"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"alpha", sprt->alpha}, {"beta", sprt->beta}};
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

void ListDifferences(const std::string& name, const Json& stored, const Json& wanted,
                     std::string& list) {
  if (stored.is_object() && wanted.is_object()) {
    Json both = stored;
    both.update(wanted);
    for (const auto& item : both.items()) {
      const std::string& key = item.key();
      ListDifferences(absl::StrFormat("%s %s", name, key), stored.value(key, Json()),
                      wanted.value(key, Json()), list);
    }
  } else if (name == " engines" && stored.is_array() && stored.size() == wanted.size()) {
    for (size_t i = 0; i < stored.size(); ++i) {
      ListDifferences(absl::StrFormat(" engine %d", i + 1), stored[i], wanted[i], list);
    }
  } else if (name == " engines") {
    ListDifferences(" the number of engines", stored.size(), wanted.size(), list);
  } else if (stored != wanted) {
    const auto text = [](const Json& value) { return value.is_null() ? "not set" : Dump(value); };
    absl::StrAppendFormat(&list, "\n %s was %s, and is now %s", name, text(stored), text(wanted));
  }
}

Json EliminationsJson(const Game& game) {
  Json list = Json::array();
  for (const Elimination& event : game.eliminations()) {
    list.push_back({{"ply", event.ply},
                    {"seat", Letter(game.variant(), event.seat)},
                    {"cause", ToString(event.cause)},
                    {"by", Letter(game.variant(), event.by)},
                    {"heir", event.heir ? Json(Letter(game.variant(), *event.heir)) : Json()}});
  }
  return list;
}

Json StatsJson(const MoveStats& stats) {
  Json json = Json::object();
  SetIfAny(json, "cp", stats.centipawns);
  SetIfAny(json, "mate", stats.mate);
  SetIfAny(json, "depth", stats.depth);
  if (stats.time) json["ms"] = stats.time->count();
  return json;
}

MoveStats ReadStats(const Json& json) {
  return {IntegerAt(json, "cp"), IntegerAt(json, "mate"), IntegerAt(json, "depth"),
          std::optional<Milliseconds>(IntegerAt(json, "ms"))};
}

absl::StatusOr<PlayedGame> ReadPlayed(const Json& json, Variant variant) {
  const absl::StatusOr<Game> start = Game::FromFen(variant, json.at("start").get<std::string>());
  if (!start.ok()) return start.status();
  PlayedGame played = {.game = *start, .opening_plies = json.at("opening_plies")};
  for (const Json& text : json.at("moves")) {
    const absl::StatusOr<Move> move = played.game.ParseMove(text.get<std::string>());
    if (!move.ok()) return move.status();
    played.game.Play(*move);
    played.stats.push_back(ReadStats(json.at("stats").at(played.stats.size())));
  }
  for (const Json& forfeit : json.at("forfeits")) {
    const std::optional<Seat> seat = ParseSeat(variant, forfeit.at("seat").get<std::string>()[0]);
    const int ply = forfeit.at("ply");
    if (!seat || ply < 1 || ply > std::ssize(played.stats)) {
      return absl::InvalidArgumentError("a forfeit is at no move of the game");
    }
    played.forfeits.push_back({ply, *seat, forfeit.at("cause"), forfeit.at("detail")});
  }
  PerSeat<double>& scores = played.result.scores;
  for (const Seat seat : kSeats) scores[seat] = json.at("scores").at(Letter(variant, seat));
  played.result.reason = json.at("reason");
  if (std::accumulate(scores.begin(), scores.end(), 0.0) <= 0) {
    return absl::InvalidArgumentError("no seat has a score");
  }
  if (played.opening_plies < 0 || played.opening_plies > std::ssize(played.stats)) {
    return absl::InvalidArgumentError("the opening is longer than the game");
  }
  return played;
}

}  // namespace

bool IsJson(std::string_view line) { return Json::accept(line); }

std::string WriteJournalHeader(const MatchSettings& settings, const Openings& openings,
                               const std::string& match_id) {
  return Dump({{"format", "quatro-match"},
               {"version", kVersion},
               {"match", match_id},
               {"settings", SettingsJson(settings, openings)}});
}

absl::StatusOr<std::string> CheckJournalHeader(std::string_view stored, std::string_view wanted) {
  const absl::Status foreign = absl::InvalidArgumentError("it is not a journal of quatro-match");
  try {
    const Json header = Json::parse(stored);
    if (header.at("format") != "quatro-match") return foreign;
    if (header.at("version").get<int>() > kVersion) {
      return absl::InvalidArgumentError("it is of version " + Dump(header["version"]) +
                                        ", which needs a later release");
    }
    std::string differences;
    ListDifferences("", header.at("settings"), Json::parse(wanted)["settings"], differences);
    if (differences.empty()) return header.at("match").get<std::string>();
    return absl::InvalidArgumentError("it was made with other settings; restore them, or name " +
                                      ("another journal:" + differences));
  } catch (const Json::exception&) {
    return foreign;
  }
}

std::string WriteJournalGame(const MatchGame& game, const MatchSettings& settings) {
  const PlayedGame& played = game.played;
  Json json = {{"id", game.id}, {"round", game.round}, {"finished", game.finished}};
  for (const Seat seat : kSeats) {
    json["seats"][Letter(settings.variant, seat)] = settings.entrants[game.seating[seat]].name;
    json["scores"][Letter(settings.variant, seat)] = played.result.scores[seat];
  }
  json["reason"] = played.result.reason;
  json["eliminations"] = EliminationsJson(played.game);
  Json& forfeits = json["forfeits"] = Json::array();
  for (const Forfeit& forfeit : played.forfeits) {
    forfeits.push_back({{"ply", forfeit.ply},
                        {"seat", Letter(settings.variant, forfeit.seat)},
                        {"cause", forfeit.cause},
                        {"detail", forfeit.detail}});
  }
  json["start"] = played.game.start_fen();
  json["opening_plies"] = played.opening_plies;
  Json& moves = json["moves"] = Json::array();
  for (const Move move : played.game.moves()) moves.push_back(move.ToString());
  Json& all_stats = json["stats"] = Json::array();
  for (const MoveStats& stats : played.stats) all_stats.push_back(StatsJson(stats));
  return Dump(json);
}

absl::StatusOr<MatchGame> ReadJournalGame(std::string_view line, const MatchSettings& settings) {
  try {
    const Json json = Json::parse(line);
    const int id = json.at("id");
    if (id < 1) return absl::InvalidArgumentError("the id is below 1");
    absl::StatusOr<PlayedGame> played = ReadPlayed(json, settings.variant);
    if (!played.ok()) return played.status();
    const std::vector<Seating> seatings = settings.Seatings();
    const auto [round, place] = std::div(id - 1, static_cast<int>(seatings.size()));
    return MatchGame{id, round + 1, seatings[place], json.at("finished"), *std::move(played)};
  } catch (const Json::exception& error) {
    return absl::InvalidArgumentError(error.what());
  }
}

}  // namespace quatro
