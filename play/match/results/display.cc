#include "play/match/results/display.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "play/match/results/text_report.h"

namespace quatro {
namespace {

std::string ClockText(double seconds) {
  const auto whole = static_cast<int64_t>(seconds);
  return absl::StrFormat("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

Display::Display(const MatchSettings& settings, const Standings& standings, std::ostream& out,
                 bool is_terminal)
    : settings_(settings),
      standings_(standings),
      out_(out),
      is_terminal_(is_terminal),
      resumed_games_(standings.games()),
      rounds_shown_(standings.rounds()) {}

void Display::ShowGame(const MatchGame& game) {
  if (is_terminal_) {
    if (!game.played.forfeits.empty()) ReplaceLiveTable(DescribeGame(settings_, game), "");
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
  if (!is_terminal_) return;
  const std::string live = "\n" + Figures();
  if (live != live_) ReplaceLiveTable("", live);
}

void Display::ShowSummary() {
  const std::string summary = "\n" + Figures() + "\n" + DetailTables(settings_, standings_);
  ReplaceLiveTable(summary, "");
}

// A shard holds only a part of each round, which would give unfair ratings.
std::string Display::Figures() const {
  return (settings_.shard ? "" : RatingTable(settings_, standings_)) + Progress();
}

std::string Display::Progress() const {
  const double elapsed =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  const int games = standings_.games();
  if (!settings_.rounds) return absl::StrFormat("%d games, %s gone.\n", games, ClockText(elapsed));
  const int64_t total = settings_.GamesToPlay().value();
  std::string text =
      absl::StrFormat("%d of %d games (%d%%), %s gone", games, total,
                      total == 0 ? 100 : int64_t{100} * games / total, ClockText(elapsed));
  if (games > resumed_games_ && games < total && !standings_.IsDecided()) {
    const double left = elapsed * static_cast<double>(total - games) / (games - resumed_games_);
    text += (settings_.sprt && !settings_.shard ? ", at most " : ", about ") + ClockText(left) +
            " left";
  }
  return text + ".\n";
}

void Display::ReplaceLiveTable(const std::string& lasting, const std::string& live) {
  const auto lines = std::count(live_.begin(), live_.end(), '\n');
  // Goes up that many lines, and clears all below.
  std::string text = lines > 0 ? absl::StrFormat("\r\x1b[%dA\x1b[J", lines) : "";
  text += lasting;
  // With wrapping off, a narrow terminal cannot upset the count of lines.
  if (!live.empty()) text += "\x1b[?7l" + live + "\x1b[?7h";
  out_ << text << std::flush;
  live_ = live;
}

}  // namespace quatro
