// Whatever is done to a file of games, each of them is either read or reported.
#include <algorithm>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "records/writer.h"
#include "tests/records/reading.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

struct WrittenGame {
  std::string text;
  std::string main_line;
  bool has_end = false;  // PGN4 has no result after its moves.
};

// In PGN or PGN4, with its tags or without, and with a comment and a variation.
WrittenGame SomeGame(Dice& dice) {
  const Variant variant = dice.OneIn(3) ? Variant::k4pcTeams : Variant::kQuatrochess;
  GameRecord record(PlayRandomly(Game(variant), 5 + dice.Below(6), dice));
  record.notes(1 + dice.Below(5)).comment = "Good, I think.";
  const GameRecord::NodeId parent = dice.Below(5);
  record.AddMove(parent, dice.Pick(record.GameAt(parent).LegalMoves()));
  std::string text = UsesFen4(variant) ? WritePgn4(record).value() : WritePgn(record);
  if (dice.OneIn(2)) text.erase(0, text.find("\n\n") + 2);
  return {text, MainLineText(record), !UsesFen4(variant)};
}

// Types over a few characters, but leaves the empty line after the game.
std::string Damaged(std::string text, Dice& dice) {
  const std::vector<std::string> splinters = {"",  "",  "{",  "}", "(", ")", "[", "]", "\"", "\\",
                                              "$", ".", "\n", "*", "-", "–", "x", "7", " "};
  const int length = static_cast<int>(text.size()) - 2;
  const int moves = static_cast<int>(text.rfind("\n1. ") + 1);
  const int at = dice.OneIn(3) ? dice.Below(length) : moves + dice.Below(length - moves);
  return text.replace(at, std::min(dice.Below(4), length - at), dice.Pick(splinters));
}

bool IsErrorText(const std::string& outcome) { return outcome.find("line ") != std::string::npos; }

// The other games come through whole, and the damaged one leaves an entry. But where a game has no
// end and the next has lost its beginning, one error may stand for both.
void ExpectNoneLost(const std::vector<WrittenGame>& games, size_t victim,
                    std::vector<std::string> outcomes) {
  for (size_t number = games.size() - 1; number > victim; --number) {
    ASSERT_FALSE(outcomes.empty());
    ASSERT_EQ(outcomes.back(), games[number].main_line);
    outcomes.pop_back();
  }
  for (size_t number = 0; number < victim; ++number) {
    ASSERT_LT(number, outcomes.size());
    if (number == victim - 1 && !games[number].has_end && IsErrorText(outcomes[number])) return;
    ASSERT_EQ(outcomes[number], games[number].main_line);
  }
  ASSERT_GT(outcomes.size(), victim);
}

void CheckDamagedFiles(int trials) {
  Dice dice(16);
  int reported = 0;
  for (int trial = 0; trial < trials && !testing::Test::HasFailure(); ++trial) {
    std::vector<WrittenGame> games(4);
    std::ranges::generate(games, [&] { return SomeGame(dice); });
    const int victim = dice.Below(4);
    games[victim].text = Damaged(games[victim].text, dice);
    std::string text;
    for (const WrittenGame& game : games) text += game.text;
    const std::vector<std::string> outcomes = Outcomes(text);
    SCOPED_TRACE(text + testing::PrintToString(outcomes));
    ExpectNoneLost(games, victim, outcomes);
    reported += std::ranges::any_of(outcomes, IsErrorText) ? 1 : 0;
  }
  EXPECT_GT(reported, trials / 3);
}

TEST(DamagedFiles, AStrayBracketBeforeAMoveSpoilsOnlyItsGame) {
  const std::vector<std::string> outcomes = Outcomes("1. a5-a6[ Gb12-a8 *\n\n1. a5-a7 *\n");
  ASSERT_EQ(outcomes.size(), 2);
  EXPECT_TRUE(IsErrorText(outcomes[0])) << outcomes[0];
  EXPECT_EQ(outcomes[1], "a5a7");
}

TEST(DamagedFiles, LoseNoGame) { CheckDamagedFiles(300); }
TEST(SlowDamagedFiles, LoseNoGame) { CheckDamagedFiles(10'000); }

}  // namespace
}  // namespace quatro
