// What the search's tests have in common.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/position.h"
#include "search/searcher.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"

namespace quatro {

// Linear weights and a policy that never change, for tests whose thresholds would hang on the
// built-in ones.
inline const Weights& FixedWeights() {
  static const Weights kWeights = [] {
    const std::string folder = QUATRO_SOURCE_DIR "/tests/data/weights/";
    Weights weights = ReadWeightsFile(folder + "version-1.txt").value().front();
    weights.policy = ReadWeightsFile(folder + "version-4.txt").value().front().policy;
    return weights;
  }();
  return kWeights;
}

inline SearchOptions WithFixedWeights(SearchOptions options = {}) {
  options.weights = WeightBook({FixedWeights()});
  return options;
}

struct Searched {
  SearchResult result;
  std::vector<Line> lines;
};

inline Searched SearchWith(Searcher& searcher, const Game& game, const Limits& limits) {
  const Signals signals;
  Searched searched;
  searched.result = searcher.Search(game, limits, signals,
                                    [&](const Line& line) { searched.lines.push_back(line); });
  return searched;
}

inline Searched SearchOnce(const Game& game, const Limits& limits,
                           const SearchOptions& options = {}) {
  Searcher searcher;
  EXPECT_TRUE(searcher.ResizeHash(2).ok());
  searcher.options() = options;
  return SearchWith(searcher, game, limits);
}

inline Game GameOf(Variant variant, std::string_view men, std::string_view rest = "w") {
  return GameAfter(variant, BoardWith(men) + " " + std::string(rest));
}

// The game after a line, whose every move must be legal.
inline Game AfterLine(Game game, const std::vector<Move>& moves) {
  for (const Move move : moves) {
    if (!game.IsLegal(move)) {
      ADD_FAILURE() << move.ToString() << " is not legal in " << game.Fen();
      break;
    }
    game.Play(move);
  }
  return game;
}

// Kings near the corners, and `men` others drawn from `letters` on the squares near the first two.
inline Game SparseGame(Variant variant, int players, int men, std::string_view letters,
                       Dice& dice) {
  while (true) {
    const auto near = [&](Seat seat, int reach) {
      Square square(1 + dice.Below(reach), 1 + dice.Below(reach));
      for (int turn = 0; turn < seat; ++turn) square = square.Turned();
      return square.ToString();
    };
    std::string text;
    for (Seat seat = 0; seat < players; ++seat) {
      text += std::string{SeatLetter(variant, seat), 'K'} + near(seat, 2) + " ";
    }
    for (int man = 0; man < men; ++man) {
      const std::string square = near(dice.Below(2), 5) + " ";
      if (text.find(square) != std::string::npos) continue;
      text += std::string{SeatLetter(variant, dice.Below(players)),
                          letters[dice.Below(letters.size())]};
      text += square;
    }
    Game game = GameOf(variant, text, std::string(1, SeatLetter(variant, dice.Below(players))));
    if (game.Status().state == GameState::kPlaying) return game;
  }
}

}  // namespace quatro
