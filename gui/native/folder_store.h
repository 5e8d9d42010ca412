#pragma once

#include <filesystem>
#include <memory>

#include "gui/core/store.h"

namespace quatro::gui {

// Fails with kUnavailable if the folder is in use.
absl::StatusOr<std::unique_ptr<Store>> OpenFolderStore(const std::filesystem::path& folder);

// The first that is free of `board`, `board-2` and so on, in the user's folder for such things.
absl::StatusOr<std::unique_ptr<Store>> OpenUsualStore();

}  // namespace quatro::gui
