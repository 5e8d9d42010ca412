#include "eval/evaluate.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "eval/drawn_material.h"
#include "eval/explain.h"
#include "eval/terms/mop_up.h"
#include "tests/eval/motley_net.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

std::vector<Game> SampleGames(Variant variant) {
  Dice dice(7);
  std::vector<Game> games;
  for (int i = 0; i < 60; ++i) {
    games.push_back(PlayRandomly(Game(variant), 5 * i, dice));
    games.push_back(GameAfter(variant, ScatteredFen(variant, 1 + i % 20, dice)));
  }
  if (ScoresPoints(variant)) games.push_back(GameAfter(variant, "startpos", "h2h3 resign"));
  if (!UsesFen4(variant)) {
    games.push_back(GameAfter(variant, BoardWith("wKa1 wRc3 wNd5 wPne6 rKi9 rPsk12") + " w"));
    games.push_back(GameAfter(variant, BoardWith("wKa1 wQc3 bKd9 bMe4 rKi10 rWj9") + " r"));
  }
  std::erase_if(games, [](const Game& game) { return game.position().is_won(); });
  return games;
}

// No two weights alike, so that a count in the wrong place shows.
Weights MotleyWeights(Variant variant, int width = kNetWidths[0]) {
  Dice dice(1);
  Weights weights = {.variant = variant, .scale = 500};
  for (Tapered& weight : weights.values) weight = {dice.Below(401) - 200, dice.Below(401) - 200};
  weights.net = MotleyNet(dice, 60, width);
  if (ScoresPoints(variant)) return weights;
  Weights duel = weights;
  duel.scale = 700;
  std::ranges::reverse(duel.values);
  return weights.WithDuel(duel);
}

// With `quarters` 0, a position that differs at most by its rights.
Position TurnedPosition(const Position& position, int quarters) {
  const auto later = [&](Seat seat) { return (seat + quarters) % kSeatCount; };
  Diagram diagram = {.variant = position.variant(), .turn = later(position.turn())};
  for (const Seat seat : position.alive()) diagram.alive.insert(later(seat));
  for (const Seat seat : position.zombies()) diagram.zombies.insert(later(seat));
  for (const Seat seat : kSeats) diagram.points[later(seat)] = position.points(seat);
  (position.pieces() | position.grey()).ForEach([&](Square square) {
    const Piece piece = position.at(square);
    for (int i = 0; i < quarters; ++i) square = square.Turned();
    diagram.at(square) = piece.is_pawn()
                             ? Piece::Pawn(later(piece.owner()), Turned(piece.heading(), quarters))
                             : piece.GivenTo(later(piece.owner()));
    if (piece.is_grey()) diagram.at(square) = diagram.at(square).Greyed();
    if (piece.is_one_point_queen()) diagram.at(square) = Piece::OnePointQueen(later(piece.owner()));
  });
  return Position(diagram);
}

int CountOf(const Game& game, Seat seat, int weight) {
  int count = 0;
  for (const Feature& feature : Features(game.position())) {
    if (feature.seat == seat && feature.weight == weight) count += feature.count;
  }
  return count;
}

Game WithKings(std::string_view men, std::string_view turn = "w") {
  return GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKa14 bKn14 gKn1 " + std::string(men)) +
                                              " " + std::string(turn));
}

TEST(Evaluate, IsUnchangedByAQuarterTurn) {
  for (const Variant variant : kVariants) {
    for (const Weights& weights : {BuiltInWeights(variant), MotleyWeights(variant)}) {
      Evaluator evaluator(weights);
      for (const Game& game : SampleGames(variant)) {
        Strengths expected = evaluator.Evaluate(TurnedPosition(game.position(), 0));
        for (int quarters = 1; quarters < 4; ++quarters) {
          std::rotate(expected.begin(), expected.end() - 1, expected.end());
          ASSERT_EQ(evaluator.Evaluate(TurnedPosition(game.position(), quarters)), expected)
              << game.Fen();
        }
      }
    }
  }
}

TEST(Evaluate, IsTheSumOfItsFeatures) {
  for (const Variant variant : kVariants) {
    Weights linear = MotleyWeights(variant);
    linear.net.reset();
    for (const Weights& weights : {MotleyWeights(variant), MotleyWeights(variant, 64),
                                   MotleyWeights(variant, 128), linear}) {
      Evaluator evaluator(weights);
      for (const Game& game : SampleGames(variant)) {
        ASSERT_EQ(evaluator.Evaluate(game.position()), Evaluate(game.position(), weights))
            << game.Fen();
      }
    }
  }
}

TEST(Evaluate, DoesNotDependOnThePositionsBefore) {
  Dice dice(2);
  for (const Variant variant : kVariants) {
    const Weights weights = MotleyWeights(variant);
    Evaluator evaluator(weights);
    for (Game game : SampleGames(variant)) {
      for (int ply = 0; ply < 30 && !game.position().is_won(); ++ply) {
        ASSERT_EQ(evaluator.Evaluate(game.position()), Evaluate(game.position(), weights))
            << game.Fen();
        game = PlayRandomly(game, 1 + dice.Below(2), dice);
      }
    }
  }
}

TEST(Evaluate, TellsAKingFromAMannInHisPlace) {
  const Weights weights = MotleyWeights(Variant::kQuatrochess);
  Evaluator evaluator(weights);
  for (const char* men : {"wKc3 wMd4 gKn1", "wMc3 wKd4 gKn1"}) {
    const Game game = GameAfter(Variant::kQuatrochess, BoardWith(men) + " w");
    EXPECT_EQ(evaluator.Evaluate(game.position()), Evaluate(game.position(), weights));
  }
}

TEST(Evaluate, UsesEveryTerm) {
  std::set<std::string_view> used;
  for (const Variant variant : kVariants) {
    for (const Game& game : SampleGames(variant)) {
      const bool is_duel = game.position().alive().size() == 2;
      for (const Feature& feature : Features(game.position(), is_duel)) {
        used.insert(ShapeOf(TermOf(feature.weight)).name);
      }
    }
  }
  for (const TermShape& term : kTerms) EXPECT_THAT(used, testing::Contains(term.name));
}

TEST(Evaluate, CountsAHangingManByWhoseTurnComesFirst) {
  // Black's rook attacks Green's knight, which is worth 11 units.
  const auto hanging = [](int attacker, int owner) {
    return WeightIndex(Term::kHanging, 0, 4 * attacker + owner);
  };
  EXPECT_EQ(CountOf(WithKings("bRj10 gNj5", "w"), 3, hanging(2, 3)), 11);
  EXPECT_EQ(CountOf(WithKings("bRj10 gNj5", "g"), 3, hanging(3, 0)), 11);
  EXPECT_EQ(CountOf(WithKings("bRj10 gNj5 gPnk4", "w"), 3, hanging(2, 3)), 0);
}

TEST(Evaluate, KnowsForksPairsAndUnstoppableChecks) {
  EXPECT_EQ(CountOf(WithKings("wGe5 rRf9 bQi4"), 0, WeightIndex(Term::kLeaperThreats, kGiraffe, 1)),
            1);
  EXPECT_EQ(CountOf(WithKings("wLe5 wLe6 bRm12"), 0, WeightIndex(Term::kColourPair, kCamel)), 1);
  EXPECT_EQ(CountOf(WithKings("wLe5 wLe7 bRm12"), 0, WeightIndex(Term::kColourPair, kCamel)), 0);
  const Game boxed = WithKings("rFb14 rWa13 rLb13 wGc6");
  EXPECT_EQ(CountOf(boxed, 1, WeightIndex(Term::kSafeChecks, kGiraffe, 3)), 1);
}

TEST(Evaluate, KnowsPassedPawnsOfEachHeading) {
  const int passed = WeightIndex(Term::kPassedPawn, 0, 3);
  EXPECT_EQ(CountOf(WithKings("wPne10 wPsj5 wPej10 wPwe5"), 0, passed), 4);
  EXPECT_EQ(CountOf(WithKings("wPne10 wPsj5 wPej10 wPwe5 rPsf12 rPnc4"), 0, passed), 2);
}

TEST(Evaluate, WinningAManNeverLowersTheScoreOfASideThatMopsUp) {
  for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
    const std::string hunter = "wKa1 wAc1 wNd1 wBb2 wRd2 wRe2 wCf2 wQc3 wQb4 wPna5 wPnb5 ";
    // Mopping up begins with the loss of the last of them.
    std::string defence = "rKn14 rWm14 rRm13 rFn13 rPsk10 rPsl11 rNl13 rBk13";
    int before = 0;
    for (; defence.size() > 4; defence.resize(defence.size() > 5 ? defence.rfind(' ') : 0)) {
      const Game game = GameAfter(variant, BoardWith(hunter + defence) + " w");
      const Strengths strengths = Evaluate(game.position(), BuiltInWeights(variant));
      EXPECT_GT(strengths[0] - strengths[1], before) << game.Fen();
      before = strengths[0] - strengths[1];
    }
  }
}

TEST(Evaluate, MopsUpOnlyKingsWhoAreFarBehind) {
  const auto part = [](Variant variant, std::string_view men) {
    Evaluator evaluator(BuiltInWeights(variant));
    return FindHunt(evaluator.Map(GameAfter(variant, BoardWith(men) + " w").position())).part;
  };
  EXPECT_EQ(part(Variant::kQuatrochess, "wKa1 rKi9 rRc3"), kWholeFeature);
  EXPECT_EQ(part(Variant::kQuatrochess, "wKa1 wBb5 rKi9 rRc3"), 0);
  EXPECT_EQ(part(Variant::kQuatrochess, "wKa1 wQb5 wQb6 wQb7 rKi10 rQc3 rCd4"), 0);
  EXPECT_EQ(part(Variant::kQuatrochess, "wKa1 wQc4 rKi9 bKn13"), kWholeFeature);
  EXPECT_EQ(part(Variant::kQuatrochessTeams, "wKa1 wQc4 rKi9 bKn13 gKn2"), kWholeFeature);
  EXPECT_THAT(part(Variant::kQuatrochess, "wKa1 wQb5 wQb6 rKi10 rQc3"),
              testing::AllOf(testing::Gt(0), testing::Lt(kWholeFeature)));

  // The rook leaves the king a box of three files by three ranks.
  const Game boxed = GameAfter(Variant::kQuatrochess, BoardWith("wKj10 wRk11 rKm13") + " w");
  EXPECT_EQ(CountOf(boxed, 0, WeightIndex(Term::kMopUp, 0, kMopUpConfinement)), 4 * (14 - 3));
}

TEST(Evaluate, HandsTwoPlayersOverToTheDuelsWeightsAtItsOwnScale) {
  Weights general = {.scale = 600};
  general.values[WeightIndex(Term::kMaterial, kRook)] = {500, 500};
  Weights duel = {.scale = 300};
  duel.values[WeightIndex(Term::kKingTropism, kRook, 2)] = {10, 10};
  duel.values[WeightIndex(Term::kKingEscort, kKnight, 1)] = {7, 7};
  duel.values[WeightIndex(Term::kKingRoom, 0, 2)] = {-50, -50};
  const auto strengths = [&](const std::string& others) {
    const Game game =
        GameAfter(Variant::kQuatrochess, BoardWith("wKj10 wRk11 rKm13 rNn14" + others) + " w");
    return Evaluator(general.WithDuel(duel)).Evaluate(game.position());
  };
  // White's lead of 10 - (7 - 50) counts as 35.
  EXPECT_EQ(strengths(""), (Strengths{-16, 2 * (7 - 50), 0, 0}));
  EXPECT_EQ(strengths(" bKa1 bQa2"), (Strengths{500, 0, 0, 0}));
}

TEST(Evaluate, InADuelASmallLeadCountsLessAndALargeOneMore) {
  EXPECT_EQ(DuelLead(300, 1200), 200);
  EXPECT_EQ(DuelLead(900, 1200), 600);
  EXPECT_EQ(DuelLead(3900, 1200), 4600);
  for (int lead = 0; lead < 2000; ++lead) {
    EXPECT_EQ(DuelLead(-lead, 1001), -DuelLead(lead, 1001));
    EXPECT_LE(DuelLead(lead, 1001), DuelLead(lead + 1, 1001));
  }
}

TEST(Evaluate, KnowsDrawnMaterial) {
  for (const char letter : std::string_view("QRBNCAMWFLG")) {
    const Game game = GameAfter(Variant::kQuatrochess,
                                BoardWith(std::string("wKc3 bKl11 w") + letter + "d2") + " w");
    const bool can_win = std::string_view("QRCAM").find(letter) != std::string_view::npos;
    EXPECT_EQ(IsDrawnMaterial(game.position()), !can_win) << letter;
  }
  EXPECT_FALSE(IsDrawnMaterial(WithKings("").position()));
}

TEST(Evaluate, KnowsWhichPairsBeatABareKing) {
  const auto is_drawn = [](const std::string& pieces) {
    return IsDrawnMaterial(
        GameAfter(Variant::kQuatrochess, BoardWith("wKc3 bKl11 " + pieces) + " w").position());
  };
  for (const char* pieces : {"wBd2 wBe2", "wNd2 wBe2", "wBd2 wGf2", "wLd2 wBe2", "wBd2 wFe2",
                             "wWd2 wPne2", "wWd2 wMe2"}) {
    EXPECT_FALSE(is_drawn(pieces)) << pieces;
  }
  for (const char* pieces : {"wBd2 wBf2", "wBd2 wWe2", "wLd2 wLe2", "wNd2 wNe2", "wWd2 wFe2"}) {
    EXPECT_TRUE(is_drawn(pieces)) << pieces;
  }
}

TEST(Explain, GivesEachTermAndTheSharesOfAWonGame) {
  const Explanation start = Explain(Game(Variant::kQuatrochess));
  ASSERT_EQ(start.terms.size(), kTerms.size() + 1);
  EXPECT_EQ(start.terms.back().name, "net");
  EXPECT_EQ(start.terms[0].name, "material");
  EXPECT_THAT(start.terms[0].centipawns, testing::Each(testing::Gt(3000)));
  EXPECT_THAT(Explain(GameAfter(Variant::k4pcTeams, "startpos", "resign")).shares,
              testing::ElementsAre(0, 500, 0, 500));
}

}  // namespace
}  // namespace quatro
