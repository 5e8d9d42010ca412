#include "play/clock.h"

#include "gtest/gtest.h"

namespace quatro {
namespace {

using std::chrono_literals::operator""ms;

TEST(TimeControlTest, ReadsEachFormAndWritesItBack) {
  const std::vector<std::pair<const char*, TimeControl>> cases = {
      {"2+0.02", {2000ms, 20ms}},
      {"2:30", {150'000ms}},
      {"40/1:00+0.6", {60'000ms, 600ms, 40}},
      {"0+1", {0ms, 1000ms}}};
  for (const auto& [text, control] : cases) {
    EXPECT_EQ(TimeControl::Parse(text).value(), control) << text;
    EXPECT_EQ(TimeControl::Parse(control.ToString()).value(), control) << text;
  }
}

TEST(TimeControlTest, RefusesWhatIsNoTimeControl) {
  for (const char* text : {"", "0", "-1", "1+", "+1", "1,5", "x/10", "1+-2", "nan", "1e99", "1:"}) {
    EXPECT_FALSE(TimeControl::Parse(text).ok()) << text;
  }
}

TEST(GameClocksTest, ChargesOnlyTheMoverAndAddsHisIncrement) {
  const TimeControl control = {1000ms, 100ms};
  GameClocks clocks({control, control, std::nullopt, control});
  EXPECT_TRUE(clocks.Charge(0, 300ms));
  EXPECT_TRUE(clocks.Charge(2, 9000ms));
  EXPECT_EQ(clocks.Read(0)->remaining, 800ms);
  EXPECT_EQ(clocks.Read(1)->remaining, 1000ms);
  EXPECT_FALSE(clocks.Read(2));
}

TEST(GameClocksTest, LetsPassNoMoreThanTheMargin) {
  const TimeControl control = {1000ms, 100ms};
  GameClocks clocks({control, control});
  EXPECT_TRUE(clocks.Charge(0, 1050ms, 50ms));
  EXPECT_EQ(clocks.Read(0)->remaining, 100ms);
  EXPECT_FALSE(clocks.Charge(1, 1051ms, 50ms));
  EXPECT_EQ(clocks.Read(1)->remaining, 0ms);
}

TEST(GameClocksTest, RefillsAfterEachPeriod) {
  GameClocks clocks({TimeControl{1000ms, 0ms, 2}});
  clocks.Charge(0, 100ms);
  EXPECT_EQ(clocks.Read(0)->moves_to_go, 1);
  clocks.Charge(0, 100ms);
  EXPECT_EQ(clocks.Read(0)->moves_to_go, 2);
  EXPECT_EQ(clocks.Read(0)->remaining, 1800ms);
}

}  // namespace
}  // namespace quatro
