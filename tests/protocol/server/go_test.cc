#include <string>
#include <utility>
#include <vector>

#include "tests/protocol/server/process.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

Lines WithoutTimes(Lines lines) {
  for (std::string& line : lines) {
    if (const size_t nps = line.find(" nps "); nps != std::string::npos) {
      line.erase(nps, line.find(" pv ") - nps);
    }
  }
  return lines;
}

// Waits for the move with the input open, so that only a limit can end the search.
Lines AnswerTo(const std::string& commands) {
  Process engine;
  engine.Send(commands);
  return WithoutSearchInfo(engine.ReadThrough("bestmove"));
}

TEST(Go, EachLimitEndsTheSearchWithALegalLineAndItsFirstMove) {
  Process engine;
  for (const char* limits :
       {"depth 3", "depth 0", "nodes 1", "nodes 0", "movetime 0", "movetime 20",
        "wtime 100 winc 0 movestogo 0", "wtime 100 movestogo -1", "wtime 0",
        "wtime -5 rtime 9999999",
        "depth 1 nodes 99999999999999999999999 wtime 99999999999999999999999", "rtime 5 depth 1"}) {
    SCOPED_TRACE(limits);
    engine.Send(std::string("go ") + limits);
    const Lines lines = engine.ReadThrough("bestmove");
    ASSERT_GE(lines.size(), 2);
    const std::string& info = lines[lines.size() - 2];
    ASSERT_THAT(info, ContainsRegex("^info depth [0-9]+ seldepth [0-9]+ multipv 1 score cp -?[0-9]+"
                                    " nodes [0-9]+ nps [0-9]+ hashfull [0-9]+ time [0-9]+ pv "));
    const Game end =
        GameAfter(Variant::kQuatrochess, "startpos", info.substr(info.find(" pv ") + 4));
    EXPECT_EQ(lines.back(), "bestmove " + end.moves().front().ToString());
  }
}

TEST(Go, ABadOneGetsAnErrorAndNoMove) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"movetme 1000", "'movetme'"},
      {"ponder movetme 1000", "'movetme'"},
      {"searchmoves a5a7 movetme 1000", "'movetme'"},
      {"depth", "depth"},
      {"depth 1.5", "'1.5'"},
      {"depth 1 nodes -1", "nodes"},
      {"wtime 100 winc -1", "winc"},
      {"mate -1", "mate"},
      {"knockout one", "'one'"},
      {"wtime soon", "'soon'"},
      {"rtime 100 btime 100", "wtime"},
      {"ytime 100", "'ytime'"},
      {"depth 1 searchmoves", "searchmoves"},
      {"depth 1 searchmoves a5a9 resign", "'a5a9'"}};
  Process engine;
  for (const auto& [limits, naming] : faults) {
    engine.Send("go " + limits);
    EXPECT_THAT(engine.ReadThrough("bestmove"), ElementsAre(IsError(naming), kNoMove)) << limits;
  }
}

TEST(Go, WhatCanBeSkippedIsReported) {
  EXPECT_THAT(AnswerTo("go fast 3 depth 1"), ElementsAre(IsError("'fast'"), IsBestMove()));
  EXPECT_THAT(AnswerTo("go searchmoves a5a9 B5-B6 b5b6 depth 2"),
              ElementsAre(IsError("'a5a9'"), "bestmove b5b6"));
}

TEST(Go, TwoClocksBelongToTheTeams) {
  // The other team's clock is so long that a search on it would not end.
  const std::string long_time = " 999999999999 ";
  const std::string first = "\ngo wtime 1 btime" + long_time;
  const std::string second = "\ngo btime 1 wtime" + long_time;
  const std::string teams =
      "setoption name UCI_Variant value quatrochess-teams\nposition startpos moves a5a7";
  const std::string four_player =
      "setoption name UCI_Variant value 4pc-teams\nposition startpos moves h2h3";
  const Lines scripts = {teams + second,
                         teams + " e12g12" + first,
                         four_player + second,
                         four_player + " b7c7" + first,
                         four_player + " b7c7\ngo ytime 1 rtime" + long_time,
                         teams + " e12g12" + second + "rtime" + long_time};
  for (const std::string& commands : scripts) {
    EXPECT_THAT(AnswerTo(commands), ElementsAre(IsBestMove())) << commands;
  }
  EXPECT_THAT(AnswerTo("position startpos moves a5a7" + first),
              ElementsAre(IsError("rtime"), kNoMove));
}

TEST(Go, WithNoLegalMoveItAnswersAtOnce) {
  for (const char* limits : {"", "infinite", "ponder", "rtime 5"}) {
    EXPECT_THAT(AnswerTo(std::string("position startpos moves resign resign resign\ngo ") + limits),
                ElementsAre(kNoMove));
  }
}

TEST(Go, ADrawnGameIsSearchedAsUsual) {
  EXPECT_THAT(AnswerTo("position fen " + BoardWith("wKa1 rKa14") + " w\nstatus\ngo depth 2"),
              ElementsAre(StartsWith("status drawn"), IsBestMove()));
}

TEST(Go, MateAndKnockoutAreLimits) {
  // The unknown word would refuse a search that had no limit.
  EXPECT_THAT(AnswerTo("go mate 1 fast\nstop"),
              ElementsAre(IsError("'fast'"), HasSubstr("proof mate 1"), IsBestMove()));
  EXPECT_THAT(AnswerTo("go knockout 0 fast\nstop"),
              ElementsAre(IsError("'fast'"), HasSubstr("proof knockout 1"), IsBestMove()));
}

TEST(Go, ProvedMatesAndKnockoutsArePrinted) {
  const auto last_info = [](std::string_view men, const std::string& limit) {
    Process engine;
    engine.Send("position fen " + BoardWith(men) + " w\ngo " + limit);
    const std::vector<std::string> lines = engine.ReadThrough("bestmove");
    return lines.at(lines.size() - 3);
  };
  EXPECT_THAT(last_info("wKa1 gKn1 wRm8 wRa5", "mate 1"),
              testing::AllOf(HasSubstr(" score mate 1 "), testing::EndsWith(" pv a5n5")));
  EXPECT_THAT(last_info("wKa1 gKn1 rKd9 wRm8 wRb5", "knockout 2"),
              testing::AllOf(HasSubstr(" score cp "), testing::EndsWith(" knockout 1 pv b5n5")));
}

TEST(Go, TheProverGivesItsVerdictBeforeTheMove) {
  Process engine;
  const auto verdict = [&](std::string_view pieces, const std::string& limits) {
    engine.Send("position fen " + BoardWith(pieces) + " w\ngo " + limits);
    const std::vector<std::string> lines = engine.ReadThrough("bestmove");
    return lines.at(lines.size() - 2);
  };
  const std::string_view three = "wKa1 gKn1 rKd9 wRm8 wRb5";
  EXPECT_EQ(verdict("wKa1 gKn1 wRm8 wRa5", "mate 2"), "info string proof mate 2 found");
  EXPECT_EQ(verdict(three, "mate 1"), "info string proof mate 1 none");
  EXPECT_EQ(verdict(three, "knockout 2"), "info string proof knockout 2 found");
  EXPECT_EQ(verdict(three, "mate 9 nodes 3000"), "info string proof mate 9 unknown");
  EXPECT_THAT(verdict(three, "nodes 100"), testing::StartsWith("info depth"));
  // From a tablebase.
  EXPECT_EQ(verdict("wKa1 wQb3 gKj9", "mate 2"), "info string proof mate 2 none");
  EXPECT_EQ(verdict("wKa1 wQb3 gKj9", "knockout 20"), "info string proof knockout 20 found");
}

TEST(Go, APonderMoveIsGivenOnlyIfItBringsTheTurnBack) {
  EXPECT_THAT(AnswerTo("position startpos moves a5a7 resign resign\ngo depth 3"),
              ElementsAre(HasSubstr(" ponder ")));
  EXPECT_THAT(AnswerTo("go depth 3"), ElementsAre(testing::Not(HasSubstr("ponder"))));
}

TEST(Go, ANewGameIsAsANewProcess) {
  const std::string search = "position startpos moves a5a7\ngo nodes 5000\n";
  Process engine;
  engine.Send(search);
  const Lines first = WithoutTimes(engine.ReadThrough("bestmove"));
  engine.Send("ucinewgame\n" + search);
  EXPECT_EQ(WithoutTimes(engine.ReadThrough("bestmove")), first);
}

}  // namespace
}  // namespace quatro
