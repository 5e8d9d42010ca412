#include "play/match/results/figures.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <tuple>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace quatro {
namespace {

std::string SeatScoreText(const MeanByRounds& score, Variant variant) {
  if (score.total().count == 0) return "-";
  const double most = PayoutOf(variant) == Payout::kByPlace ? 0.5 : 1;
  return absl::StrFormat("%.3f +/- %.3f", score.total().mean(),
                         score.Margin(LevelScore(variant), most));
}

bool HasGroups(const Ratings& ratings) {
  return std::ranges::any_of(ratings, [](const auto& one) { return one && one->group > 0; });
}

}  // namespace

std::string Printable(std::string text) {
  const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
  std::replace_if(text.begin(), text.end(), is_control, ' ');
  return text;
}

std::string Counted(size_t count, const char* noun) {
  return absl::StrFormat("%d %s%s", count, noun, count == 1 ? "" : "s");
}

std::string Listed(const std::map<std::string, int>& counts) {
  return Printable(absl::StrJoin(counts, ", ", absl::PairFormatter(" ")));
}

double RoundedElo(double elo) { return std::round(elo * 10) / 10 + 0.0; }

std::string RatingText(const std::optional<Rating>& rating) {
  return rating ? absl::StrFormat("%+.1f +/- %.1f", RoundedElo(rating->elo), rating->margin) : "-";
}

std::string SprtText(const Sprt& sprt) {
  constexpr std::array<const char*, 3> kVerdicts = {"undecided", "H0 accepted", "H1 accepted"};
  const SprtSettings& settings = sprt.settings();
  return absl::StrFormat(
      "SPRT [%g, %g]%s: LLR %.2f (%.2f, %.2f), %s after %s", settings.elo0, settings.elo1,
      settings.model == SprtModel::kNormalized ? " in normalized Elo" : "",
      sprt.log_likelihood_ratio(), sprt.lower_bound(), sprt.upper_bound(),
      kVerdicts[static_cast<int>(sprt.verdict())], Counted(sprt.rounds(), "round"));
}

int ForfeitCount(const EngineTally& engine) {
  int forfeits = 0;
  for (const auto& [cause, count] : engine.forfeits) forfeits += count;
  return forfeits;
}

double LevelScore(Variant variant) { return HasTeams(variant) ? 0.5 : 1.0 / kSeatCount; }

std::vector<int> Ranking(const Standings& standings) {
  const auto place = [&](int engine) {
    const std::optional<Rating>& rating = standings.ratings()[engine];
    const std::optional<Rating>& by_place = standings.place_ratings()[engine];
    if (rating) {
      return std::tuple(false, rating->group, -RoundedElo(rating->elo),
                        by_place ? -RoundedElo(by_place->elo) : 0);
    }
    const MeanScore& score = standings.engines()[engine].score;
    return std::tuple(true, 0, score.count == 0 ? 1 : -score.mean(), 0.0);
  };
  std::vector<int> order(standings.engines().size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return place(a) < place(b); });
  return order;
}

Rows RatingRows(const Standings& standings, std::span<const int> engines) {
  const bool has_forfeits = standings.clean_rounds() < standings.rounds();
  const bool has_groups = HasGroups(standings.ratings());
  Rows rows = {{"Engine", "Games", "Score", "Elo (95%)", "Forfeits"}};
  if (standings.has_places()) rows[0].insert(rows[0].end(), {"Place", "Elo by place"});
  if (has_forfeits) rows[0].emplace_back("Elo without forfeits");
  if (has_groups) rows[0].emplace_back("Group");
  for (const int engine : engines) {
    const EngineTally& tally = standings.engines()[engine];
    const std::optional<Rating>& rating = standings.ratings()[engine];
    Row& row =
        rows.emplace_back(Row{Printable(tally.name), std::to_string(tally.games),
                              tally.games == 0 ? "-" : absl::StrFormat("%.3f", tally.score.mean()),
                              RatingText(rating), std::to_string(ForfeitCount(tally))});
    if (standings.has_places()) {
      row.push_back(tally.games == 0 ? "-" : absl::StrFormat("%.2f", tally.place.mean()));
      row.push_back(RatingText(standings.place_ratings()[engine]));
    }
    if (has_forfeits) row.push_back(RatingText(standings.clean_ratings()[engine]));
    if (has_groups) row.push_back(rating ? std::to_string(rating->group + 1) : "-");
  }
  return rows;
}

std::string RatingBasis(const Standings& standings) {
  std::string text = "Elo is over " + Counted(standings.rounds(), "complete round");
  if (standings.clean_rounds() < standings.rounds()) {
    absl::StrAppendFormat(&text, ", %d without forfeits", standings.clean_rounds());
  }
  return text + (standings.rounds() > 0 ? ". Its prior is one draw for each engine." : ".");
}

Rows SeatRows(const Standings& standings, std::span<const int> engines) {
  Rows rows = {{"Score by seat"}};
  for (const Seat seat : kSeats) rows[0].emplace_back(SeatName(standings.variant(), seat));
  const auto add_row = [&](const std::string& name, const PerSeat<MeanByRounds>& scores) {
    Row& row = rows.emplace_back(Row{Printable(name)});
    for (const MeanByRounds& score : scores) {
      row.push_back(SeatScoreText(score, standings.variant()));
    }
  };
  for (const int engine : engines) {
    add_row(standings.engines()[engine].name, standings.engines()[engine].by_seat);
  }
  add_row("all", standings.by_seat());
  return rows;
}

std::vector<std::string> Caveats(const Standings& standings) {
  std::vector<std::string> caveats;
  if (const int count = standings.duplicates(); count > 0) {
    caveats.push_back(
        absl::StrFormat("Duplicates: %d of the %d games repeat%s an earlier one move for move. "
                        "Scores by seat count "
                        "those of a round once; rounds that repeat make every interval too narrow.",
                        count, standings.games(), count == 1 ? "s" : ""));
  }
  if (standings.rounds() == 0) return caveats;
  constexpr int kUnrated = -1;
  std::map<int, std::vector<std::string>> groups;
  for (const int engine : Ranking(standings)) {
    const std::optional<Rating>& rating = standings.ratings()[engine];
    groups[rating ? rating->group : kUnrated].push_back(
        Printable(standings.engines()[engine].name));
  }
  groups.erase(0);
  for (const auto& [group, names] : groups) {
    const std::string cause =
        group == kUnrated
            ? "Not rated, for want of a complete round: "
            : absl::StrFormat("No games connect group %d to the rest, so it is rated apart: ",
                              group + 1);
    caveats.push_back(cause + absl::StrJoin(names, ", "));
  }
  return caveats;
}

}  // namespace quatro
