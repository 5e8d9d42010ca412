// Short hashes by which a journal notices that an engine or a book has changed.
#pragma once

#include <string>
#include <string_view>

#include "base/os/child_process.h"
#include "play/openings.h"

namespace quatro {

std::string TextFingerprint(std::string_view text);

// Of the file's contents. Empty if there is no such file.
std::string FileFingerprint(const std::string& path);

// Of the program, and of any script among its arguments.
std::string ProgramFingerprint(const CommandLine& command);

// Of the book's positions and moves, however they are written.
std::string BookFingerprint(const Openings& openings);

}  // namespace quatro
