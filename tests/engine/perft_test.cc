#include "engine/perft.h"

#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <string>
#include <vector>

#include "base/text.h"
#include "engine/game.h"
#include "tests/support/games.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

constexpr uint64_t kLargestQuickCount = 4'000'000;
constexpr uint64_t kAnyCount = std::numeric_limits<uint64_t>::max();

std::optional<uint64_t> CountLeaves(const Game& game, int depth) {
  const std::atomic<bool> stop = false;
  return Perft(game.position(), depth, stop);
}

void ExpectCounts(const Game& game, const std::vector<uint64_t>& counts, uint64_t largest) {
  int depth = 0;
  for (const uint64_t count : counts) {
    if (count > largest) break;
    ++depth;
    EXPECT_EQ(CountLeaves(game, depth), count)
        << VariantName(game.variant()) << ", depth " << depth << ": " << game.Fen();
  }
}

void ExpectCountsUpTo(uint64_t largest, std::string_view file_name) {
  for (const PerftRow& row : ReadPerftRows(file_name)) {
    ExpectCounts(GameAfter(row.variant, row.fen), row.counts, largest);
  }
}

void ExpectHouseCountsUpTo(uint64_t largest) {
  for (const std::vector<std::string>& row : ReadRows("perft-house.txt")) {
    SCOPED_TRACE(row[0]);
    const Variant variant = ParseVariant(row.at(1)).value();
    std::vector<uint64_t> counts;
    for (const std::string_view count : SplitWords(row.at(3)))
      counts.push_back(ParseInteger(count).value());
    ExpectCounts(Game::FromFen(variant, row[2], ParseHouseRules(variant, row[0]).value()).value(),
                 counts, largest);
  }
}

TEST(PerftVectors, Quatrochess) { ExpectCountsUpTo(kLargestQuickCount, "perft.txt"); }
TEST(PerftVectors, FourPlayerChess) { ExpectCountsUpTo(kLargestQuickCount, "perft-4pc.txt"); }
TEST(PerftVectors, HouseRules) { ExpectHouseCountsUpTo(kLargestQuickCount); }
TEST(SlowPerftVectors, Quatrochess) { ExpectCountsUpTo(kAnyCount, "perft.txt"); }
TEST(SlowPerftVectors, FourPlayerChess) { ExpectCountsUpTo(kAnyCount, "perft-4pc.txt"); }
TEST(SlowPerftVectors, HouseRules) { ExpectHouseCountsUpTo(kAnyCount); }

TEST(SlowPerftVectors, PublishedTableOfFourPlayerChess) {
  constexpr std::array<uint64_t, 7> kCounts = {20,      395,      7800,      152050,
                                               3452310, 77430383, 1735784286};
  const Game game(Variant::k4pcTeams);
  int depth = 0;
  for (const uint64_t count : kCounts) EXPECT_EQ(CountLeaves(game, ++depth), count);
}

TEST(Perft, DepthZeroCountsOne) { EXPECT_EQ(CountLeaves(Game(Variant::kQuatrochess), 0), 1U); }

TEST(Perft, AWonGameHasNoLeaves) {
  const Game game = GameAfter(Variant::k4pcTeams, "startpos", "resign");
  EXPECT_EQ(CountLeaves(game, 1), 0U);
  EXPECT_EQ(CountLeaves(game, 3), 0U);
}

TEST(Perft, GivesNoCountOnceStopped) {
  const std::atomic<bool> stop = true;
  EXPECT_EQ(Perft(Game(Variant::kQuatrochess).position(), kMaxPerftDepth, stop), std::nullopt);
}

}  // namespace
}  // namespace quatro
