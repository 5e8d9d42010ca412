#include "play/match/journal/journal_json.h"

#include <algorithm>

#include "base/decode.h"
#include "base/json.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/position.h"
#include "play/match/journal/game_check.h"

namespace quatro {
namespace {

using Json = nlohmann::ordered_json;

std::string Letter(Variant variant, Seat seat) { return {SeatLetter(variant, seat)}; }

std::optional<int> IntegerAt(const Json& object, const char* key) {
  if (!object.contains(key)) return std::nullopt;
  return ReadInteger(object, key);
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

// With the closing points, which a game that is stopped gets as a draw does.
Json PointsJson(const Game& game) {
  const auto points = game.position().FinalPoints();
  Json json;
  for (const Seat seat : kSeats) json[Letter(game.variant(), seat)] = points[seat];
  return json;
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

absl::Status CheckEliminations(const Json& stored, const Game& game) {
  const Json replayed = EliminationsJson(game);
  size_t count = 0;
  bool agree = true;
  for (const Json& event : stored) {
    if (event.at("ply") == 0) continue;  // The stored start already shows it.
    if (count++ >= replayed.size()) break;
    for (const auto& field : replayed[count - 1].items()) {
      agree = agree && event.at(field.key()) == field.value();
    }
  }
  if (agree && count == replayed.size()) return absl::OkStatus();
  return Refusal("the eliminations are not those of the moves");
}

absl::Status CheckPoints(const Json& stored, const Game& game) {
  const Json replayed = PointsJson(game);
  for (const auto& seat : replayed.items()) {
    if (stored.at(seat.key()) != seat.value())
      return Refusal("the points are not those of the moves");
  }
  return absl::OkStatus();
}

absl::StatusOr<PlayedGame> ReadPlayed(const Json& json, const MatchSettings& settings) {
  const Variant variant = settings.variant;
  ASSIGN_OR_RETURN(const Game start, Game::FromFen(variant, json.at("start").get<std::string>(),
                                                   settings.house_rules));
  PlayedGame played = {.game = start, .opening_plies = ReadInteger(json, "opening_plies")};
  for (const Json& text : json.at("moves")) {
    ASSIGN_OR_RETURN(const Move move, played.game.ParseMove(text.get<std::string>()));
    played.game.Play(move);
    played.stats.push_back(ReadStats(json.at("stats").at(played.stats.size())));
  }
  for (const Json& forfeit : json.at("forfeits")) {
    const std::optional<Seat> seat = ParseSeat(variant, forfeit.at("seat").get<std::string>()[0]);
    if (!seat) return Refusal("a forfeit names no seat");
    played.forfeits.push_back(
        {ReadInteger(forfeit, "ply"), *seat, forfeit.at("cause"), forfeit.at("detail")});
  }
  PerSeat<double> scores{};
  for (const Seat seat : kSeats) scores[seat] = json.at("scores").at(Letter(variant, seat));
  const std::optional<GameResult> result = GameResult::FromScores(variant, scores);
  if (!result) return Refusal("no game can end with these scores");
  played.result = *result;
  played.reason = json.at("reason");
  RETURN_IF_ERROR(CheckPlayedGame(played));
  RETURN_IF_ERROR(CheckEliminations(json.at("eliminations"), played.game));
  if (ScoresPoints(variant)) RETURN_IF_ERROR(CheckPoints(json.at("points"), played.game));
  return played;
}

absl::Status CheckNames(const Json& seats, const Seating& seating, const MatchSettings& settings) {
  for (const Seat seat : kSeats) {
    const std::string stored = seats.at(Letter(settings.variant, seat));
    const std::string& name = settings.entrants[seating[seat]].name;
    // A header of version 1 may hold a name undecoded, and its later games the decoded one.
    const bool is_spoilt = name.find(kReplacementCharacter) != std::string::npos;
    if (stored == name || stored == WithPlainSpaces(name) || is_spoilt) continue;
    return Refusal("%s is %s, but the schedule seats %s there", SeatName(settings.variant, seat),
                   Quoted(stored), Quoted(name));
  }
  return absl::OkStatus();
}

}  // namespace

bool IsJson(std::string_view line) { return Json::accept(line); }

std::string WriteJournalRounds(int rounds) { return Dump<Json>({{"rounds", rounds}}); }

std::optional<int> ReadJournalRounds(std::string_view line) {
  if (!Trim(line).starts_with(R"({"rounds")") || !CheckJsonLimits(line).ok()) return std::nullopt;
  const Json json = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  if (!json.contains("rounds")) return std::nullopt;
  const Json& rounds = json["rounds"];
  if (!rounds.is_number_unsigned() || rounds < 1 || rounds > kMostMatchRounds) return std::nullopt;
  return rounds.get<int>();
}

std::string WriteJournalGame(const MatchGame& game, const MatchSettings& settings) {
  const PlayedGame& played = game.played;
  Json json = {{"id", game.id}, {"round", game.round}, {"finished", game.finished}};
  for (const Seat seat : kSeats) {
    json["seats"][Letter(settings.variant, seat)] = settings.entrants[game.seating[seat]].name;
    json["scores"][Letter(settings.variant, seat)] = played.Scores()[seat];
  }
  if (ScoresPoints(settings.variant)) json["points"] = PointsJson(played.game);
  json["reason"] = played.reason;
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
  return ReadJournalGame(line, settings, settings.Seatings());
}

absl::StatusOr<MatchGame> ReadJournalGame(std::string_view line, const MatchSettings& settings,
                                          std::span<const Seating> seatings) {
  try {
    const Json json = ParseJson<Json>(line);
    const int id = ReadInteger(json, "id");
    if (id < 1) return Refusal("the id is below 1");
    ASSIGN_OR_RETURN(PlayedGame played, ReadPlayed(json, settings));
    const auto [round, place] = std::div(id - 1, static_cast<int>(seatings.size()));
    if (ReadInteger(json, "round") != round + 1) {
      return Refusal("game %d belongs to round %d", id, round + 1);
    }
    RETURN_IF_ERROR(CheckNames(json.at("seats"), seatings[place], settings));
    return MatchGame{id, round + 1, seatings[place], json.at("finished"), std::move(played)};
  } catch (const std::exception& error) {
    return absl::InvalidArgumentError(error.what());
  }
}

}  // namespace quatro
