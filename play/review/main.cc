// quatro-analyse: reviews a file of games or positions.

#include <filesystem>
#include <iostream>

#include "base/decode.h"
#include "base/flags.h"
#include "base/os/program.h"
#include "base/os/surroundings.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/review/csv_report.h"
#include "play/review/engine_review.h"
#include "play/review/json_report.h"
#include "play/review/review_output.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/review/puzzle.h"
#include "records/review/summary.h"
#include "records/writer.h"

namespace quatro {
namespace {

constexpr const char* kUsage = R"(Usage: quatro-analyse [OPTION]... FILE

Reviews each game or position of FILE (PGN, PGN4, QFENs or FEN4s; - for stdin): each seat's share
after every move, and the mistakes, each with why it is one and the better move.

)";
constexpr const char* kUsageEnd = R"(  --help, --version

Exits with 1 if some game could not be read or reviewed, and with 2 if nothing could be tried.
)";

constexpr Milliseconds kUsualMoveTime(200);
constexpr int kSomeFailed = 1;
constexpr int kNothingTried = 2;

struct Settings {
  std::string file;
  std::string output;
  std::string format;
  std::string puzzles;
  Variant variant = Variant::kQuatrochess;
  std::string house_words;
  HouseRules house_rules;
  std::string engine;
  Limits limits;
  bool quiet = false;
};

std::vector<Flag> FlagsOf(Settings& settings) {
  Limits& limits = settings.limits;
  const auto set_time = [&](const std::string& text) {
    const absl::StatusOr<int64_t> time = ParseIntegerWithin(text, 1, 86'400'000);
    if (time.ok()) limits.move_time.emplace(*time);
    return time.status();
  };
  return {
      {"--movetime MS", "time for each search (200 if no limit is given)", set_time},
      NumberFlag("--depth PLIES", "depth of each search", 1, 1000, limits.depth),
      NumberFlag("--nodes N",
                 "nodes for each search; like --depth, it gives the same review every time", 1,
                 1'000'000'000'000, limits.nodes),
      TextFlag("--format FORMAT", "pgn, json or csv (pgn, unless --output ends in .json or .csv)",
               settings.format),
      TextFlag("--output FILE", "write there, not to stdout", settings.output),
      TextFlag("--puzzles FILE",
               "instead of a review, write there the positions in which exactly one move wins;\n"
               "if no other file is named, read the games from it and write to the output",
               settings.puzzles),
      ParsedFlag("--variant NAME",
                 "for positions and games that name none, such as quatrochess-teams or 4pc-ffa",
                 ParseVariant, settings.variant),
      TextFlag(
          "--house-rules WORDS",
          "for QFENs, and for games that name none: 'mate=on-turn heir=checker promotion=QRBN'",
          settings.house_words),
      TextFlag("--engine CMD",
               "another engine: [name=N] [dialect=titan] [option.NAME=VALUE]... PROGRAM [ARG]...",
               settings.engine),
      SwitchFlag("--quiet", "no progress on stderr", settings.quiet)};
}

absl::Status ChooseFormat(Settings& settings) {
  std::string& format = settings.format;
  if (!settings.puzzles.empty()) {
    if (!format.empty() && format != "pgn") return Refusal("--puzzles writes only PGN");
    format = "pgn";
  }
  if (format.empty()) {
    const std::string output = ToLower(settings.output);
    format = output.ends_with(".json") ? "json" : output.ends_with(".csv") ? "csv" : "pgn";
  }
  if (format == "pgn" || format == "json" || format == "csv") return absl::OkStatus();
  return Refusal("--format is %s, not pgn, json or csv", Quoted(format));
}

absl::Status Complete(Settings& settings, std::vector<std::string> files) {
  if (!settings.puzzles.empty() && files.empty()) {
    files = {settings.puzzles};
  } else if (!settings.puzzles.empty()) {
    if (!settings.output.empty()) return Refusal("--puzzles and --output both name the output");
    if (settings.puzzles != "-") settings.output = settings.puzzles;
  }
  if (files.empty()) return Refusal("name a file of games or positions; try --help");
  settings.file = files.front() == "-" ? kStandardInput : files.front();
  const absl::StatusOr<HouseRules> house = ParseHouseRules(settings.variant, settings.house_words);
  if (!house.ok()) return Refusal("--house-rules: %s", house.status().message());
  settings.house_rules = *house;
  Limits& limits = settings.limits;
  if (!limits.move_time && !limits.depth && !limits.nodes) limits.move_time = kUsualMoveTime;
  return ChooseFormat(settings);
}

Progress ProgressOf(const GameRecord& record, const std::string& title, const Settings& settings) {
  static std::ostream nowhere(nullptr);
  return {settings.quiet ? Console{nowhere, nowhere} : StandardConsole(), "positions of " + title,
          std::ssize(record.MainLine()) + 1};
}

absl::StatusOr<ReviewedGame> ReviewOne(const GameRecord& record, const std::string& title,
                                       const Settings& settings, EngineKeeper& engine) {
  Progress progress = ProgressOf(record, title, settings);
  ReviewedGame reviewed = {record};
  int faults = 0;
  const auto collect = [&](const PositionReview& position) {
    Annotate(position, reviewed.record);
    reviewed.positions.push_back(position);
    if (position.played && position.played->loss.verdict() != Verdict::kSound) ++faults;
  };
  const absl::Status status = ReviewGame(record, AppraiserOf(engine), settings.limits,
                                         {collect, [&](int done) { progress.Update(done); }});
  if (!status.ok()) return Refusal("%s: %s", title, status.message());
  progress.EndWith(absl::StrFormat("%s: positions %d, moves marked %d\n%s", title,
                                   reviewed.positions.size(), faults,
                                   DescribeSummary(reviewed.record)));
  return reviewed;
}

// As PGN.
absl::StatusOr<std::string> PuzzlesOf(const GameRecord& record, int number,
                                      const std::string& title, const Settings& settings,
                                      EngineKeeper& engine) {
  Progress progress = ProgressOf(record, title, settings);
  absl::StatusOr<std::vector<GameRecord>> puzzles = FindPuzzles(
      record, AppraiserOf(engine), settings.limits, [&](int done) { progress.Update(done); });
  if (!puzzles.ok()) return Refusal("%s: %s", title, puzzles.status().message());
  progress.EndWith(absl::StrFormat("%s: puzzles %d\n", title, puzzles->size()));
  std::string text;
  for (GameRecord& puzzle : *puzzles) {
    puzzle.SetTag("PuzzleGame", std::to_string(number));
    text += WritePgn(puzzle);
  }
  return text;
}

// What is written for a game at once. JSON is one document, so its games wait in `for_json`.
absl::StatusOr<std::string> WorkOn(const absl::StatusOr<GameRecord>& record, int number,
                                   const std::string& title, const Settings& settings,
                                   EngineKeeper& engine,
                                   std::vector<absl::StatusOr<ReviewedGame>>& for_json) {
  if (record.ok() && !settings.puzzles.empty()) {
    return PuzzlesOf(*record, number, title, settings, engine);
  }
  const absl::StatusOr<ReviewedGame> game =
      record.ok() ? ReviewOne(*record, title, settings, engine) : record.status();
  if (settings.format == "json") for_json.push_back(game);
  RETURN_IF_ERROR(game.status());
  if (settings.format == "json") return "";
  return settings.format == "csv" ? MoveTableRows(number, *game) : WritePgn(game->record);
}

// " of 12", or nothing for a pipe, which can be read only once.
std::string OfTotal(const std::string& path, Variant variant) {
  if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) return "";
  absl::StatusOr<RecordReader> reader = RecordReader::Open(path, variant);
  int total = 0;
  while (reader.ok() && reader->Next()) ++total;
  return absl::StrFormat(" of %d", total);
}

// Gives the exit status. PGN and CSV are written game by game, so an interrupted run keeps its
// work.
absl::StatusOr<int> ReviewAll(RecordReader& reader, const Settings& settings, EngineKeeper& engine,
                              ReviewOutput& output) {
  const std::string of_total = OfTotal(settings.file, settings.variant);
  std::vector<absl::StatusOr<ReviewedGame>> for_json;
  bool all_done = true;
  if (settings.format == "csv") RETURN_IF_ERROR(output.Append(kMoveTableHead));
  for (int number = 1; std::cout; ++number) {
    const std::optional<absl::StatusOr<GameRecord>> record = reader.Next();
    if (!record) break;
    const std::string title = absl::StrFormat("game %d%s", number, of_total);
    const absl::StatusOr<std::string> text =
        WorkOn(*record, number, title, settings, engine, for_json);
    if (!text.ok()) Complain(text.status());
    all_done = all_done && text.ok();
    if (text.ok() && !text->empty()) RETURN_IF_ERROR(output.Append(*text));
  }
  if (const std::optional<std::string> warning = reader.EncodingWarning()) {
    std::cerr << "warning: " << settings.file << ", " << *warning << '\n';
  }
  if (settings.format == "json") RETURN_IF_ERROR(output.Append(WriteJsonReport(for_json)));
  absl::Status finished = output.Finish(all_done);
  if (!finished.ok() && all_done) return finished;
  if (!finished.ok()) Complain(finished);
  return all_done ? 0 : kSomeFailed;
}

absl::StatusOr<int> Run(const std::vector<std::string>& words) {
  Settings settings;
  const std::vector<Flag> flags = FlagsOf(settings);
  ASSIGN_OR_RETURN(const Arguments arguments, ApplyFlags(flags, words, /*most_files=*/1));
  if (arguments.Answer(std::cout, "quatro-analyse " QUATRO_VERSION,
                       kUsage + FlagsHelp(flags) + kUsageEnd)) {
    return 0;
  }
  RETURN_IF_ERROR(Complete(settings, arguments.files));
  ASSIGN_OR_RETURN(const NamedEngine named,
                   settings.engine.empty() ? FindOwnEngine() : ParseEngineCommand(settings.engine));
  ASSIGN_OR_RETURN(RecordReader reader,
                   RecordReader::Open(settings.file, settings.variant, settings.house_rules));

  ASSIGN_OR_RETURN(ReviewOutput output,
                   ReviewOutput::Open(settings.output, settings.file,
                                      settings.puzzles.empty() ? ReviewOutput::Content::kReview
                                                               : ReviewOutput::Content::kPuzzles));

  KeepAwake();
  EngineKeeper engine(named);
  return ReviewAll(reader, settings, engine, output);
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  return quatro::RunProgram("quatro-analyse", quatro::kNothingTried, [&] {
    return quatro::Run({argv + 1, argv + argc});
  });
}
