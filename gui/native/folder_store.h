#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "gui/core/store.h"

namespace quatro::gui {

// Inside the board's folder, for the token.
inline constexpr std::string_view kSecretFolder = "board-secret";

struct Folder {
  std::filesystem::path path;
  std::unique_ptr<Store> store;  // No other user can read its files.
};

// Fails with kUnavailable if the folder is in use.
absl::StatusOr<Folder> OpenFolder(const std::filesystem::path& path);

// The first that is free of `board`, `board-2` and so on, in the user's folder for such things.
absl::StatusOr<Folder> OpenUsualFolder();

}  // namespace quatro::gui
