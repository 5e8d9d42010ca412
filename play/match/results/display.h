#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "base/progress.h"
#include "play/match/results/standings.h"

namespace quatro {

// Shows a match as it goes. On a terminal it keeps one table up to date, and lists only the games
// with a forfeit. Elsewhere it writes plain lines: one for each game, and now and then the table.
class Display {
 public:
  // The references must outlive it. `standings` already holds any resumed games.
  Display(const MatchSettings& settings, const Standings& standings, std::ostream& out,
          std::ostream& warnings, bool is_terminal);

  // Call it after adding the game to the standings.
  void ShowGame(const MatchGame& game);
  // Call it now and then, to keep the times current.
  void Refresh();
  void ShowSummary();
  // Above the live table, which would otherwise be drawn over it.
  void Warn(std::string_view text);

 private:
  std::string Figures() const;

  const MatchSettings& settings_;
  const Standings& standings_;
  std::ostream& out_;
  std::ostream& warnings_;
  bool is_terminal_;
  Pace pace_;
  int rounds_shown_;
  LiveText live_;
};

}  // namespace quatro
