#include "play/match/pgn/match_record.h"

#include <algorithm>
#include <chrono>
#include <optional>

#include "absl/strings/str_format.h"
#include "records/reader.h"
#include "records/writer.h"

namespace quatro {
namespace {

void AddNotes(const PlayedGame& played, bool is_bare, GameRecord& record) {
  for (const Forfeit& forfeit : played.forfeits) {
    MoveNotes& notes = record.notes(forfeit.ply);
    notes.lost_on_time = forfeit.cause == "time";
    if (!is_bare) notes.comment = "forfeit, " + forfeit.cause + ": " + forfeit.detail;
  }
  if (is_bare) return;
  for (int ply = 1; const MoveStats& stats : played.stats) record.notes(ply++).stats = stats;
  if (played.opening_plies > 0) record.notes(played.opening_plies).comment = "end of the opening";
}

// PGN has no form for a time per move, so that is written as other runners write it.
std::string TimeControlText(const Allowance& allowance) {
  if (allowance.time_control) return allowance.time_control->ToString();
  if (!allowance.move_time) return "-";
  return absl::StrFormat("%.12g/move", std::chrono::duration<double>(*allowance.move_time).count());
}

void AddTimeControls(const Seating& seating, const MatchSettings& settings, GameRecord& record) {
  PerSeat<std::string> texts;
  for (const Seat seat : kSeats) {
    texts[seat] = TimeControlText(settings.entrants[seating[seat]].allowance);
  }
  const bool are_alike = std::ranges::count(texts, texts[0]) == kSeatCount;
  record.SetTag("TimeControl", are_alike ? texts[0] : "?");
  if (are_alike) return;
  for (const Seat seat : kSeats) {
    record.SetTag(std::string(SeatName(settings.variant, seat)) + "TimeControl", texts[seat]);
  }
}

}  // namespace

std::string WriteMatchRecord(const MatchGame& game, const MatchSettings& settings,
                             const std::string& match_id) {
  GameRecord record(game.played.game);
  record.result() = game.played.result;
  AddNotes(game.played, settings.pgn_is_bare, record);
  for (const Seat seat : kSeats)
    record.players()[seat] = settings.entrants[game.seating[seat]].name;
  std::string date = game.finished.substr(0, game.finished.find('T'));
  std::replace(date.begin(), date.end(), '-', '.');
  record.SetTag("Event", settings.event);
  record.SetTag("Site", settings.site);
  record.SetTag("Date", date);
  record.SetTag("Round", absl::StrFormat("%d", game.round));
  if (!match_id.empty()) record.SetTag("GameId", absl::StrFormat("%s-%d", match_id, game.id));
  AddTimeControls(game.seating, settings, record);
  record.SetTag("Termination", game.played.reason);
  return UsesFen4(record.variant()) ? WritePgn4(record).value() : WritePgn(record);
}

bool IsRecordOf(std::string_view text, const Game& game) {
  const std::optional<absl::StatusOr<GameRecord>> read = RecordReader(text, game.variant()).Next();
  if (!read || !read->ok()) return false;
  const GameRecord& record = **read;
  return record.start().start_fen() == game.start_fen() &&
         std::ranges::equal(record.MainLine(), game.moves(), {},
                            [&](GameRecord::NodeId node) { return record.move(node); });
}

}  // namespace quatro
