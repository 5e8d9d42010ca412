#include "play/match/results/text_report.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/position.h"
#include "play/match/results/figures.h"

namespace quatro {
namespace {

std::string NameOf(const MatchSettings& settings, size_t engine) {
  return Printable(settings.entrants[engine].name);
}

// In characters of UTF-8.
size_t Width(const std::string& text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

// The first column is set to the left, and the others to the right.
std::string Align(const Rows& rows) {
  std::vector<size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], Width(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - Width(row[i]), ' ');
      text += i == 0 ? row[i] + padding : "  " + padding + row[i];
    }
    text += '\n';
  }
  return text;
}

std::vector<int> InOrderOfEntry(const Standings& standings) {
  std::vector<int> order(standings.engines().size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

}  // namespace

std::string DescribeMatch(const MatchSettings& settings, const Openings& openings) {
  const char* kind = settings.kind == TournamentKind::kRoundRobin ? "round robin"
                     : HasTeams(settings.variant)                 ? "gauntlet"
                                                                  : "gauntlet, one against three";
  std::string text = settings.RulesName() + ", " + kind;
  for (size_t engine = 0; engine < settings.entrants.size(); ++engine) {
    text += (engine == 0 ? ": " : ", ") + NameOf(settings, engine);
  }
  const size_t games = settings.GamesPerRound();
  text += "\nA round has " + Counted(games, "game") + ". ";
  text += settings.rounds ? Counted(*settings.rounds, "round") + ", " +
                                Counted(*settings.rounds * games, "game") + " in all.\n"
                          : "Rounds go on until the SPRT ends.\n";
  if (settings.shard) {
    text += "Shard " + settings.shard->ToString() + " plays " +
            Counted(settings.GamesToPlay().value(), "game") + "; -merge gives the ratings.\n";
  }
  const size_t entries = openings.book().size();
  if (entries == 0) return text + absl::StrFormat("Random openings, seed %d.\n", settings.seed);
  text += "The book has " + Counted(entries, "opening");
  if (settings.rounds && std::cmp_less(entries, *settings.rounds)) {
    text += ", so some are played again. If that repeats games, the intervals are too narrow";
  }
  return text + ".\n";
}

std::string DescribeGame(const MatchSettings& settings, const MatchGame& game) {
  const PlayedGame& played = game.played;
  std::string text = absl::StrFormat("Game %d, round %d:", game.id, game.round);
  for (const Seat seat : kSeats) {
    absl::StrAppendFormat(&text, " %c=%s %.2g,", SeatLetter(settings.variant, seat),
                          NameOf(settings, game.seating[seat]), played.Scores()[seat]);
  }
  if (ScoresPoints(settings.variant)) {
    text += " points " + absl::StrJoin(played.game.position().FinalPoints(), "-") + ",";
  }
  absl::StrAppendFormat(&text, " %s after %d plies\n", played.reason, played.stats.size());
  for (const Forfeit& forfeit : played.forfeits) {
    absl::StrAppendFormat(&text, "  %s (%s) forfeits at ply %d, %s: %s\n",
                          NameOf(settings, game.seating[forfeit.seat]),
                          std::string(SeatName(settings.variant, forfeit.seat)), forfeit.ply,
                          forfeit.cause, Printable(forfeit.detail));
  }
  return text;
}

std::string RatingTable(const Standings& standings) {
  // Two engines keep their places, so that the one under test stays on top.
  const std::vector<int> order =
      standings.engines().size() == 2 ? InOrderOfEntry(standings) : Ranking(standings);
  std::string text = Align(RatingRows(standings, order)) + RatingBasis(standings) + "\n";
  if (const std::optional<Sprt>& sprt = standings.sprt()) text += SprtText(*sprt) + "\n";
  return text;
}

std::string DetailTables(const Standings& standings) {
  std::string text = Align(SeatRows(standings, InOrderOfEntry(standings)));
  if (standings.games() > 0) text += "\nEndings: " + Listed(standings.endings()) + "\n";
  for (const EngineTally& engine : standings.engines()) {
    if (engine.forfeits.empty()) continue;
    text += "Forfeits of " + Printable(engine.name) + ": " + Listed(engine.forfeits) + "\n";
  }
  for (const std::string& caveat : Caveats(standings)) text += caveat + "\n";
  return text;
}

}  // namespace quatro
