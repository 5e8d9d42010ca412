// What a program asks the system about itself, its terminal and where things are kept.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace quatro {

enum class Stream { kOutput, kErrors };

// As WriteAll() takes it.
int NumberOf(Stream stream);
// Whether it is a terminal that heeds the codes that move the cursor.
bool CanRedraw(Stream stream);
// If a window was opened for this program alone, waits, so that its last words can be read.
void HoldOwnWindow();

// From now on, a file at its size limit is an error like a full disk.
void SurviveFileSizeLimit();
// Each child process takes four files, and the usual limit is a thousand.
void RaiseOpenFileLimit();
// Until the calling thread ends, Windows does not go to sleep for being idle. On Linux it does
// nothing: the steady clock stops during a suspend, so no time is charged to anybody.
void KeepAwake();

// The folder of this program's file. Empty if it is not known.
std::filesystem::path OwnFolder();
// Where the books are installed.
std::filesystem::path DataFolder();
// Where the user's programs keep their state, and how a help text names that folder.
std::filesystem::path StateFolder();
std::string StateFolderName();

// The folders of PATH.
std::vector<std::filesystem::path> ProgramFolders();
// Gives the file that running `name` would run. Sets `error` if there is one that may not be run.
std::filesystem::path RunnableFile(const std::filesystem::path& name, std::error_code& error);

}  // namespace quatro
