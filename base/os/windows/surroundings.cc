#include "base/os/surroundings.h"

#include <cstdio>
#include <cstdlib>

#include "base/os/windows/api.h"
#include "base/text.h"

namespace quatro {

namespace fs = std::filesystem;

int NumberOf(Stream stream) {
  return HandleToLong(
      GetStdHandle(stream == Stream::kOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE));
}

bool CanRedraw(Stream stream) {
  HANDLE console = HandleOf(NumberOf(stream));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void HoldOwnWindow() {
  DWORD user = 0;
  DWORD mode = 0;
  if (GetConsoleProcessList(&user, 1) != 1 || !IsWindowVisible(GetConsoleWindow()) ||
      !GetConsoleMode(HandleOf(NumberOf(Stream::kErrors)), &mode)) {
    return;
  }
  std::fputs("Press Enter to close this window.\n", stderr);
  std::getchar();
}

// Windows has neither limit.
void SurviveFileSizeLimit() {}
void RaiseOpenFileLimit() {}

void KeepAwake() { SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED); }

fs::path OwnFolder() {
  std::wstring file(UNICODE_STRING_MAX_CHARS, 0);
  file.resize(GetModuleFileNameW(nullptr, file.data(), file.size()));
  return fs::path(file).parent_path();
}

fs::path DataFolder() { return OwnFolder(); }

fs::path StateFolder() {
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  return folder != nullptr ? folder : L".";
}

std::string StateFolderName() { return "%LOCALAPPDATA%"; }

std::vector<fs::path> ProgramFolders() {
  const char* path = std::getenv("PATH");
  std::vector<fs::path> folders;
  if (path == nullptr) return folders;
  for (const std::string_view folder : Split(path, ';')) folders.emplace_back(Unquoted(folder));
  return folders;
}

fs::path RunnableFile(const fs::path& name, std::error_code& /*error*/) {
  for (const char* ending : {".exe", ""}) {
    fs::path file = fs::path(name).concat(ending).make_preferred();
    if (std::error_code absent; fs::is_regular_file(file, absent)) return file;
  }
  return {};
}

}  // namespace quatro
