#include "gui/core/workspace.h"

#include <utility>

#include "absl/time/clock.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "gui/core/saved_game.h"
#include "records/limits.h"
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

// The file that holds what the user has made of a game of the list.
std::string ChangedGameFile(int index) { return absl::StrFormat("opened-%d.pgn", index + 1); }

std::string WriteFiledPgn(GameRecord record) {
  if (std::ssize(record.tags()) < kMaxTags) {
    record.SetTag(kFiledTag,
                  absl::FormatTime("%Y.%m.%d %H:%M:%S", absl::Now(), absl::LocalTimeZone()));
  }
  return WritePgn(record);
}

// So that a file that could not be read is not written over.
absl::StatusOr<std::string> SetAside(Store& store, std::string_view name) {
  for (int number = 1;; ++number) {
    const std::string aside = absl::StrFormat("%s.unreadable-%d", name, number);
    if (!store.Has(aside)) return store.Rename(name, aside);
  }
}

}  // namespace

Workspace::Workspace(std::unique_ptr<Store> store, std::vector<std::string> engines)
    : store_(std::move(store)),
      engines_(std::move(engines)),
      current_(SeatedAt(Game(Variant::kQuatrochess), kFirstSeating, engines_)) {
  if (!store_->Has(Store::kGame)) return;
  if (const absl::Status restored = Restore(); !restored.ok()) {
    notice_ = absl::StrFormat("The saved game cannot be read (%s).", restored.message());
    const absl::StatusOr<std::string> path = SetAside(*store_, Store::kGame);
    if (path.ok()) notice_ += absl::StrFormat(" It is kept as %s.", *path);
  }
}

absl::Status Workspace::Restore() {
  ASSIGN_OR_RETURN(const std::string text, store_->Read(Store::kGame));
  ASSIGN_OR_RETURN(SavedGame saved, ReadSavedGame(text, engines_));
  current_ = CurrentGame(std::move(saved.current));
  analysis_ = saved.analysis;
  RestoreList(std::move(saved.list));
  return absl::OkStatus();
}

void Workspace::RestoreList(GameList saved) {
  const absl::StatusOr<std::string> opened = store_->Read(Store::kOpened);
  if (!opened.ok()) return;
  list_ = std::move(saved);
  list_.Fill(*opened).IgnoreError();  // It was kept only because it fitted.
  if (list_.chosen >= std::ssize(list_.games)) list_.chosen.reset();
  for (auto& [index, game] : list_.changed) {
    const absl::StatusOr<std::string> text = store_->Read(ChangedGameFile(index));
    if (text.ok()) game = ListedGame::Of(ListedGame{.pgn = *text}.Read());
  }
  const size_t dropped = std::erase_if(list_.changed, [&](const auto& entry) {
    return entry.first >= std::ssize(list_.games) || entry.second.is_bad();
  });
  if (dropped > 0) notice_ = "The changes to a game of the file cannot be read: see Earlier games.";
}

absl::Status Workspace::NewGame(const Game& start, const Seating& seating) {
  return Replace(SeatedAt(start, seating, engines_));
}

absl::Status Workspace::PlayOn(NodeId node, const Seating& seating) {
  const GameRecord& record = current_.record();
  if (!IsInTree(record, node)) return Refusal("that move is no longer in the game");
  const Game game = record.GameAt(node);
  if (game.Status().state != GameState::kPlaying) {
    return Refusal("the game is over in the position on the board");
  }
  CurrentGameState state = SeatedAt(game, seating, engines_);
  NodeId copy = GameRecord::kRoot;
  for (const NodeId step : PathTo(record, node)) {
    state.record.notes(++copy).lost_on_time = record.notes(step).lost_on_time;
  }
  return Replace(std::move(state));
}

absl::Status Workspace::Open(std::string name, std::string_view text, Variant preferred) {
  GameList opened = {std::move(name), preferred};
  RETURN_IF_ERROR(opened.Fill(text));
  const auto& games = opened.games;
  const int index = std::ranges::find(games, false, &ListedGame::is_bad) - games.begin();
  if (index == std::ssize(games)) return games.front().Read().status();
  // A single game or position leaves the list of a tournament's games at hand.
  if (games.size() == 1) return Show(games.front());
  RETURN_IF_ERROR(FileAway());
  RETURN_IF_ERROR(store_->Replace(Store::kOpened, text));
  // The same file may be opened again, or one that a tournament has added to.
  for (auto& [each, game] : list_.changed) {
    if (each < std::ssize(games) && games[each].pgn == list_.games[each].pgn) {
      opened.changed[each] = std::move(game);
    }
  }
  list_ = std::move(opened);
  return Choose(index);
}

absl::StatusOr<GameList> Workspace::EarlierGames() const {
  GameList earlier = {.name = "Earlier games"};
  if (!store_->Has(Store::kEarlier)) return earlier;
  ASSIGN_OR_RETURN(const std::string text, store_->Read(Store::kEarlier));
  RETURN_IF_ERROR(earlier.Fill(text));
  return earlier;
}

absl::Status Workspace::ChooseEarlier(int index) {
  ASSIGN_OR_RETURN(const GameList earlier, EarlierGames());
  if (index >= std::ssize(earlier.games)) return Refusal("there is no earlier game %d", index + 1);
  return Show(earlier.at(index));
}

absl::Status Workspace::Choose(int index) {
  if (index >= std::ssize(list_.games)) return Refusal("there is no game %d", index + 1);
  if (list_.at(index).is_bad()) return list_.at(index).Read().status();
  // First, since the game on the board may be the one that is chosen.
  RETURN_IF_ERROR(FileAway());
  absl::Status shown = Show(list_.at(index));
  if (shown.ok()) list_.chosen = index;
  return shown;
}

absl::Status Workspace::Show(const ListedGame& game) {
  ASSIGN_OR_RETURN(GameRecord record, game.Read());
  return Replace({.record = std::move(record), .mode = Mode::kAnalyse});
}

absl::Status Workspace::FileAway() {
  if (!current_.state().changed) return absl::OkStatus();
  absl::Status kept = store_->Append(Store::kEarlier, WriteFiledPgn(current_.record()));
  if (kept.ok() && list_.chosen) {
    ListedGame game = ListedGame::Of(current_.record());
    kept = store_->Replace(ChangedGameFile(*list_.chosen), game.pgn);
    if (kept.ok()) list_.changed[*list_.chosen] = std::move(game);
  }
  if (!kept.ok()) return Refusal("the game on the board would be lost: %s", kept.message());
  current_.set_changed(false);
  return absl::OkStatus();
}

absl::Status Workspace::Replace(CurrentGameState state) {
  RETURN_IF_ERROR(FileAway());
  state.id = current_.state().id + 1;
  current_ = CurrentGame(std::move(state));
  list_.chosen.reset();
  notice_.clear();
  return absl::OkStatus();
}

void Workspace::Save() {
  const absl::Status saved =
      store_->Replace(Store::kGame, WriteSavedGame(current_.state(), list_, analysis_, engines_));
  save_error_ = saved.ok() ? "" : absl::StrFormat("The game is not saved: %s.", saved.message());
  if (!saved.ok()) return;
  saved_fingerprint_ = Fingerprint();
  saved_cursor_ = current_.state().cursor;
}

void Workspace::SaveChanges() {
  if (Fingerprint() != saved_fingerprint_) Save();
}

std::string Workspace::Fingerprint() const {
  const CurrentGameState& state = current_.state();
  return absl::StrFormat("%d %d %d %d %d %d %d %d", state.id, current_.revision(),
                         static_cast<int>(state.mode), state.paused, state.changed, analysis_.on,
                         analysis_.engine, analysis_.line_count);
}

}  // namespace quatro::gui
