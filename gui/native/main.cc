// quatro-gui: the board, in a browser.

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "base/decode.h"
#include "base/refusal.h"
#include "gui/native/http_server.h"
#include "play/review/flags.h"

namespace quatro::gui {
namespace {

constexpr std::string_view kUsage = R"(Usage: quatro-gui [OPTION]... [FILE]

Opens a board in your browser, to play, analyse and review. FILE may hold PGN, PGN4, QFENs or FEN4s;
without it, the last game is taken up again.

  --port N       listen on this port of 127.0.0.1; 0 for any (4140, or any if that is busy)
  --no-browser   only print the address
  --engine CMD   offer this engine too, and first; may be repeated
                 CMD is [name=N] [dialect=titan] [option.NAME=VALUE]... PROGRAM [ARG]...
  --state DIR    keep the games here (~/.local/state/quatro/board)
  --help, --version
)";

struct Settings {
  std::string file;
  std::string state;
  std::optional<int> port;
  std::vector<NamedEngine> engines;
  bool no_browser = false;
  bool help = false;
  bool version = false;
};

absl::StatusOr<Settings> ReadSettings(std::span<char*> words) {
  Settings settings;
  const auto add_engine = [&](const std::string& command) {
    const absl::StatusOr<NamedEngine> engine = ParseEngineCommand(command);
    if (engine.ok()) settings.engines.push_back(*engine);
    return engine.status();
  };
  const absl::StatusOr<std::string> file = ApplyFlags(
      {NumberFlag("--port", 0, 65535, [&](int64_t port) { settings.port = port; }),
       Flag{.name = "--engine", .apply = add_engine}, TextFlag("--state", settings.state),
       SwitchFlag("--no-browser", settings.no_browser), SwitchFlag("--help", settings.help),
       SwitchFlag("-h", settings.help), SwitchFlag("--version", settings.version)},
      words);
  if (!file.ok()) return file.status();
  settings.file = *file;
  const absl::StatusOr<NamedEngine> own = FindOwnEngine();
  if (own.ok()) settings.engines.push_back(*own);
  if (settings.engines.empty() && !settings.help && !settings.version) return own.status();
  return settings;
}

// In a session of its own, so that the browser outlives this program's Ctrl-C.
void OpenBrowser(std::string url) {
  std::string opener = "xdg-open";
  const std::array<char*, 3> words = {opener.data(), url.data(), nullptr};
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), nullptr, &attributes, words.data(), environ) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  } else {
    std::cerr << "quatro-gui: there is no xdg-open, so open that address yourself\n";
  }
  posix_spawnattr_destroy(&attributes);
}

// Before any thread starts, so that all inherit the mask and only sigwait() sees the signals.
sigset_t BlockStopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

absl::Status Serve(const Settings& settings) {
  const absl::StatusOr<std::string> text =
      settings.file.empty() ? std::string() : ReadTextFile(settings.file, Store::kMaxFileMiB);
  if (!text.ok()) return text.status();
  const sigset_t stop_signals = BlockStopSignals();
  HttpServer server;
  if (absl::Status bound = server.Bind(settings.port); !bound.ok()) return bound;
  absl::StatusOr<Store> store =
      settings.state.empty() ? Store::OpenUsual() : Store::Open(settings.state);
  if (!store.ok()) return Refusal("%s; name another folder with --state", store.status().message());

  Session session(*std::move(store), settings.engines);
  if (!settings.file.empty()) {
    const std::string name = std::filesystem::path(settings.file).filename();
    const absl::Status opened = session.Change(
        [&] { return session.workspace().Open(name, *text, Variant::kQuatrochess); });
    if (!opened.ok()) return Refusal("%s: %s", settings.file, opened.message());
  }
  server.Start(session);
  std::cout << "The board is at " << server.url() << " (Ctrl-C ends it; the game is kept)\n"
            << std::flush;
  if (!settings.no_browser) OpenBrowser(server.url());
  int signal = 0;
  sigwait(&stop_signals, &signal);
  server.Stop();
  return absl::OkStatus();
}

absl::Status Run(std::span<char*> words) {
  const absl::StatusOr<Settings> settings = ReadSettings(words);
  if (!settings.ok()) return settings.status();
  if (!settings->help && !settings->version) return Serve(*settings);
  std::cout << (settings->help ? kUsage : "quatro-gui " QUATRO_VERSION "\n");
  return absl::OkStatus();
}

}  // namespace
}  // namespace quatro::gui

int main(int argc, char** argv) {
  const absl::Status status = quatro::gui::Run(std::span(argv + 1, argv + argc));
  if (!status.ok()) std::cerr << "quatro-gui: " << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
