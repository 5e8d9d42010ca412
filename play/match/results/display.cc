#include "play/match/results/display.h"

#include "play/match/results/text_report.h"

namespace quatro {

Display::Display(const MatchSettings& settings, const Standings& standings, std::ostream& out,
                 std::ostream& warnings, bool is_terminal)
    : settings_(settings),
      standings_(standings),
      out_(out),
      warnings_(warnings),
      is_terminal_(is_terminal),
      pace_("games", standings.games()),
      rounds_shown_(standings.rounds()),
      live_(out) {}

void Display::ShowGame(const MatchGame& game) {
  if (is_terminal_) {
    if (!game.played.forfeits.empty()) live_.Show(DescribeGame(settings_, game), "");
    Refresh();
    return;
  }
  out_ << DescribeGame(settings_, game);
  const int interval = settings_.rating_interval;
  if (interval > 0 && standings_.rounds() >= rounds_shown_ + interval &&
      standings_.rounds() != settings_.rounds) {
    rounds_shown_ = standings_.rounds();
    out_ << '\n' << Figures() << '\n';
  }
  out_.flush();
}

void Display::Refresh() {
  if (is_terminal_) live_.Show("", "\n" + Figures());
}

void Display::ShowSummary() {
  const std::string summary = "\n" + Figures() + "\n" + DetailTables(standings_);
  live_.Show(summary, "");
}

void Display::Warn(std::string_view text) {
  live_.Show("", "");
  warnings_ << "warning: " << text << '\n';
}

// A shard holds only a part of each round, which would give unfair ratings.
std::string Display::Figures() const {
  const char* hedge = settings_.sprt && !settings_.shard ? "at most" : "about";
  return (settings_.shard ? "" : RatingTable(standings_)) +
         pace_.Describe(standings_.games(), settings_.GamesToPlay(),
                        standings_.IsDecided() ? "" : hedge);
}

}  // namespace quatro
