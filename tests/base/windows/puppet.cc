// A child for windows_test.cc. Its first argument says what it does.

#include <process.h>

#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include "base/os/append_file.h"
#include "base/os/windows/api.h"

int main(int argc, char** argv) {
  const std::string task = argv[1];
  const std::vector<std::string> words(argv + 2, argv + argc);
  std::cout << std::unitbuf;
  if (task == "echo") {
    for (const std::string& word : words) std::cout << word << '\n';
  } else if (task == "cat") {
    for (std::string line; std::getline(std::cin, line);) std::cout << line + '\n';
  } else if (task == "where") {
    std::cout << std::filesystem::current_path().filename().string() << '\n';
  } else if (task == "fail") {
    std::cout << "a\r\n\nb";
    std::cerr << "x\nwhy\n";
    return 3;
  } else if (task == "crash") {
    TerminateProcess(GetCurrentProcess(), STATUS_ACCESS_VIOLATION);
  } else if (task == "flood") {
    while (std::cerr << std::string(10'000, 'x')) {
    }
  } else if (task == "lock") {
    return quatro::LockFile(words.at(0)).ok() ? 0 : 1;
  } else if (task == "breed") {
    _spawnl(_P_WAIT, argv[0], "puppet", "sleep", nullptr);
  } else if (task == "sleep") {
    std::cout << GetCurrentProcessId() << '\n';
    Sleep(INFINITE);
  }
}
