#include "play/seating.h"

#include <map>
#include <set>

#include "gtest/gtest.h"

namespace quatro {
namespace {

// How often `engine` has `seat` while `rival` sits `distance` seats on.
int Meetings(const std::vector<Seating>& seatings, Seat seat, int engine, int distance, int rival) {
  return std::count_if(seatings.begin(), seatings.end(), [&](const Seating& seating) {
    return seating[seat] == engine && seating[(seat + distance) % kSeatCount] == rival;
  });
}

TEST(SeatingTest, AllVersusAllBalancesSeatsAndNeighbours) {
  for (int count = 2; count <= 9; ++count) {
    const auto seatings = RoundSeatings(Variant::kQuatrochess, TournamentKind::kRoundRobin, count);
    std::set<int> meetings;
    for (int pair = 0; pair < count * count; ++pair) {
      if (pair / count == pair % count) continue;
      for (const Seat seat : kSeats) {
        for (const int distance : {1, 2, 3}) {
          meetings.insert(Meetings(seatings, seat, pair / count, distance, pair % count));
        }
      }
    }
    ASSERT_EQ(meetings.size(), 1) << count;
    EXPECT_GT(*meetings.begin(), 0);
  }
}

TEST(SeatingTest, EachEngineHasEachSeatEquallyOften) {
  for (const Variant variant : kVariants) {
    for (const auto kind : {TournamentKind::kRoundRobin, TournamentKind::kGauntlet}) {
      for (int count = 2; count <= 7; ++count) {
        PerSeat<std::map<int, int>> holders;
        for (const Seating& seating : RoundSeatings(variant, kind, count)) {
          for (const Seat seat : kSeats) ++holders[seat][seating[seat]];
          EXPECT_TRUE(!HasTeams(variant) || (seating[0] == seating[2] && seating[1] == seating[3]));
        }
        EXPECT_EQ(holders[0].size(), count);
        EXPECT_EQ(RoundSize(variant, kind, count), RoundSeatings(variant, kind, count).size());
        EXPECT_EQ(std::count(holders.begin(), holders.end(), holders[0]), kSeatCount);
      }
    }
  }
}

TEST(SeatingTest, AGauntletIsOneAgainstThree) {
  EXPECT_EQ(RoundSeatings(Variant::kQuatrochess, TournamentKind::kGauntlet, 2),
            (std::vector<Seating>{{0, 1, 1, 1}, {1, 0, 1, 1}, {1, 1, 0, 1}, {1, 1, 1, 0}}));
}

}  // namespace
}  // namespace quatro
