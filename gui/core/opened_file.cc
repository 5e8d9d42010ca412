#include "gui/core/opened_file.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "records/reader.h"

namespace quatro::gui {
namespace {

std::string ChangesFile(const ListedGame& game) {
  return std::string(Store::kChangedPrefix) + game.key + ".pgn";
}

}  // namespace

absl::Status OpenedFile::Restore(GameList saved) {
  if (!store_->Has(Store::kOpened)) return absl::OkStatus();
  list_ = std::move(saved);
  if (auto menu = ReadMenu(store_->Read(Store::kMenu).value_or("")); menu.ok()) {
    list_.games = *std::move(menu);
  } else if (ReadGames().ok()) {
    store_->Replace(Store::kMenu, WriteMenu(list_.games)).IgnoreError();  // It only saves time.
  }
  if (list_.chosen >= std::ssize(list_.games)) list_.chosen.reset();
  if (list_.last >= std::ssize(list_.games)) list_.last = 0;
  // Version 2 of the saved game names its changed games, whose files go by their numbers.
  for (const auto& [index, game] : std::exchange(list_.changed, {})) {
    if (index >= std::ssize(list_.games)) continue;
    const std::string numbered = absl::StrFormat("opened-%d.pgn", index + 1);
    if (!store_->Has(numbered)) continue;
    RETURN_IF_ERROR(store_->Rename(numbered, ChangesFile(list_.games[index])).status());
  }
  return ReadChanges() ? absl::OkStatus() : Refusal("its file is damaged");
}

absl::Status OpenedFile::Replace(GameList opened, std::string_view text) {
  // Emptied first, so that a crash cannot leave one file with another's menu.
  RETURN_IF_ERROR(store_->Replace(Store::kMenu, ""));
  RETURN_IF_ERROR(store_->Replace(Store::kOpened, text));
  store_->Replace(Store::kMenu, WriteMenu(opened.games)).IgnoreError();
  // The same file may be opened again, or one that a tournament has added to.
  for (const auto& [index, place] : list_.places) {
    if (index < std::min(std::ssize(opened.games), std::ssize(list_.games)) &&
        opened.games[index].key == list_.games[index].key) {
      opened.places[index] = place;
    }
  }
  list_ = std::move(opened);
  ReadChanges();
  return absl::OkStatus();
}

absl::StatusOr<GameRecord> OpenedFile::Read(int index) {
  const auto is_listed = [&] { return index < std::ssize(list_.games); };
  if (is_listed() && !list_.at(index).is_bad() && list_.at(index).pgn.empty()) {
    RETURN_IF_ERROR(ReadGames());
  }
  if (!is_listed()) return Refusal("there is no game %d", index + 1);
  return list_.at(index).Read();
}

NodeId OpenedFile::Enter(int index, const GameRecord& record) {
  list_.chosen = list_.last = index;
  const std::vector<NodeId> nodes = DepthFirst(record);
  const auto place = list_.places.find(index);
  const bool is_known = place != list_.places.end() && place->second < std::ssize(nodes);
  return is_known ? nodes[place->second] : GameRecord::kRoot;
}

absl::Status OpenedFile::KeepChanges(const GameRecord& record) {
  if (!list_.chosen) return absl::OkStatus();
  ListedGame game = ListedGame::Of(record);
  RETURN_IF_ERROR(store_->Replace(ChangesFile(list_.games[*list_.chosen]), game.pgn));
  list_.changed[*list_.chosen] = std::move(game);
  return absl::OkStatus();
}

void OpenedFile::Leave(const GameRecord& record, NodeId cursor) {
  if (!list_.chosen) return;
  const std::vector<NodeId> nodes = DepthFirst(record);
  list_.places[*list_.chosen] = std::ranges::find(nodes, cursor) - nodes.begin();
  list_.chosen.reset();
}

absl::Status OpenedFile::ReadGames() {
  ASSIGN_OR_RETURN(const std::string text, store_->Read(Store::kOpened));
  absl::Status filled = list_.Fill(text);
  if (list_.chosen >= std::ssize(list_.games)) list_.chosen.reset();
  return filled;
}

bool OpenedFile::ReadChanges() {
  const std::vector<std::string> names = store_->Names();
  const std::set<std::string> stored(names.begin(), names.end());
  bool is_whole = true;
  for (int index = 0; index < std::ssize(list_.games); ++index) {
    const std::string name = ChangesFile(list_.games[index]);
    if (!stored.contains(name)) continue;
    const std::string text = store_->Read(name).value_or("");
    ListedGame game = ListedGame::Of(*RecordReader(text, Variant::kQuatrochess).Next());
    is_whole = is_whole && !game.is_bad();
    if (!game.is_bad()) list_.changed[index] = std::move(game);
  }
  return is_whole;
}

}  // namespace quatro::gui
