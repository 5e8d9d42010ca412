#include "play/match/results/html_report.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "play/match/results/charts.h"
#include "play/match/results/figures.h"

namespace quatro {
namespace {

constexpr const char* kHead = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #fff; --text: #2d2a26; --faint: #6d675e; --rule: #dcd8d1; --ink: #1b6ec2; }
@media (prefers-color-scheme: dark) {
  :root { --page: #171614; --text: #dedbd5; --faint: #a09a90; --rule: #403c37; --ink: #5aa2ea; }
}
body { max-width: 60rem; margin: 0 auto; padding: 1rem; font: 1rem/1.45 system-ui, sans-serif;
  background: var(--page); color: var(--text); overflow-wrap: anywhere; }
h1 { margin: .5rem 0 0; }
h2 { margin: 2rem 0 .25rem; font-size: 1.2rem; }
p { margin: .25rem 0 .5rem; color: var(--faint); }
.caveat { padding-left: .75rem; border-left: 3px solid #e69f00; color: var(--text); }
.scroll { overflow-x: auto; }
table { width: 100%; border-spacing: 0; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
thead th { color: var(--faint); font-weight: normal; }
th:first-child { position: sticky; left: 0; min-width: 6em; padding-left: 0; background: var(--page);
  text-align: left; white-space: normal; unicode-bidi: isolate; }
small { color: var(--faint); }
.drawn th:first-child { width: 30%; }
svg { display: block; width: 100%; overflow: visible; }
text { fill: var(--faint); font-size: .8rem; }
circle, rect { fill: var(--ink); }
.ink { fill: none; stroke: var(--ink); stroke-width: 2; vector-effect: non-scaling-stroke; }
.guide { stroke: var(--faint); stroke-dasharray: 3; }
@media (max-width: 30rem) {
  body { padding: .5rem; }
  table { font-size: .8rem; }
  th, td { padding: .3rem .2rem; font-weight: normal; }
  th:first-child { min-width: 7.5em; }
  td { white-space: normal; overflow-wrap: normal; }
}
</style>
)";

std::string Escaped(const std::string& text) {
  return absl::StrReplaceAll(Printable(text),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

// With its place, by which the crosstable's columns know it.
std::string PlacedName(const Standings& standings, std::span<const int> ranking, size_t place) {
  return absl::StrFormat("<small>%d</small> <bdi>%s</bdi>", place + 1,
                         Escaped(standings.engines()[ranking[place]].name));
}

// The cells are markup already.
std::string HtmlTable(const Rows& rows, const char* style = "") {
  std::string html =
      absl::StrFormat(R"(<div class="scroll %s" tabindex="0"><table><thead><tr>)", style);
  for (const std::string& cell : rows.front()) html += "<th>" + cell + "</th>";
  html += "</tr></thead><tbody>\n";
  for (const Row& row : std::span(rows).subspan(1)) {
    html += R"(<tr><th scope="row">)" + row.front() + "</th>";
    for (const std::string& cell : std::span(row).subspan(1)) {
      html += "<td>" + absl::StrReplaceAll(cell, {{"+/- ", "±&nbsp;"}}) + "</td>";
    }
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

// For the rows of figures.h, in which only the engines' names are users' text.
std::string RankedTable(Rows rows, const Standings& standings, std::span<const int> ranking) {
  for (size_t place = 0; place < ranking.size(); ++place) {
    rows[place + 1].front() = PlacedName(standings, ranking, place);
  }
  return HtmlTable(rows);
}

std::string Section(const char* heading, const std::string& legend, const std::string& html) {
  return absl::StrFormat("<h2>%s</h2>\n<p>%s</p>\n%s", heading, Escaped(legend), html);
}

std::string RatingChart(const Ratings& ratings, const Standings& standings,
                        std::span<const int> ranking) {
  const EloScale scale(ratings);
  Rows rows = {{"Engine", scale.DrawAxis()}};
  for (size_t place = 0; place < ranking.size(); ++place) {
    const std::optional<Rating>& rating = ratings[ranking[place]];
    if (rating) rows.push_back({PlacedName(standings, ranking, place), scale.DrawBar(*rating)});
  }
  return HtmlTable(rows, "drawn");
}

std::string RatingSection(const Standings& standings, std::span<const int> ranking) {
  if (standings.rounds() == 0) return "";
  std::string html =
      Section("Ratings", "Elo above the mean of the other engines, with its 95% interval.",
              RatingChart(standings.ratings(), standings, ranking));
  if (!standings.has_places()) return html;
  return html + Section("Ratings by place",
                        "The same from the order of finishing, which also tells apart engines that "
                        "seldom win.",
                        RatingChart(standings.place_ratings(), standings, ranking));
}

// The places of the engines that get a column: in a large field, those with the most games.
std::vector<size_t> CrosstableColumns(const Standings& standings, std::span<const int> ranking) {
  constexpr size_t kMostColumns = 32;
  std::vector<size_t> places(ranking.size());
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(), [&](size_t a, size_t b) {
    return standings.engines()[ranking[a]].games > standings.engines()[ranking[b]].games;
  });
  places.resize(std::min(places.size(), kMostColumns));
  std::sort(places.begin(), places.end());
  return places;
}

std::string CrosstableSection(const Standings& standings, std::span<const int> ranking) {
  const std::vector<size_t> columns = CrosstableColumns(standings, ranking);
  Rows rows = {{"Engine"}};
  for (const size_t place : columns) {
    rows[0].push_back(absl::StrFormat(R"(<abbr title="%s">%d</abbr>)",
                                      Escaped(standings.engines()[ranking[place]].name),
                                      place + 1));
  }
  for (size_t place = 0; place < ranking.size(); ++place) {
    Row& row = rows.emplace_back(Row{PlacedName(standings, ranking, place)});
    const auto& against = standings.engines()[ranking[place]].against;
    for (const size_t column : columns) {
      const auto met = against.find(ranking[column]);
      row.push_back(met == against.end() ? "·"
                                         : absl::StrFormat("%.3f <small>(%d)</small>",
                                                           met->second.mean(), met->second.count));
    }
  }
  std::string legend = "The row's score in the games that it shared with the column, and how many.";
  if (columns.size() < ranking.size()) {
    absl::StrAppendFormat(&legend, " Only the %d engines with the most games have a column.",
                          columns.size());
  }
  return Section("Crosstable", legend, HtmlTable(rows));
}

std::string EndingSection(const Standings& standings) {
  if (standings.games() == 0) return "";
  Rows rows = {{"Ending", "Games", "Share", ""}};
  for (const auto& [reason, count] : standings.endings()) {
    const double percent = 100.0 * count / standings.games();
    rows.push_back(
        {Escaped(reason), std::to_string(count), absl::StrFormat("%.1f%%", percent),
         absl::StrFormat(R"(<svg height="12"><rect width="%.1f%%" height="12"/></svg>)", percent)});
  }
  std::string html = "<h2>How games ended</h2>\n" + HtmlTable(rows, "drawn");
  for (const EngineTally& engine : standings.engines()) {
    if (engine.forfeits.empty()) continue;
    absl::StrAppendFormat(&html, "<p>Forfeits of <bdi>%s</bdi>: %s</p>\n", Escaped(engine.name),
                          Escaped(Listed(engine.forfeits)));
  }
  return html;
}

}  // namespace

std::string HtmlReport(const Standings& standings, const std::string& title, bool is_running) {
  std::string html = kHead;
  if (is_running) html += "<meta http-equiv=\"refresh\" content=\"10\">\n";
  absl::StrAppendFormat(&html, "<title>%s</title>\n<h1>%s</h1>\n<p>%s: %s, %s%s.</p>\n",
                        Escaped(title), Escaped(title), standings.rules_name(),
                        Counted(standings.engines().size(), "engine"),
                        Counted(standings.games(), "game"), is_running ? " so far" : "");
  for (const std::string& caveat : Caveats(standings)) {
    html += "<p class=\"caveat\">" + Escaped(caveat) + "</p>\n";
  }
  const std::vector<int> ranking = Ranking(standings);
  html += Section("Standings",
                  absl::StrFormat("A level score is %g. %s", LevelScore(standings.variant()),
                                  RatingBasis(standings)),
                  RankedTable(RatingRows(standings, ranking), standings, ranking));
  html += RatingSection(standings, ranking);
  if (const std::optional<Sprt>& sprt = standings.sprt()) {
    html += Section("SPRT", SprtText(*sprt) + ".", DrawSprt(*sprt) + "\n");
  }
  html += CrosstableSection(standings, ranking);
  html += Section("Seats", "Each score has its 95% interval.",
                  RankedTable(SeatRows(standings, ranking), standings, ranking));
  return html + EndingSection(standings) + "</html>\n";
}

// The style sheet may differ from one release to the next.
bool IsHtmlReport(std::string_view head) {
  const std::string_view ours = kHead;
  return head.starts_with(ours.substr(0, ours.find("<style>")));
}

}  // namespace quatro
