// quatro-gui: the board, in a browser.

#include <cstdlib>
#include <iostream>

#include "base/decode.h"
#include "base/flags.h"
#include "base/os/desktop.h"
#include "base/os/interrupt.h"
#include "base/os/privacy.h"
#include "base/os/program.h"
#include "base/os/surroundings.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "gui/native/folder_store.h"
#include "gui/native/http_server.h"
#include "gui/native/token.h"

namespace quatro::gui {
namespace {

constexpr const char* kUsage = R"(Usage: quatro-gui [OPTION]... [FILE]

Opens a board in your browser, to play, analyse and review. FILE may hold PGN, PGN4, QFENs or FEN4s;
without it, the last game is taken up again. The address holds a secret token, which the variable
QUATRO_TOKEN may set.

)";

struct Settings {
  std::string file;
  std::string state;
  std::optional<int> port;
  std::vector<NamedEngine> engines;
  bool no_browser = false;
};

std::vector<Flag> FlagsOf(Settings& settings) {
  const auto add_engine = [&](const std::string& command) {
    const absl::StatusOr<NamedEngine> engine = ParseEngineCommand(command);
    if (engine.ok()) settings.engines.push_back(*engine);
    return engine.status();
  };
  return {NumberFlag("--port N",
                     "listen on this port of 127.0.0.1; 0 for any (4140, or any if that is busy)",
                     0, 65535, settings.port),
          SwitchFlag("--no-browser", "only print the address", settings.no_browser),
          {"--engine CMD",
           "offer this engine too, and first; may be repeated\n"
           "CMD is [name=N] [dialect=titan] [option.NAME=VALUE]... PROGRAM [ARG]...",
           add_engine},
          TextFlag("--state DIR", "keep the games here (" + StateFolderName() + "/quatro/board)",
                   settings.state)};
}

absl::Status ShowInBrowser(const std::string& url, const std::filesystem::path& secret_folder) {
  ASSIGN_OR_RETURN(const std::string link, PrivateLink(url, secret_folder));
  return OpenInBrowser(link);
}

absl::Status Serve(const Settings& settings) {
  ASSIGN_OR_RETURN(const std::string text, settings.file.empty()
                                               ? std::string()
                                               : ReadTextFile(settings.file, Store::kMaxFileMiB));
  BlockStopSignals();
  HttpServer server;
  RETURN_IF_ERROR(server.Bind(settings.port));
  absl::StatusOr<Folder> folder =
      settings.state.empty() ? OpenUsualFolder() : OpenFolder(settings.state);
  if (!folder.ok())
    return Refusal("%s; name another folder with --state", folder.status().message());
  const std::filesystem::path secrets = folder->path / kSecretFolder;
  ASSIGN_OR_RETURN(const std::string token, FindToken(secrets));

  Session session(std::move(folder->store), settings.engines);
  if (!settings.file.empty()) {
    const std::string name = std::filesystem::path(settings.file).filename().string();
    const absl::Status opened =
        session.Change([&] { return session.Open(name, text, Variant::kQuatrochess); });
    if (!opened.ok()) return Refusal("%s: %s", settings.file, opened.message());
  }
  server.Start(session, token);
  std::cout << "The board is at " + server.url() + " (Ctrl-C ends it; the game is kept)\n"
            << std::flush;
  if (!settings.no_browser) {
    if (const absl::Status shown = ShowInBrowser(server.url(), secrets); !shown.ok())
      Complain(shown);
  }
  WaitForStopSignal();
  server.Stop();
  return absl::OkStatus();
}

absl::StatusOr<int> Run(const std::vector<std::string>& words) {
  Settings settings;
  const std::vector<Flag> flags = FlagsOf(settings);
  ASSIGN_OR_RETURN(const Arguments arguments, ApplyFlags(flags, words, /*most_files=*/1));
  if (arguments.Answer(std::cout, "quatro-gui " QUATRO_VERSION,
                       kUsage + FlagsHelp(flags) + "  --help, --version\n")) {
    return EXIT_SUCCESS;
  }
  if (!arguments.files.empty()) settings.file = arguments.files.front();
  const absl::StatusOr<NamedEngine> own = FindOwnEngine();
  if (own.ok()) settings.engines.push_back(*own);
  if (settings.engines.empty()) return own.status();
  RETURN_IF_ERROR(Serve(settings));
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace quatro::gui

int main(int argc, char** argv) {
  return quatro::RunProgram("quatro-gui", EXIT_FAILURE, [&] {
    return quatro::gui::Run({argv + 1, argv + argc});
  });
}
