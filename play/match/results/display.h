#pragma once

#include <chrono>
#include <ostream>
#include <string>

#include "play/match/results/standings.h"

namespace quatro {

// Shows a match as it goes. On a terminal it keeps one table up to date, and lists only the games
// with a forfeit. Elsewhere it writes plain lines: one for each game, and now and then the table.
class Display {
 public:
  // All three references must outlive it. `standings` already holds any resumed games.
  Display(const MatchSettings& settings, const Standings& standings, std::ostream& out,
          bool is_terminal);

  // Call it after adding the game to the standings.
  void ShowGame(const MatchGame& game);
  // Call it now and then, to keep the times current.
  void Refresh();
  void ShowSummary();

 private:
  std::string Figures() const;
  std::string Progress() const;
  void ReplaceLiveTable(const std::string& lasting, const std::string& live);

  const MatchSettings& settings_;
  const Standings& standings_;
  std::ostream& out_;
  bool is_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  int resumed_games_;
  int rounds_shown_;
  std::string live_;
};

}  // namespace quatro
