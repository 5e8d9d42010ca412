#include "base/os/desktop.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

namespace quatro {

absl::Status OpenInBrowser(std::string url) {
  std::string opener = "xdg-open";
  const std::array<char*, 3> words = {opener.data(), url.data(), nullptr};
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], nullptr, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) return absl::NotFoundError("there is no xdg-open, so open that address yourself");
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return absl::OkStatus();
}

}  // namespace quatro
