#include "gui/core/desk.h"

#include <utility>

#include "absl/time/clock.h"
#include "base/refusal.h"
#include "gui/core/saved_game.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

constexpr Occupant kGentleEngine = {.engine = 0, .level = 3};
constexpr Seating kFirstSeating = {{Occupant{}, kGentleEngine, kGentleEngine, kGentleEngine}};

TableState SeatedAt(const Game& game, const Seating& seating,
                    const std::vector<std::string>& engines) {
  GameRecord record(game);
  record.SetTag("Date", absl::FormatTime("%Y.%m.%d", absl::Now(), absl::LocalTimeZone()));
  if (seating.clock) record.SetTag("TimeControl", seating.clock->ToString());
  for (const Seat seat : kSeats) {
    const auto& [engine, level] = seating.occupants[seat];
    record.players()[seat] =
        engine ? absl::StrFormat("%s level %d", engines[*engine], level) : "Person";
  }
  const NodeId end = EndOfLine(record);
  return {.record = std::move(record),
          .seating = seating,
          .clocks = TickingClocks(seating.clock),
          .id = absl::ToUnixMillis(absl::Now()),
          .cursor = end};
}

}  // namespace

Desk::Desk(Store store, std::vector<std::string> engines)
    : store_(std::move(store)),
      engines_(std::move(engines)),
      table_(SeatedAt(Game(Variant::kQuatrochess), kFirstSeating, engines_)) {
  if (!store_.Has(Store::kGame)) return;
  if (const absl::Status restored = Restore(); !restored.ok()) {
    notice_ = absl::StrFormat("The saved game cannot be read (%s).", restored.message());
    const absl::StatusOr<std::string> path = store_.SetAside(Store::kGame);
    if (path.ok()) notice_ += absl::StrFormat(" It is kept as %s.", *path);
  }
}

absl::Status Desk::Restore() {
  const absl::StatusOr<std::string> text = store_.Read(Store::kGame);
  if (!text.ok()) return text.status();
  absl::StatusOr<SavedGame> saved = ReadSavedGame(*text, engines_);
  if (!saved.ok()) return saved.status();
  table_ = Table(std::move(saved->table));
  if (const absl::StatusOr<std::string> opened = store_.Read(Store::kOpened); opened.ok()) {
    library_ = std::move(saved->library);
    library_.Fill(*opened).IgnoreError();  // It was kept only because it fitted.
    if (library_.chosen < 0 || library_.chosen >= std::ssize(library_.games))
      library_.chosen.reset();
  }
  return absl::OkStatus();
}

absl::Status Desk::NewGame(Variant variant, const Seating& seating) {
  return Lay(SeatedAt(Game(variant), seating, engines_));
}

absl::Status Desk::PlayOn(const Seating& seating) {
  const GameRecord& record = table_.record();
  const Game game = record.GameAt(table_.state().cursor);
  if (game.Status().state != GameState::kPlaying) {
    return Refusal("the game is over in the position on the board");
  }
  TableState state = SeatedAt(game, seating, engines_);
  NodeId copy = GameRecord::kRoot;
  for (const NodeId node : PathTo(record, table_.state().cursor)) {
    state.record.notes(++copy).lost_on_time = record.notes(node).lost_on_time;
  }
  return Lay(std::move(state));
}

absl::Status Desk::Open(std::string name, std::string_view text, Variant preferred) {
  return Shelve({std::move(name), preferred}, text,
                /*show_last=*/false);
}

absl::Status Desk::Shelve(Library opened, std::string_view text, bool show_last) {
  if (absl::Status filled = opened.Fill(text); !filled.ok()) return filled;
  const auto& games = opened.games;
  std::optional<int> index;
  for (int each = 0; each < std::ssize(games); ++each) {
    if (!games[each].is_bad() && (show_last || !index)) index = each;
  }
  if (!index) return games.front().Read().status();
  // A single game or position leaves the list of a tournament's games at hand.
  if (games.size() == 1) return Show(games.front());
  if (absl::Status kept = store_.Replace(Store::kOpened, text); !kept.ok()) return kept;
  library_ = std::move(opened);
  return Choose(*index);
}

absl::Status Desk::OpenEarlier() {
  if (!store_.Has(Store::kEarlier)) return Refusal("there are no earlier games yet");
  const absl::StatusOr<std::string> text = store_.Read(Store::kEarlier);
  if (!text.ok()) return text.status();
  return Shelve({.name = "Earlier games"}, *text, /*show_last=*/true);
}

absl::Status Desk::Choose(int index) {
  if (index >= std::ssize(library_.games)) return Refusal("there is no game %d", index + 1);
  absl::Status laid = Show(library_.games[index]);
  if (laid.ok()) library_.chosen = index;
  return laid;
}

absl::Status Desk::Show(const ShelvedGame& game) {
  absl::StatusOr<GameRecord> record = game.Read();
  if (!record.ok()) return record.status();
  return Lay({.record = *std::move(record), .mode = Mode::kAnalyse});
}

absl::Status Desk::Lay(TableState state) {
  if (table_.state().changed) {
    absl::Status kept = store_.Append(Store::kEarlier, WritePgn(table_.record()));
    if (!kept.ok()) return Refusal("the game on the board would be lost: %s", kept.message());
    if (library_.chosen) library_.games[*library_.chosen] = ShelvedGame::Of(table_.record());
  }
  state.id = table_.state().id + 1;
  table_ = Table(std::move(state));
  library_.chosen.reset();
  notice_.clear();
  return absl::OkStatus();
}

void Desk::Save() {
  const absl::Status saved =
      store_.Replace(Store::kGame, WriteSavedGame(table_.state(), library_, engines_));
  save_error_ = saved.ok() ? "" : absl::StrFormat("The game is not saved: %s.", saved.message());
  if (saved.ok()) saved_fingerprint_ = Fingerprint();
}

void Desk::SaveChanges() {
  if (Fingerprint() != saved_fingerprint_) Save();
}

std::string Desk::Fingerprint() const {
  const TableState& state = table_.state();
  return absl::StrFormat("%d %d %d %d", state.id, table_.revision(), static_cast<int>(state.mode),
                         state.paused);
}

}  // namespace quatro::gui
