#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace quatro {

// Turns a file as people save it into valid UTF-8 with "\n" line ends. Takes UTF-8, UTF-16 of
// either byte order, with or without a byte-order mark, and Latin-1 or Windows-1252; and CRLF or
// CR line ends. No-break spaces become spaces.
std::string DecodeText(std::string_view bytes);

// Reads and decodes a whole file, unless it is too large. An error names the file and the cause.
absl::StatusOr<std::string> ReadTextFile(const std::string& path, size_t most_mebibytes = 1024);

}  // namespace quatro
