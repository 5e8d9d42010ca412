#include "gui/core/workspace.h"

#include <algorithm>
#include <utility>

#include "absl/time/clock.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "gui/core/saved_game.h"
#include "gui/core/seated_record.h"
#include "records/limits.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

constexpr Occupant kGentleEngine = {.engine = 0, .level = 3};
constexpr Seating kFirstSeating = {{Occupant{}, kGentleEngine, kGentleEngine, kGentleEngine}};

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
      current_(SeatedAt(Game(Variant::kQuatrochess), kFirstSeating, engines_)),
      file_(*store_) {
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
  if (!file_.Restore(std::move(saved.list)).ok()) {
    notice_ = "The changes to a game of the file cannot be read: see Earlier games.";
  }
  return absl::OkStatus();
}

absl::Status Workspace::NewGame(const Game& start, const Seating& seating) {
  return Replace(SeatedAt(start, seating, engines_));
}

absl::Status Workspace::PlayOn(const GameRecord& record, NodeId node, const Seating& seating,
                               const HouseRules& rules) {
  if (!IsInTree(record, node)) return Refusal("that move is no longer in the game");
  Game game = record.GameAt(node);
  const bool keeps_moves = rules == game.house_rules();
  if (!keeps_moves) {
    ASSIGN_OR_RETURN(game, Game::FromFen(game.variant(), game.Fen(), rules));
  }
  if (game.Status().state != GameState::kPlaying) {
    return Refusal("the game is over in the position on the board");
  }
  CurrentGameState state = SeatedAt(game, seating, engines_);
  NodeId copy = GameRecord::kRoot;
  for (const NodeId step : PathTo(record, keeps_moves ? node : GameRecord::kRoot)) {
    state.record.notes(++copy).lost_on_time = record.notes(step).lost_on_time;
  }
  return Replace(std::move(state));
}

absl::Status Workspace::Open(std::string name, std::string_view text, Variant preferred,
                             const HouseRules& rules) {
  GameList opened = {std::move(name), preferred, rules};
  RETURN_IF_ERROR(opened.Fill(text));
  const auto& games = opened.games;
  const int index = std::ranges::find(games, false, &ListedGame::is_bad) - games.begin();
  if (index == std::ssize(games)) return games.front().Read().status();
  const std::optional<std::string> warning = opened.warning;
  if (games.size() == 1) {
    // A single game or position leaves the list of a tournament's games at hand.
    RETURN_IF_ERROR(Show(games.front().Read()));
  } else {
    RETURN_IF_ERROR(FileAway());
    file_.Leave(current_.record(), current_.state().cursor);
    RETURN_IF_ERROR(file_.Replace(std::move(opened), text));
    RETURN_IF_ERROR(Choose(index));
  }
  if (warning) notice_ = "In " + *warning + ".";
  return absl::OkStatus();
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
  RETURN_IF_ERROR(Show(earlier.at(index).Read()));
  current_.Step(Direction::kLast);
  return absl::OkStatus();
}

absl::Status Workspace::Choose(int index) {
  // First, since the game on the board may be the one that is chosen.
  if (index == list().chosen) RETURN_IF_ERROR(FileAway());
  RETURN_IF_ERROR(Show(file_.Read(index)));
  return current_.GoTo(file_.Enter(index, current_.record()));
}

absl::Status Workspace::Show(absl::StatusOr<GameRecord> record) {
  RETURN_IF_ERROR(record.status());
  return Replace(SeatedAgain(*std::move(record), engines_));
}

absl::Status Workspace::FileAway() {
  if (!current_.state().changed) return absl::OkStatus();
  absl::Status kept = store_->Append(Store::kEarlier, WriteFiledPgn(current_.record()));
  if (kept.ok()) kept = file_.KeepChanges(current_.record());
  if (!kept.ok()) return Refusal("the game on the board would be lost: %s", kept.message());
  current_.set_changed(false);
  return absl::OkStatus();
}

absl::Status Workspace::Replace(CurrentGameState state) {
  RETURN_IF_ERROR(FileAway());
  file_.Leave(current_.record(), current_.state().cursor);
  state.id = current_.state().id + 1;
  current_ = CurrentGame(std::move(state));
  notice_.clear();
  return absl::OkStatus();
}

void Workspace::Save() {
  const absl::Status saved =
      store_->Replace(Store::kGame, WriteSavedGame(current_.state(), list(), analysis_, engines_));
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
