// Keeping things from the computer's other users.
#pragma once

#include <filesystem>
#include <string>

#include "absl/status/statusor.h"

namespace quatro {

// Leaves a file or a folder to its owner alone. It fails for one that somebody else owns.
absl::Status MakePrivate(const std::filesystem::path& path);

// What to give OpenInBrowser() for an address that holds a secret. Where other users can list
// command lines, that is a page in the private folder, which leads on to the address. `url` must be
// percent-encoded.
absl::StatusOr<std::string> PrivateLink(const std::string& url,
                                        const std::filesystem::path& private_folder);

}  // namespace quatro
