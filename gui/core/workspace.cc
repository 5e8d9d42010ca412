#include "gui/core/workspace.h"

#include <utility>

#include "absl/time/clock.h"
#include "base/refusal.h"
#include "gui/core/saved_game.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

constexpr Occupant kGentleEngine = {.engine = 0, .level = 3};
constexpr Seating kFirstSeating = {{Occupant{}, kGentleEngine, kGentleEngine, kGentleEngine}};

CurrentGameState SeatedAt(const Game& game, const Seating& seating,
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

Workspace::Workspace(Store store, std::vector<std::string> engines)
    : store_(std::move(store)),
      engines_(std::move(engines)),
      current_(SeatedAt(Game(Variant::kQuatrochess), kFirstSeating, engines_)) {
  if (!store_.Has(Store::kGame)) return;
  if (const absl::Status restored = Restore(); !restored.ok()) {
    notice_ = absl::StrFormat("The saved game cannot be read (%s).", restored.message());
    const absl::StatusOr<std::string> path = store_.SetAside(Store::kGame);
    if (path.ok()) notice_ += absl::StrFormat(" It is kept as %s.", *path);
  }
}

absl::Status Workspace::Restore() {
  const absl::StatusOr<std::string> text = store_.Read(Store::kGame);
  if (!text.ok()) return text.status();
  absl::StatusOr<SavedGame> saved = ReadSavedGame(*text, engines_);
  if (!saved.ok()) return saved.status();
  current_ = CurrentGame(std::move(saved->current));
  if (const absl::StatusOr<std::string> opened = store_.Read(Store::kOpened); opened.ok()) {
    list_ = std::move(saved->list);
    list_.Fill(*opened).IgnoreError();  // It was kept only because it fitted.
    if (list_.chosen < 0 || list_.chosen >= std::ssize(list_.games)) list_.chosen.reset();
  }
  return absl::OkStatus();
}

absl::Status Workspace::NewGame(Variant variant, const Seating& seating) {
  return Replace(SeatedAt(Game(variant), seating, engines_));
}

absl::Status Workspace::PlayOn(const Seating& seating) {
  const GameRecord& record = current_.record();
  const Game game = record.GameAt(current_.state().cursor);
  if (game.Status().state != GameState::kPlaying) {
    return Refusal("the game is over in the position on the board");
  }
  CurrentGameState state = SeatedAt(game, seating, engines_);
  NodeId copy = GameRecord::kRoot;
  for (const NodeId node : PathTo(record, current_.state().cursor)) {
    state.record.notes(++copy).lost_on_time = record.notes(node).lost_on_time;
  }
  return Replace(std::move(state));
}

absl::Status Workspace::Open(std::string name, std::string_view text, Variant preferred) {
  return OpenList({std::move(name), preferred}, text,
                  /*show_last=*/false);
}

absl::Status Workspace::OpenList(GameList opened, std::string_view text, bool show_last) {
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
  list_ = std::move(opened);
  return Choose(*index);
}

absl::Status Workspace::OpenEarlier() {
  if (!store_.Has(Store::kEarlier)) return Refusal("there are no earlier games yet");
  const absl::StatusOr<std::string> text = store_.Read(Store::kEarlier);
  if (!text.ok()) return text.status();
  return OpenList({.name = "Earlier games"}, *text, /*show_last=*/true);
}

absl::Status Workspace::Choose(int index) {
  if (index >= std::ssize(list_.games)) return Refusal("there is no game %d", index + 1);
  absl::Status shown = Show(list_.games[index]);
  if (shown.ok()) list_.chosen = index;
  return shown;
}

absl::Status Workspace::Show(const ListedGame& game) {
  absl::StatusOr<GameRecord> record = game.Read();
  if (!record.ok()) return record.status();
  return Replace({.record = *std::move(record), .mode = Mode::kAnalyse});
}

absl::Status Workspace::Replace(CurrentGameState state) {
  if (current_.state().changed) {
    absl::Status kept = store_.Append(Store::kEarlier, WritePgn(current_.record()));
    if (!kept.ok()) return Refusal("the game on the board would be lost: %s", kept.message());
    if (list_.chosen) list_.games[*list_.chosen] = ListedGame::Of(current_.record());
  }
  state.id = current_.state().id + 1;
  current_ = CurrentGame(std::move(state));
  list_.chosen.reset();
  notice_.clear();
  return absl::OkStatus();
}

void Workspace::Save() {
  const absl::Status saved =
      store_.Replace(Store::kGame, WriteSavedGame(current_.state(), list_, engines_));
  save_error_ = saved.ok() ? "" : absl::StrFormat("The game is not saved: %s.", saved.message());
  if (saved.ok()) saved_fingerprint_ = Fingerprint();
}

void Workspace::SaveChanges() {
  if (Fingerprint() != saved_fingerprint_) Save();
}

std::string Workspace::Fingerprint() const {
  const CurrentGameState& state = current_.state();
  return absl::StrFormat("%d %d %d %d", state.id, current_.revision(), static_cast<int>(state.mode),
                         state.paused);
}

}  // namespace quatro::gui
