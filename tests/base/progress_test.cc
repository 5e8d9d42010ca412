#include "base/progress.h"

#include <sstream>

#include "gmock/gmock.h"

namespace quatro {
namespace {

using testing::MatchesRegex;

TEST(ProgressTest, ForecastsOnlyFromWhatThisRunHasDone) {
  const Pace pace("games", /*resumed=*/2);
  EXPECT_THAT(pace.Describe(2, 8), MatchesRegex("2 of 8 games .25%., [0-9:]+ gone.\n"));
  EXPECT_THAT(pace.Describe(4, 8), MatchesRegex("4 of 8 games .50%., .* gone, about .* left.\n"));
  EXPECT_THAT(pace.Describe(0, 0), MatchesRegex("0 of 0 games .100%., [0-9:]+ gone.\n"));
  EXPECT_THAT(pace.Describe(4, std::nullopt), MatchesRegex("4 games, [0-9:]+ gone.\n"));
}

TEST(ProgressTest, RedrawsOnlyTheLiveLinesAndOnlyIfTheyChange) {
  std::ostringstream out;
  LiveText text(out);
  text.Show("kept\n", "a\nb\n");
  out.str("");
  text.Show("", "a\nb\n");
  text.Show("end\n", "");
  EXPECT_EQ(out.str(), "\r\x1b[2A\x1b[Jend\n");
}

}  // namespace
}  // namespace quatro
