// quatro-analyse: reviews a file of games or positions.

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/refusal.h"
#include "base/text.h"
#include "play/review/annotation.h"
#include "play/review/flags.h"
#include "play/review/json_report.h"
#include "records/reader.h"
#include "records/writer.h"

namespace quatro {
namespace {

constexpr std::string_view kUsage = R"(Usage: quatro-analyse [OPTION]... FILE

Reviews each game or position of FILE (PGN, PGN4, QFENs or FEN4s; - for stdin): each seat's share
after every move, and the mistakes with the better move.

  --movetime MS    time for each search (200 if no limit is given)
  --depth PLIES    depth of each search
  --nodes N        nodes for each search; like --depth, it gives the same review every time
  --format FORMAT  pgn or json (pgn, unless --output ends in .json)
  --output FILE    write there, not to stdout
  --variant NAME   quatrochess-teams, to read QFENs as team games
  --engine CMD     another engine: [name=N] [dialect=titan] [option.NAME=VALUE]... PROGRAM [ARG]...
  --quiet          no progress on stderr
  --help, --version

Exits with 1 if some game could not be read or reviewed, and with 2 if nothing could be tried.
)";

constexpr Milliseconds kUsualMoveTime(200);
constexpr int kSomeFailed = 1;
constexpr int kNothingTried = 2;

struct Settings {
  std::string file;
  std::string output;
  std::string format;
  std::string variant = "quatrochess";
  std::string engine;
  Limits limits;
  bool quiet = false;
  bool help = false;
  bool version = false;
};

absl::StatusOr<Settings> ReadSettings(std::span<char*> words) {
  Settings settings;
  Limits& limits = settings.limits;
  const absl::StatusOr<std::string> file = ApplyFlags(
      {NumberFlag("--movetime", 1, 86'400'000, [&](int64_t ms) { limits.move_time.emplace(ms); }),
       NumberFlag("--depth", 1, 1000, [&](int64_t plies) { limits.depth = plies; }),
       NumberFlag("--nodes", 1, 1'000'000'000'000, [&](int64_t nodes) { limits.nodes = nodes; }),
       TextFlag("--format", settings.format), TextFlag("--output", settings.output),
       TextFlag("--variant", settings.variant), TextFlag("--engine", settings.engine),
       SwitchFlag("--quiet", settings.quiet), SwitchFlag("--help", settings.help),
       SwitchFlag("-h", settings.help), SwitchFlag("--version", settings.version)},
      words);
  if (!file.ok()) return file.status();
  if (settings.help || settings.version) return settings;
  if (file->empty()) return Refusal("name a file of games or positions; try --help");
  settings.file = *file == "-" ? "/dev/stdin" : *file;
  if (!limits.move_time && !limits.depth && !limits.nodes) limits.move_time = kUsualMoveTime;
  if (settings.format.empty())
    settings.format = settings.output.ends_with(".json") ? "json" : "pgn";
  if (settings.format != "pgn" && settings.format != "json") {
    return Refusal("--format is %s, not pgn or json", Quoted(settings.format));
  }
  if (std::error_code absent; std::filesystem::equivalent(*file, settings.output, absent)) {
    return Refusal("--output would overwrite %s, which is being reviewed", Quoted(*file));
  }
  return settings;
}

void Complain(const absl::Status& status) {
  std::cerr << "quatro-analyse: " << status.message() << '\n';
}

// A terminal sees one line that counts up; a log gets a line for each game.
absl::StatusOr<ReviewedGame> ReviewOne(const GameRecord& record, const std::string& title,
                                       const Settings& settings, EngineKeeper& engine) {
  const bool counts_up = !settings.quiet && isatty(STDERR_FILENO) != 0;
  const size_t total = record.MainLine().size() + 1;
  ReviewedGame reviewed = {record};
  int faults = 0;
  const absl::Status status =
      ReviewGame(record, engine, settings.limits, [&](const PositionReview& position) {
        Annotate(position, reviewed.record);
        reviewed.positions.push_back(position);
        if (position.played && position.played->verdict != Verdict::kSound) ++faults;
        if (!counts_up) return;
        std::cerr << '\r' << title << ": " << reviewed.positions.size() << " of " << total;
      });
  if (counts_up) std::cerr << "\r\033[K";
  if (!status.ok()) return Refusal("%s: %s", title, status.message());
  if (!settings.quiet) {
    std::cerr << absl::StrFormat("%s: positions %d, moves marked %d\n", title, total, faults);
  }
  return reviewed;
}

// " of 12", or nothing for a pipe, which can be read only once.
std::string OfTotal(const std::string& path, Variant variant) {
  if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) return "";
  absl::StatusOr<RecordReader> reader = RecordReader::Open(path, variant);
  int total = 0;
  while (reader.ok() && reader->Next()) ++total;
  return absl::StrFormat(" of %d", total);
}

// False if some game failed. PGN is written game by game, so an interrupted run keeps its work.
bool ReviewAll(RecordReader& reader, const std::string& of_total, const Settings& settings,
               EngineKeeper& engine, std::ostream& out) {
  std::vector<absl::StatusOr<ReviewedGame>> for_json;
  bool all_done = true;
  for (int number = 1; out; ++number) {
    const std::optional<absl::StatusOr<GameRecord>> record = reader.Next();
    if (!record) break;
    const std::string title = absl::StrFormat("game %d%s", number, of_total);
    absl::StatusOr<ReviewedGame> game =
        record->ok() ? ReviewOne(**record, title, settings, engine) : record->status();
    if (!game.ok()) Complain(game.status());
    all_done = all_done && game.ok();
    if (settings.format == "json") {
      for_json.push_back(std::move(game));
    } else if (game.ok()) {
      out << WritePgn(game->record) << std::flush;
    }
  }
  if (settings.format == "json") out << WriteJsonReport(for_json) << std::flush;
  return all_done;
}

absl::StatusOr<int> Run(std::span<char*> words) {
  const absl::StatusOr<Settings> settings = ReadSettings(words);
  if (!settings.ok()) return settings.status();
  if (settings->help || settings->version) {
    std::cout << (settings->help ? kUsage : "quatro-analyse " QUATRO_VERSION "\n");
    return 0;
  }
  const absl::StatusOr<Variant> variant = ParseVariant(settings->variant);
  if (!variant.ok()) return variant.status();
  const absl::StatusOr<NamedEngine> named =
      settings->engine.empty() ? FindOwnEngine() : ParseEngineCommand(settings->engine);
  if (!named.ok()) return named.status();
  absl::StatusOr<RecordReader> reader = RecordReader::Open(settings->file, *variant);
  if (!reader.ok()) return reader.status();

  std::ofstream file;
  if (!settings->output.empty()) file.open(settings->output);
  std::ostream& out = settings->output.empty() ? std::cout : file;
  EngineKeeper engine(*named);
  const bool all_done =
      ReviewAll(*reader, OfTotal(settings->file, *variant), *settings, engine, out);
  if (!out) return Refusal("cannot write to %s", &out == &file ? settings->output : "stdout");
  return all_done ? 0 : kSomeFailed;
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  const absl::StatusOr<int> exit_code = quatro::Run(std::span(argv + 1, argv + argc));
  if (!exit_code.ok()) quatro::Complain(exit_code.status());
  return exit_code.value_or(quatro::kNothingTried);
}
