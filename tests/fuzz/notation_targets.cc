// Positions and moves.
#include <cstdint>

#include "base/text.h"
#include "protocol/dialect.h"
#include "records/notation.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/target.h"
#include "tests/support/games.h"
#include "tests/support/vectors.h"

namespace quatro::fuzz {
namespace {

void TryPosition(Variant variant, std::string_view text) {
  const absl::StatusOr<Game> game = Game::FromFen(variant, text);
  if (IsAccepted(game.status())) RequirePlayable(*game);
}

void TryQfen(std::string_view text) {
  TryPosition(Variant::kQuatrochess, text);
  TryPosition(Variant::kQuatrochessTeams, text);
}

void TryFen4(std::string_view text) {
  TryPosition(Variant::k4pcTeams, text);
  TryPosition(Variant::k4pcFfa, text);
}

constexpr std::string_view kFen4WithPoints =
    "R-0,0,0,1-0,1,0,0-0,0,0,0-3,0,7,1-0-{'resigned':(null,true,null,null)}-"
    "10,yK,3/14/14/dbR,13/14/5,yD,8/bK,13/10,rP,3/14/14/13,dgK/14/14/3,rK,10";

template <bool kFen4>
std::vector<std::string> PositionSeeds() {
  std::vector<std::string> seeds = {
      std::string(StartFen(kFen4 ? Variant::k4pcTeams : Variant::kQuatrochess))};
  for (const RuleRow& row : ReadRuleRows()) {
    if ((row.variant == Variant::k4pcTeams) == kFen4) seeds.push_back(row.fen);
  }
  if (kFen4) seeds.emplace_back(kFen4WithPoints);
  return seeds;
}

void RequireReadsBack(const Game& game, Move move) {
  Game pgn = game;
  Game pgn4 = game;
  for (const std::string& text :
       {move.ToString(), MoveText(move, Dialect::kTitan), PlayAndDescribe(pgn, move),
        PlayAndDescribe(pgn4, move, RecordFormat::kPgn4)}) {
    Require(ReadBack(game.ParseMove(text)) == move, "a move reads back the same", text);
  }
}

// The first byte chooses one of the rules' vectors to start from. The rest are moves.
void TryMoves(std::string_view input) {
  static const std::vector<Game> kStarts = [] {
    std::vector<Game> starts;
    for (const RuleRow& row : ReadRuleRows())
      starts.push_back(GameAfter(row.variant, row.start_fen));
    starts.push_back(GameAfter(Variant::k4pcFfa, kFen4WithPoints));
    return starts;
  }();
  if (input.empty()) return;
  Game game = kStarts[static_cast<uint8_t>(input[0]) % kStarts.size()];
  for (const std::string_view text : Split(input.substr(1), ' ')) {
    const absl::StatusOr<Move> move = game.ParseMove(text);
    if (!IsAccepted(move.status())) continue;
    Require(game.IsLegal(*move), "a move that is read is legal", text);
    RequireReadsBack(game, *move);
    game.Play(*move);
  }
  if (!game.moves().empty()) RequirePlayable(game);
}

std::vector<std::string> MoveSeeds() {
  std::vector<std::string> seeds;
  for (const RuleRow& row : ReadRuleRows()) {
    seeds.push_back(static_cast<char>(seeds.size()) + row.moves + ' ' +
                    (row.legal_moves.empty() ? "resign" : row.legal_moves.front()));
  }
  seeds.push_back(static_cast<char>(seeds.size()) + std::string("k7k8d a8a7 resign"));
  return seeds;
}

void TryHouseRules(std::string_view text) {
  constexpr Variant kVariant = Variant::kQuatrochess;
  const absl::StatusOr<HouseRules> rules = ParseHouseRules(kVariant, text);
  if (!IsAccepted(rules.status())) return;
  Require(ReadBack(ParseHouseRules(kVariant, rules->ToString())) == *rules,
          "house rules read back the same", text);
  Require(Game(kVariant, *rules).house_rules() == *rules, "a game keeps its house rules", text);
}

std::vector<std::string> HouseRuleSeeds() {
  return {"mate=on-turn heir=checker promotion=QRBN", "heir=mover"};
}

}  // namespace

std::vector<Target> NotationTargets() {
  return {
      {"qfen", TryQfen, PositionSeeds<false>, "wK, rQ, bC, gA, wPn, rPs, bPw, gPe, x, 14/ c6 f3,"},
      {"fen4", TryFen4, PositionSeeds<true>,
       "rK, bQ, yR, gP, x, 14/ 1,1,1,1- 0,0,0,0- {'enPassant':('','','','')}- 'd3:d4' 'c5:d5' "
       "'uniquify':7, 'royal':('h1','','','') drP, dbK, yD, 'flagged':(true,null,null,null),"},
      {"moves", TryMoves, MoveSeeds,
       "resign O-O O-O-O 0-0 =Q =C =D x + # !? K Q a1 n14 d13-d14 Nc6 b7 axb6 e.p."},
      {"house-rules", TryHouseRules, HouseRuleSeeds, "mate= heir= promotion= at-once CAMWFLG"},
  };
}

}  // namespace quatro::fuzz
