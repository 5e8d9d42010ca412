// What the targets share: the properties that they check, and their files.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/game.h"

namespace quatro::fuzz {

// These abort, which is how libFuzzer learns of a fault.
void Require(bool holds, std::string_view property, std::string_view detail = "");
void RequireSame(std::string_view first, std::string_view second, std::string_view property);

// False for a refusal, which must have a message.
bool IsAccepted(const absl::Status& status);

// For what we wrote ourselves.
template <typename T>
T ReadBack(absl::StatusOr<T> read) {
  Require(read.ok(), "what is written reads back", read.status().ToString());
  return *std::move(read);
}

// Checks that the position's text reads back as the same position, here and a few moves on.
void RequirePlayable(Game game);

// The bytes of a file in tests/data.
std::string Sample(std::string_view name);

// A folder that lasts as long as the program.
const std::filesystem::path& ScratchFolder();
// Writes a file there, and gives its path.
std::string ScratchFile(std::string_view name, std::string_view bytes);

}  // namespace quatro::fuzz
