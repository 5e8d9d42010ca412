// The secret without which the server answers nobody.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace quatro::gui {

// QUATRO_TOKEN, or else the token that is kept in the folder, so that a tab outlives a restart. The
// folder is made private, and the token is made up, if need be.
absl::StatusOr<std::string> FindToken(const std::filesystem::path& secret_folder);

// Takes as long however much of the guess is right.
bool IsToken(std::string_view guess, std::string_view token);

}  // namespace quatro::gui
