#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "base/text.h"
#include "tests/search/searching.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

// The contract's words, on Game alone: no ordering, no table and no short cut.
class ExhaustiveSearch {
 public:
  enum Aim { kWin, kKnockOut, kBePutOut };

  ExhaustiveSearch(const Game& root, Aim aim)
      : aim_(aim), root_(root.turn()), side_(SideOf(root.variant(), root.turn())) {}

  std::optional<int> LeastRounds(const Game& root, int most) const {
    for (int rounds = 1; rounds <= most; ++rounds) {
      if (Forced(root, rounds)) return rounds;
    }
    return std::nullopt;
  }

 private:
  bool Forced(const Game& game, int rounds) const {
    const auto forces = [&](Move move) { return ForcedAfter(game, move, rounds); };
    const std::vector<Move> moves = game.LegalMoves();
    return side_.contains(game.turn()) == (aim_ != kBePutOut)
               ? std::any_of(moves.begin(), moves.end(), forces)
               : std::all_of(moves.begin(), moves.end(), forces);
  }

  bool ForcedAfter(const Game& before, Move move, int rounds) const {
    Game game = before;
    game.Play(move);
    for (const Elimination& out : game.eliminations().subspan(before.eliminations().size())) {
      if (aim_ == kKnockOut && side_.contains(before.turn()) && !side_.contains(out.seat))
        return true;
    }
    const GameStatus status = game.Status();
    if ((status.alive & side_).empty()) return aim_ == kBePutOut;
    if (status.state != GameState::kPlaying) return aim_ == kWin && status.state == GameState::kWon;
    if (SeatsBetween(root_, game.turn()) <= SeatsBetween(root_, before.turn())) --rounds;
    return rounds > 0 && Forced(game, rounds);
  }

  Aim aim_;
  Seat root_;
  SeatSet side_;
};

struct Verdicts {
  int yes = 0;
  int no = 0;
};

void CompareWithExhaustive(const Game& game, int rounds, Verdicts& verdicts) {
  SCOPED_TRACE(game.Fen());
  const auto mate = ExhaustiveSearch(game, ExhaustiveSearch::kWin).LeastRounds(game, rounds);
  const Line mate_line = SearchOnce(game, {.mate = rounds}).result.line;
  const int found = mate_line.mate.value_or(0);
  EXPECT_EQ(found > 0 && found <= rounds ? mate_line.mate : std::nullopt, mate);
  if (mate) {
    EXPECT_EQ(AfterLine(game, mate_line.moves).Scores()[game.turn()], 1);
  }
  if (found < 0 && found >= -rounds) {
    EXPECT_EQ(ExhaustiveSearch(game, ExhaustiveSearch::kBePutOut).LeastRounds(game, rounds),
              -found);
  }

  const auto knockout =
      ExhaustiveSearch(game, ExhaustiveSearch::kKnockOut).LeastRounds(game, rounds);
  EXPECT_EQ(SearchOnce(game, {.knockout = rounds}).result.line.knockout, knockout);
  ++(knockout ? verdicts.yes : verdicts.no);
}

void CompareOnSparseGames(int count, int players, int rounds, std::string_view letters) {
  Dice dice(100 * players + rounds);
  Verdicts verdicts;
  for (int i = 0; i < count; ++i) {
    CompareWithExhaustive(SparseGame(kVariants[i % 2], players, 3, letters, dice), rounds,
                          verdicts);
  }
  EXPECT_GT(verdicts.yes, 0);
  EXPECT_GT(verdicts.no, 0);
}

TEST(Prover, AgreesWithExhaustiveSearchAmongTwo) { CompareOnSparseGames(24, 2, 2, "QRCM"); }
TEST(Prover, AgreesWithExhaustiveSearchAmongFour) { CompareOnSparseGames(60, 4, 1, "QC"); }
TEST(SlowProver, AgreesAmongTwoToThreeRounds) { CompareOnSparseGames(40, 2, 3, "RMMNL"); }
TEST(SlowProver, AgreesAmongThreeToTwoRounds) { CompareOnSparseGames(60, 3, 2, "QRCM"); }

TEST(Prover, AgreesWithExhaustiveSearchUnderHouseRules) {
  Dice dice(7);
  Verdicts verdicts;
  for (int i = 0; i < 60; ++i) {
    const Variant variant = kVariants[i % 2];
    const Game usual = SparseGame(variant, 3 + i / 2 % 2, 3, "QC", dice);
    const HouseRules house = ParseHouseRules(variant, "mate=on-turn heir=checker").value();
    CompareWithExhaustive(Game::FromFen(variant, usual.Fen(), house).value(), 1, verdicts);
  }
  EXPECT_GT(verdicts.yes, 0);
  EXPECT_GT(verdicts.no, 0);
}

TEST(Prover, AgreesWithExhaustiveSearchIn4pc) {
  Dice dice(4);
  Verdicts verdicts;
  for (int i = 0; i < 40; ++i) {
    const Game game = GameAfter(Variant::k4pcTeams, ScatteredFen(Variant::k4pcTeams, 3, dice));
    if (game.Status().state == GameState::kPlaying) CompareWithExhaustive(game, 1, verdicts);
  }
  EXPECT_GT(verdicts.yes, 0);
  EXPECT_GT(verdicts.no, 0);
}

// Two rooks mate in two, unless the wazir is near enough for one quiet step to stop it.
TEST(Prover, FindsTheOneQuietDefence) {
  const auto game = [](std::string_view men) { return GameOf(Variant::kQuatrochess, men); };
  Verdicts verdicts;
  for (int file = 2; file <= 6; ++file) {
    for (int rank = 10; rank <= 14; ++rank) {
      CompareWithExhaustive(game("wKn1 wRh5 wRi6 rKa14 rW" + Square(file, rank).ToString()), 2,
                            verdicts);
    }
  }
  EXPECT_GT(verdicts.yes, 0);
  EXPECT_GT(verdicts.no, 0);
}

TEST(Prover, AMateMustComeBeforeTheDraw) {
  const std::string men = "wKn1 wRh5 wRi6 rKa14";
  EXPECT_EQ(SearchOnce(GameOf(Variant::kQuatrochess, men, "w - 97"), {.mate = 2}).result.line.mate,
            2);
  EXPECT_EQ(SearchOnce(GameOf(Variant::kQuatrochess, men, "w - 98"), {.mate = 2}).result.line.mate,
            std::nullopt);
}

TEST(Prover, KnockingOutOneOfSeveralIsNoMate) {
  const Game game = GameOf(Variant::kQuatrochess, "wKa1 wRd13 wRe2 rKa14 bKn11 gKn1");
  const Line line = SearchOnce(game, {.knockout = 2}).result.line;
  EXPECT_EQ(line.knockout, 1);
  EXPECT_EQ(line.mate, std::nullopt);
  EXPECT_EQ(SearchOnce(game, {.depth = 4}).result.line.mate, std::nullopt);
}

TEST(Prover, ALossIsReportedInRounds) {
  const Game game = GameOf(Variant::kQuatrochess, "wKn1 wRb5 wRi6 rKa14", "r");
  EXPECT_EQ(SearchOnce(game, {.depth = 6}).result.line.mate, -1);
}

struct WinRow {
  Game game;
  int rounds;
  std::vector<std::string> moves;
};

std::vector<WinRow> WinRows() {
  std::vector<WinRow> rows;
  for (const std::vector<std::string>& row : ReadRows("wins.txt")) {
    const std::vector<std::string_view> moves = SplitWords(row[3]);
    rows.push_back({GameAfter(ParseVariant(row[0]).value(), row[1]),
                    std::stoi(row[2]),
                    {moves.begin(), moves.end()}});
  }
  return rows;
}

TEST(WinVectors, AreProvedAndNoSooner) {
  for (const WinRow& row : WinRows()) {
    SCOPED_TRACE(row.game.Fen());
    const SearchResult result = SearchOnce(row.game, {.mate = row.rounds + 1}).result;
    EXPECT_EQ(result.line.mate, row.rounds);
    EXPECT_THAT(row.moves, testing::Contains(result.best.ToString()));
  }
}

TEST(WinVectors, ProvedLinesComeFirst) {
  for (const WinRow& row : WinRows()) {
    const std::vector<Line> lines = SearchOnce(row.game, {.nodes = 25'000}, {.multi_pv = 4}).lines;
    for (size_t i = 1; i < lines.size(); ++i) {
      if (lines[i].rank > 1 && lines[i].mate > 0) {
        EXPECT_THAT(lines[i - 1].mate, testing::Optional(testing::Le(*lines[i].mate)))
            << row.game.Fen();
      }
    }
  }
}

TEST(WinVectors, APlainSearchFindsNineInTen) {
  const std::vector<WinRow> rows = WinRows();
  size_t found = 0;
  for (const WinRow& row : rows) {
    const std::string best = SearchOnce(row.game, {.nodes = 500'000}).result.best.ToString();
    found += std::count(row.moves.begin(), row.moves.end(), best);
  }
  EXPECT_GE(10 * found, 9 * rows.size());
}

}  // namespace
}  // namespace quatro
