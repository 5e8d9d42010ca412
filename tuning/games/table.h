// The four seats of a self-play game, and how they search.
#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <string>

#include "play/referee.h"
#include "search/searcher.h"
#include "tuning/games/game_file.h"

namespace quatro {

struct TableSettings {
  // For the recipe. Empty for the defaults.
  std::string Describe() const;

  // Playout cap randomisation: this part of the searches get `deep_factor` times the nodes, and
  // only they train the policy. The cheap ones give more games for the value.
  double deep = 0;
  int deep_factor = 6;
  bool explores = false;  // MCTS has noise in its root's priors, and a temperature.
  bool is_mixed = false;  // Each seat draws its aggression and its nodes.
};

class Table final : public Player {
 public:
  // If there is a `rival`, each seat has one chance in four of playing with it.
  Table(const TableSettings& settings, Searcher& searcher, Searcher* rival,
        std::mt19937_64& random);

  // A table lasts for one game, and starts with cleared searchers.
  absl::Status NewGame(Variant /*variant*/) override { return absl::OkStatus(); }
  absl::StatusOr<Choice> ChooseMove(const Game& game, const GoRequest& request, Deadline deadline,
                                    const std::stop_token& stop) override;

  // The game that was played here, from an opening without history.
  StoredGame Stored(const PlayedGame& played) const;

 private:
  struct Style {
    Searcher* searcher = nullptr;
    int aggression = kDefaultAggression;
    int nodes_percent = 100;
  };

  const TableSettings& settings_;
  Searcher& own_;
  std::mt19937_64& random_;
  PerSeat<Style> styles_;
  size_t resigning_ply_ = SIZE_MAX;
  std::map<size_t, StoredGame::Ply> searched_;  // By ply.
};

}  // namespace quatro
