// The views of the board: the variants' shapes, and the position on it.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/movegen.h"
#include "engine/notation/fen.h"
#include "engine/points.h"
#include "gui/core/compose.h"
#include "gui/core/json.h"
#include "gui/core/views/shapes.h"
#include "gui/core/views/views.h"
#include "records/reader.h"
#include "search/options.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

std::vector<Square> AllSquares() {
  std::vector<Square> squares;
  for (int index = 0; index < Square::kCount; ++index) {
    if (Square(index).is_inside()) squares.emplace_back(index);
  }
  return squares;
}

std::string KindOf(Piece piece) {
  return {piece.is_one_point_queen() ? kOnePointQueenLetter : KindLetter(piece.kind())};
}

// {"seat": 0, "kind": "P", "heading": "n"}
json PieceJson(Piece piece) {
  json view = {{"seat", piece.owner()}, {"kind", KindOf(piece)}};
  if (piece.is_grey()) view["grey"] = true;
  if (piece.is_pawn()) view["heading"] = std::string(1, HeadingLetter(piece.heading()));
  return view;
}

// By square.
json PiecesJson(const Diagram& diagram) {
  json pieces = json::object();
  for (const Square square : AllSquares()) {
    const Piece piece = diagram.at(square);
    if (!piece) continue;
    json& view = pieces[square.ToString()] = PieceJson(piece);
    if (piece.is_royal() && diagram.zombies.contains(piece.owner())) view["zombie"] = true;
  }
  return pieces;
}

// By seat: {"points": 21, "state": "zombie"}
json StandingsJson(const Diagram& diagram) {
  json standings = json::array();
  for (const Seat seat : kSeats) {
    const char* state = diagram.zombies.contains(seat) ? "zombie"
                        : diagram.alive.contains(seat) ? "live"
                                                       : "dead";
    standings.push_back({{"points", diagram.points[seat]}, {"state", state}});
  }
  return standings;
}

// The squares of the rooks that may still castle.
json CastlingJson(const Diagram& diagram) {
  json rooks = json::array();
  for (const Seat seat : kSeats) {
    for (const int end : {0, 1}) {
      if (diagram.castling.has(seat, end)) rooks.push_back(kRookHomes[seat][end].ToString());
    }
  }
  return rooks;
}

// A castling move also names its rook.
json LegalMoveJson(const Game& game, Move move) {
  json view = MoveJson(move);
  if (game.PieceAt(move.from()).kind() != kKing) return view;
  for (const int end : {0, 1}) {
    const Step step = CastlingStep(game.turn(), end);
    if (move.to() == move.from() + step + step)
      view["rook"] = kRookHomes[game.turn()][end].ToString();
  }
  return view;
}

// Adds the pieces that the next move takes: in four-player chess, en passant may take two.
void AddCaptures(const Game& game, Move move, json& captures) {
  if (move == Move::Resign()) return;
  const bool scores = ScoresPoints(game.variant()) && !game.ZombieIsToMove();
  for (const Square square : {move.to(), game.position().EnPassantVictim(move)}) {
    const Piece piece = game.PieceAt(square);
    if (!piece) continue;
    captures.push_back({{"ply", game.moves().size() + 1},
                        {"by", game.turn()},
                        {"square", square.ToString()},
                        {"points", scores ? PointsFor(piece) : 0},
                        {"man", PieceJson(piece)}});
  }
}

// The points for capturing each kind, where there are any.
json WorthJson(const Diagram& start) {
  json worth = json::object();
  if (!ScoresPoints(start.variant)) return worth;
  const auto add = [&](Piece piece) {
    if (piece) worth[KindOf(piece)] = PointsFor(piece);
  };
  std::ranges::for_each(start.board, add);
  if (RulesOf(start.variant).one_point_queens) add(Piece::OnePointQueen(0));
  return worth;
}

json VariantJson(Variant variant) {
  const Diagram start = Game(variant).position().ToDiagram();
  json view = {{"name", VariantName(variant)},        {"teams", HasTeams(variant)},
               {"fen4", UsesFen4(variant)},           {"houseRules", TakesHouseRules(variant)},
               {"start", PiecesJson(start)},          {"castling", CastlingJson(start)},
               {"points", ScoresPoints(variant)},     {"worth", WorthJson(start)},
               {"aggression", HasAggression(variant)}};
  for (const Seat seat : kSeats) view["seats"].push_back(SeatName(variant, seat));
  for (const Square square : AllSquares()) {
    if (!IsOnBoard(variant, square)) view["missing"].push_back(square.ToString());
  }
  return view;
}

// Asks the rules where a lone piece can go, on the side of it that is clear of the hole.
json ReachJson(Kind kind) {
  const Square post(10, 5);
  Draft draft;
  draft.pieces[Square(1, 14).index()] = Piece(1, kKing);
  if (kind != kKing) draft.pieces[Square(2, 1).index()] = Piece(0, kKing);
  draft.pieces[post.index()] = Piece(0, kind);
  json reach = json::array();
  for (const Move move : Game::FromFen(draft.variant, ComposeFen(draft))->LegalMoves()) {
    const Step step = move.to() - post;
    if (move.from() == post && step.files >= 0 && step.ranks <= 0) {
      reach.push_back({step.files, -step.ranks});
    }
  }
  return reach;
}

// Those who are checkmated, where that counts only once their turn comes.
SeatSet AwaitingCheckmate(const Position& position) {
  SeatSet seats;
  for (const Seat seat : position.is_won() ? SeatSet() : position.in_check()) {
    if (!HasLegalMove(position, seat, position.en_passant_rights())) seats.insert(seat);
  }
  return seats;
}

struct Ply {
  NodeId node = GameRecord::kRoot;
  Seat seat = 0;
  int round = 0;
};

// The moves of the last round, the latest first.
json LastMovesJson(const GameRecord& record, const std::vector<Ply>& plies) {
  json moves = json::array();
  SeatSet seen;
  for (auto ply = plies.rbegin(); ply != plies.rend(); ++ply) {
    const Move move = record.move(ply->node);
    // A resignation and the zombie's first move are one turn.
    if (seen.contains(ply->seat) && (move != Move::Resign() || (ply - 1)->seat != ply->seat)) break;
    seen.insert(ply->seat);
    if (move != Move::Resign()) moves.emplace_back(MoveJson(move))["seat"] = ply->seat;
  }
  return moves;
}

std::string_view CauseOf(const Elimination& loss, const MoveNotes& notes, const Game& game) {
  if (loss.cause != EliminationCause::kResign) return ToString(loss.cause);
  if (notes.lost_on_time) return "time";
  const bool has_won = game.position().winners() == SeatSet::Of(loss.seat);
  return has_won && loss.ply == std::ssize(game.moves()) ? "claim" : "resign";
}

json EliminationsJson(const GameRecord& record, const Game& game, const std::vector<Ply>& plies) {
  json list = json::array();
  for (const Elimination& each : game.eliminations()) {
    const Ply ply = each.ply > 0 ? plies[each.ply - 1] : Ply{.round = record.start().round()};
    list.push_back({{"ply", each.ply},
                    {"round", ply.round},
                    {"seat", each.seat},
                    {"cause", CauseOf(each, record.notes(ply.node), game)},
                    {"zombie", each.was_zombie},
                    {"by", each.by},
                    {"checker", each.checker ? json(*each.checker) : json()},
                    {"heir", each.heir ? json(*each.heir) : json()}});
  }
  return list;
}

// By seat, from 1. Seats that tie have the best of their places.
json PlacesJson(const PerSeat<double>& scores) {
  json places = json::array();
  for (const double own : scores) {
    places.push_back(1 + std::ranges::count_if(scores, [&](double other) { return other > own; }));
  }
  return places;
}

json OutcomeJson(const CurrentGame& current, const Game& game) {
  const GameStatus status = game.Status();
  const bool by_rules = status.state != GameState::kPlaying;
  if (!by_rules && !(current.is_over() && current.state().cursor == current.live())) return nullptr;
  const GameResult result = by_rules ? game.Result() : *current.record().result();
  const PerSeat<double> scores = result.Scores(game.variant());
  SeatSet leaders;
  for (const Seat seat : kSeats) {
    if (scores[seat] == std::ranges::max(scores)) leaders.insert(seat);
  }
  // A record may state a result that the closing points would not give.
  const PerSeat<int> points =
      result == game.Result() ? game.position().FinalPoints() : game.Points();
  return {{"won", leaders == SideOf(game.variant(), *leaders)},
          {"seats", SeatsJson(leaders)},
          {"places", PlacesJson(scores)},
          {"points", points},
          {"reason", by_rules                 ? ToString(status.reason)
                     : current.state().agreed ? "agreed"
                                              : "stopped"}};
}

}  // namespace

json MoveJson(Move move) {
  json view = {{"from", move.from().ToString()}, {"to", move.to().ToString()}};
  if (move.is_promotion()) view["promotion"] = std::string(1, KindLetter(move.promotion()));
  return view;
}

json SeatsJson(SeatSet seats) {
  json list = json::array();
  for (const Seat seat : seats) list.push_back(seat);
  return list;
}

json FinalEliminationsJson(const GameRecord& record) {
  Game game = record.start();
  std::vector<Ply> plies;
  for (const NodeId node : record.MainLine()) {
    plies.push_back({node, game.turn(), game.round()});
    game.Play(record.move(node));
  }
  return EliminationsJson(record, game, plies);
}

std::string DiagramView(const Diagram& diagram) {
  return Dump({{"variant", VariantName(diagram.variant)},
               {"fen", WriteFen(diagram)},
               {"men", PiecesJson(diagram)},
               {"turn", diagram.turn},
               {"standings", StandingsJson(diagram)},
               {"castling", CastlingJson(diagram)}});
}

std::string SetupView(const std::vector<std::string>& engines) {
  json view = {{"engines", engines},
               {"maxUploadBytes", kMaxUploadBytes},
               {"maxNesting", kMaxVariationDepth}};
  for (const Variant variant : kVariants) view["variants"].push_back(VariantJson(variant));
  for (int kind = 0; kind < kPawn; ++kind) {
    view["reach"][std::string(1, KindLetter(static_cast<Kind>(kind)))] =
        ReachJson(static_cast<Kind>(kind));
  }
  view["reach"][KindOf(Piece::OnePointQueen(0))] = ReachJson(kQueen);
  return Dump(view);
}

std::string PositionView(const CurrentGame& current, Move hint) {
  const GameRecord& record = current.record();
  const NodeId cursor = current.state().cursor;
  Game game = record.start();
  std::vector<Ply> plies;
  json captures = json::array();
  for (const NodeId node : PathTo(record, cursor)) {
    plies.push_back({node, game.turn(), game.round()});
    AddCaptures(game, record.move(node), captures);
    game.Play(record.move(node));
  }
  const Diagram diagram = game.position().ToDiagram();
  json legal = json::array();
  const bool may_move = current.CheckMayMove().ok();
  if (may_move) {
    for (const Move move : game.LegalMoves()) legal.push_back(LegalMoveJson(game, move));
  }
  return Dump({{"node", cursor},
               {"parent", plies.empty() ? json() : json(record.parent(cursor))},
               {"ply", plies.size()},
               {"fen", game.Fen()},
               {"men", PiecesJson(diagram)},
               {"castling", CastlingJson(diagram)},
               {"captures", std::move(captures)},
               {"turn", game.turn()},
               {"standings", StandingsJson(diagram)},
               {"alive", SeatsJson(game.Status().alive - diagram.zombies)},
               {"checked", SeatsJson(game.Status().in_check)},
               {"checkmated", SeatsJson(AwaitingCheckmate(game.position()))},
               {"legal", std::move(legal)},
               {"last", LastMovesJson(record, plies)},
               {"eliminations", EliminationsJson(record, game, plies)},
               {"outcome", OutcomeJson(current, game)},
               {"canClaim", may_move && game.CanClaimWin()},
               {"hint", hint && hint != Move::Resign() ? MoveJson(hint) : json()},
               {"hintResigns", hint == Move::Resign()}});
}

}  // namespace quatro::gui
