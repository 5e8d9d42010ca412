#include "gui/core/api.h"

#include <nlohmann/json.hpp>
#include <set>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/points.h"
#include "gui/core/commands.h"
#include "gui/core/compose.h"
#include "gui/core/json.h"
#include "gui/core/views/views.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

// Shorter than any browser's own patience.
constexpr std::chrono::seconds kLongPoll(20);

std::string QueryValue(const ApiRequest& request, const std::string& name,
                       const std::string& otherwise = "") {
  const auto found = request.query.find(name);
  return found == request.query.end() ? otherwise : found->second;
}

ApiReply Update(Session& session, const ApiRequest& request, Milliseconds patience = {}) {
  const Seen seen = {QueryValue(request, "run"),
                     ParseInteger(QueryValue(request, "after")).value_or(0)};
  return {session.feed().Since(seen, patience)};
}

json ParseArguments(const std::string& body) {
  constexpr size_t kMostBytes = 64 << 10;
  if (body.size() > kMostBytes) throw std::invalid_argument("a command may be 64 KiB at most");
  return body.empty() ? json::object() : ParseJson(body);
}

Piece ReadPiece(const json& piece) {
  const Seat seat = ReadInteger(piece, "seat", 0, kSeatCount - 1);
  const char letter = piece.at("kind").get<std::string>()[0];
  if (letter == kOnePointQueenLetter) return Piece::OnePointQueen(seat);
  const std::optional<Kind> kind = ParseKind(letter);
  if (!kind) throw std::invalid_argument("kind is not the letter of a piece");
  if (kind != kPawn) return {seat, *kind};
  for (const Heading heading : kHeadings) {
    if (piece.at("heading") == std::string(1, HeadingLetter(heading))) {
      return Piece::Pawn(seat, heading);
    }
  }
  throw std::invalid_argument("heading is not n, e, s or w");
}

// From the squares of the rooks that may castle.
CastlingRights ReadCastling(const json& castling) {
  const auto rooks = castling.get<std::set<std::string>>();
  CastlingRights rights;
  for (const Seat seat : kSeats) {
    for (const int end : {0, 1}) {
      if (rooks.contains(kRookHomes[seat][end].ToString())) rights.Grant(seat, end);
    }
  }
  return rights;
}

void ReadStandings(const json& standings, Draft& draft) {
  for (const Seat seat : kSeats) {
    draft.points[seat] = ReadInteger(standings.at(seat), "points", 0, kMaxPoints);
    const std::string state = standings.at(seat).at("state");
    if (state == "zombie") {
      draft.zombies.insert(seat);
    } else if (state == "dead") {
      draft.dead.insert(seat);
    } else if (state != "live") {
      throw std::invalid_argument("state is live, zombie or dead");
    }
  }
}

absl::StatusOr<std::string> ReadDraftFen(Variant variant, const json& arguments) {
  // A position that was pasted also has its en passant rights and its counters.
  if (arguments.contains("fen")) return arguments.at("fen").get<std::string>();
  Draft draft = {.variant = variant,
                 .turn = static_cast<Seat>(ReadInteger(arguments, "turn", 0, kSeatCount - 1)),
                 .castling = ReadCastling(arguments.at("castling"))};
  if (ScoresPoints(variant)) ReadStandings(arguments.at("standings"), draft);
  for (const auto& entry : arguments.at("men").items()) {
    const std::optional<Square> square = Square::Parse(entry.key());
    if (!square) return Refusal("%s is not a square", Quoted(entry.key()));
    draft.pieces[square->index()] = ReadPiece(entry.value());
  }
  return ComposeFen(draft);
}

absl::StatusOr<ApiReply> Compose(const json& arguments) {
  const Variant variant = ReadVariant(arguments.at("variant"));
  ASSIGN_OR_RETURN(const std::string fen, ReadDraftFen(variant, arguments));
  const absl::StatusOr<Game> game =
      Game::FromFen(variant, fen, ReadHouseRules(variant, arguments.value("houseRules", "")));
  return ApiReply{Dump({{"fen", fen},
                        {"pgn", game.ok() ? WritePgn(GameRecord(*game)) : ""},
                        {"error", InPlainWords(game.status())}})};
}

absl::StatusOr<ApiReply> Decompose(const json& arguments) {
  const absl::StatusOr<Diagram> diagram =
      ReadAnyFen(ReadVariant(arguments.at("variant")), arguments.at("fen").get<std::string>());
  if (!diagram.ok()) return Refusal("%s", InPlainWords(diagram.status()));
  return ApiReply{DiagramView(*diagram)};
}

absl::StatusOr<ApiReply> Export(Session& session, const std::string& format) {
  if (format != "pgn" && format != "pgn4") return Refusal("format is pgn or pgn4");
  const GameRecord record = session.CopyRecord();
  ASSIGN_OR_RETURN(const std::string text, format == "pgn" ? WritePgn(record) : WritePgn4(record));
  return ApiReply{text, "text/plain; charset=utf-8"};
}

absl::StatusOr<ApiReply> ListEarlierGames(Session& session) {
  ASSIGN_OR_RETURN(const GameList earlier, session.EarlierGames());
  return ApiReply{GameListView(earlier)};
}

absl::Status OpenText(Session& session, const ApiRequest& request) {
  const Variant preferred = ReadVariant(QueryValue(request, "variant", "quatrochess"));
  const HouseRules rules = ReadHouseRules(preferred, QueryValue(request, "houseRules"));
  return session.Change([&] {
    absl::Status opened = session.Open(QueryValue(request, "name"), request.body, preferred, rules,
                                       ParseInteger(QueryValue(request, "puzzle")).value_or(0));
    // A position from the editor exists nowhere else.
    if (opened.ok() && request.query.contains("keep")) session.current().set_changed(true);
    return opened;
  });
}

absl::Status Obey(Session& session, const ApiRequest& request) {
  if (request.route == "open") return OpenText(session, request);
  const Command command = FindCommand(request.route);
  if (command == nullptr) return absl::NotFoundError("there is no such command");
  const json arguments = ParseArguments(request.body);
  return session.Change([&] {
    session.workspace().set_notice("");  // Whoever gives a command has seen it.
    return command(session, arguments);
  });
}

}  // namespace

absl::StatusOr<ApiReply> Answer(Session& session, const ApiRequest& request) try {
  if (!request.is_post) {
    if (request.route == "updates") return Update(session, request, kLongPoll);
    if (request.route == "export") return Export(session, QueryValue(request, "format", "pgn"));
    if (request.route == "earlier-games") return ListEarlierGames(session);
    return absl::NotFoundError("there is no such page");
  }
  if (request.route == "compose") return Compose(ParseArguments(request.body));
  if (request.route == "decompose") return Decompose(ParseArguments(request.body));
  RETURN_IF_ERROR(Obey(session, request));
  return Update(session, request);
} catch (const std::exception& error) {
  return Refusal("%s", error.what());
}

}  // namespace quatro::gui
