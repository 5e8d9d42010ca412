#include "play/match/results/text_report.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "absl/strings/str_format.h"

namespace quatro {
namespace {

using Row = std::vector<std::string>;

// A name may hold anything, and an engine may have chosen it.
std::string Printable(std::string text) {
  const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
  std::replace_if(text.begin(), text.end(), is_control, ' ');
  return text;
}

std::string NameOf(const MatchSettings& settings, size_t engine) {
  return Printable(settings.entrants[engine].name);
}

// In characters of UTF-8.
size_t Width(const std::string& text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

// The first column is set to the left, and the others to the right.
std::string Align(const std::vector<Row>& rows) {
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

std::string Counted(size_t count, const char* noun) {
  return absl::StrFormat("%d %s%s", count, noun, count == 1 ? "" : "s");
}

std::string MeanText(const MeanScore& score) {
  return score.count == 0 ? "-" : absl::StrFormat("%.3f", score.sum / score.count);
}

std::string RatingText(const std::vector<Rating>& ratings, size_t engine) {
  if (ratings.empty()) return "-";
  // Adding 0 keeps a rounding error from showing as "-0.0".
  const double elo = std::round(ratings[engine].elo * 10) / 10 + 0.0;
  return absl::StrFormat("%+.1f +/- %.1f", elo, ratings[engine].margin);
}

std::string Listed(const std::map<std::string, int>& counts) {
  std::string text;
  for (const auto& [word, count] : counts) {
    absl::StrAppendFormat(&text, "%s%s %d", text.empty() ? "" : ", ", word, count);
  }
  return text;
}

std::string SprtLine(const SprtSettings& settings, const Sprt& sprt) {
  constexpr std::array<const char*, 3> kVerdicts = {"undecided", "H0 accepted", "H1 accepted"};
  return absl::StrFormat("SPRT [%g, %g]: LLR %.2f (%.2f, %.2f), %s after %s\n", settings.elo0,
                         settings.elo1, sprt.log_likelihood_ratio(), sprt.lower_bound(),
                         sprt.upper_bound(), kVerdicts[static_cast<int>(sprt.verdict())],
                         Counted(sprt.rounds(), "round"));
}

std::string SeatTable(const MatchSettings& settings, const Standings& standings) {
  std::vector<Row> rows = {{"Score by seat"}};
  for (const Seat seat : kSeats) rows[0].emplace_back(SeatName(settings.variant, seat));
  const auto add_row = [&](const std::string& name, const PerSeat<MeanScore>& scores) {
    Row& row = rows.emplace_back(Row{name});
    for (const MeanScore& score : scores) row.push_back(MeanText(score));
  };
  for (size_t engine = 0; engine < settings.entrants.size(); ++engine) {
    add_row(NameOf(settings, engine), standings.engines()[engine].by_seat);
  }
  add_row("all", standings.by_seat());
  return Align(rows);
}

}  // namespace

std::string DescribeMatch(const MatchSettings& settings, const Openings& openings) {
  const char* kind = settings.kind == TournamentKind::kRoundRobin ? "round robin"
                     : HasTeams(settings.variant)                 ? "gauntlet"
                                                                  : "gauntlet, one against three";
  std::string text = std::string(VariantName(settings.variant)) + ", " + kind;
  for (size_t engine = 0; engine < settings.entrants.size(); ++engine) {
    text += (engine == 0 ? ": " : ", ") + NameOf(settings, engine);
  }
  const size_t games = settings.Seatings().size();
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
                          NameOf(settings, game.seating[seat]), played.result.scores[seat]);
  }
  absl::StrAppendFormat(&text, " %s after %d plies\n", played.result.reason, played.stats.size());
  for (const Forfeit& forfeit : played.forfeits) {
    absl::StrAppendFormat(&text, "  %s (%s) forfeits at ply %d, %s: %s\n",
                          NameOf(settings, game.seating[forfeit.seat]),
                          std::string(SeatName(settings.variant, forfeit.seat)), forfeit.ply,
                          forfeit.cause, Printable(forfeit.detail));
  }
  return text;
}

std::string RatingTable(const MatchSettings& settings, const Standings& standings) {
  const bool has_forfeits = standings.clean_rounds() < standings.rounds();
  const std::vector<Rating> ratings = standings.Ratings();
  const std::vector<Rating> clean = has_forfeits ? standings.CleanRatings() : ratings;
  std::vector<size_t> order(settings.entrants.size());
  std::iota(order.begin(), order.end(), 0);
  // Two engines keep their places, so that the one under test stays on top.
  if (ratings.size() > 2) {
    std::stable_sort(order.begin(), order.end(),
                     [&](size_t a, size_t b) { return ratings[a].elo > ratings[b].elo; });
  }

  std::vector<Row> rows = {{"Engine", "Games", "Score", "Elo (95%)", "Forfeits"}};
  if (has_forfeits) rows[0].emplace_back("Elo without forfeits");
  for (const size_t engine : order) {
    const EngineTally& tally = standings.engines()[engine];
    int forfeits = 0;
    for (const auto& [cause, count] : tally.forfeits) forfeits += count;
    rows.push_back({NameOf(settings, engine), std::to_string(tally.games), MeanText(tally.score),
                    RatingText(ratings, engine), std::to_string(forfeits)});
    if (has_forfeits) rows.back().push_back(RatingText(clean, engine));
  }
  std::string text = Align(rows) + "Elo is over " + Counted(standings.rounds(), "complete round");
  if (has_forfeits) absl::StrAppendFormat(&text, ", %d without forfeits", standings.clean_rounds());
  text += ".\n";
  if (settings.sprt && standings.sprt()) text += SprtLine(*settings.sprt, *standings.sprt());
  return text;
}

std::string DetailTables(const MatchSettings& settings, const Standings& standings) {
  std::string text = SeatTable(settings, standings);
  if (standings.games() > 0) text += "\nEndings: " + Listed(standings.endings()) + "\n";
  for (size_t engine = 0; engine < settings.entrants.size(); ++engine) {
    const std::map<std::string, int>& forfeits = standings.engines()[engine].forfeits;
    if (forfeits.empty()) continue;
    text += "Forfeits of " + NameOf(settings, engine) + ": " + Listed(forfeits) + "\n";
  }
  return text;
}

}  // namespace quatro
