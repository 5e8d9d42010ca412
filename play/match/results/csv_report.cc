#include "play/match/results/csv_report.h"

#include <optional>
#include <string_view>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "play/csv.h"
#include "play/match/results/figures.h"

namespace quatro {
namespace {

constexpr const char* kCsvHead = "name,games,score,elo,elo_error,group,forfeits";

std::string CsvScore(const MeanScore& score) {
  return score.count == 0 ? "" : absl::StrFormat("%.4f", score.mean());
}

std::string CsvElo(const std::optional<Rating>& rating) {
  return rating ? absl::StrFormat("%.1f,%.1f", RoundedElo(rating->elo), rating->margin) : ",";
}

std::string CsvRating(const std::optional<Rating>& rating) {
  return CsvElo(rating) + "," + (rating ? std::to_string(rating->group + 1) : "");
}

}  // namespace

std::string CsvReport(const Standings& standings) {
  std::string text = kCsvHead;
  for (const Seat seat : kSeats) text += ",score_" + ToLower(SeatName(standings.variant(), seat));
  if (standings.has_places()) text += ",place,place_elo,place_elo_error";
  text += '\n';
  for (const int engine : Ranking(standings)) {
    const EngineTally& tally = standings.engines()[engine];
    absl::StrAppendFormat(&text, "%s,%d,%s,%s,%d", TextCell(Printable(tally.name)), tally.games,
                          CsvScore(tally.score), CsvRating(standings.ratings()[engine]),
                          ForfeitCount(tally));
    for (const MeanByRounds& score : tally.by_seat) text += "," + CsvScore(score.total());
    if (standings.has_places()) {
      text += "," + CsvScore(tally.place) + "," + CsvElo(standings.place_ratings()[engine]);
    }
    text += '\n';
  }
  return text;
}

bool IsCsvReport(std::string_view head) { return HasColumns(head, kCsvHead); }

}  // namespace quatro
