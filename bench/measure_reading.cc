// Measures the programs on a long game, a file of many games and a large book, each against a tenth
// of it. Takes the folder of the programs, and needs 600 MB in the temporary folder.

#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/os/child_process.h"
#include "play/openings.h"
#include "records/writer.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

namespace fs = std::filesystem;

constexpr int kDistinct = 100;  // A large input goes round so many games or positions.
constexpr int kPliesInGame = 400;

// Random moves that take nothing and put nobody out.
Game EndlessGame(int plies, uint64_t seed) {
  Dice dice(seed);
  Game game(Variant::kQuatrochess);
  Game bare = game;  // The same without its history, which would be copied for each move tried.
  while (std::ssize(game.moves()) < plies) {
    const Move move = dice.Pick(bare.LegalMoves());
    Game next = bare;
    next.Play(move);
    if (bare.PieceAt(move.to()) || !next.eliminations().empty() ||
        !next.Status().in_check.empty()) {
      continue;
    }
    game.Play(move);
    bare = Game::FromFen(game.variant(), game.Fen()).value();
  }
  return game;
}

// As a match writes it, with a comment after each move.
std::string MatchPgn(const Game& game) {
  GameRecord record(game);
  for (const GameRecord::NodeId node : record.MainLine()) {
    record.notes(node).stats = {.centipawns = node % 200, .depth = 9, .time = Milliseconds(20)};
  }
  return WritePgn(record);
}

void WriteInTurn(const std::function<std::string(int)>& make, int count, std::ostream& file) {
  std::vector<std::string> texts(kDistinct);
  for (int index = 0; index < kDistinct; ++index) texts[index] = make(index);
  for (int index = 0; index < count; ++index) file << texts[index % kDistinct];
}

struct Input {
  std::string unit;
  int count = 0;
  void (*write)(int count, std::ostream& file);
};

const Input kCommands = {"moves", 20'000, [](int count, std::ostream& file) {
                           const Game game = EndlessGame(count, 1);
                           file << "position startpos moves";
                           for (const Move move : game.moves()) file << ' ' << move.ToString();
                           file << "\nstatus";
                         }};
const Input kLongGame = {"moves", 20'000, [](int count, std::ostream& file) {
                           file << MatchPgn(EndlessGame(count, 1));
                         }};
const Input kManyGames = {"games", 10'000, [](int count, std::ostream& file) {
                            const auto make = [](int seed) {
                              return MatchPgn(EndlessGame(kPliesInGame, seed));
                            };
                            WriteInTurn(make, count, file);
                          }};
const Input kBook = {"lines", 1'000'000, [](int count, std::ostream& file) {
                       const auto make = [](int round) {
                         return RandomOpening(Variant::kQuatrochess, 1, round).Fen() + '\n';
                       };
                       WriteInTurn(make, count, file);
                     }};

// Each is measured when it prints a line that shows that it has read the whole file.
struct Program {
  std::string name;
  std::vector<std::string> args;  // Without any, the file is sent as its input.
  std::string sign;
};

std::vector<std::pair<Program, Input>> Cases(const fs::path& programs) {
  const std::string engine = "cmd=" + (programs / "quatro").string();
  const Program match = {"quatro-match",
                         {"-engine", engine, "name=A", "-engine", engine, "name=B", "-each",
                          "st=10", "-rounds", "1", "-openings", "file=input", "plies=8"},
                         "The book has"};
  const Program board = {
      "quatro-gui", {"--no-browser", "--port", "0", "--state", "state", "input"}, "The board is"};
  const Program reviewer = {"quatro-analyse", {"--nodes", "1", "--quiet", "input"}, "[White"};
  return {{{"quatro", {}, "status"}, kCommands},
          {match, kLongGame},
          {board, kLongGame},
          {match, kManyGames},
          {board, kManyGames},
          {reviewer, kManyGames},
          {match, kBook}};
}

struct Cost {
  double seconds = 0;
  double mebibytes = 0;
};

// Of the process alone, without its engines.
Cost CostSoFar(int pid) {
  clockid_t clock{};
  timespec time{};
  std::ifstream status(absl::StrFormat("/proc/%d/status", pid));
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  double kibibytes = 0;
  if (!(status >> kibibytes) || clock_getcpuclockid(pid, &clock) != 0 ||
      clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("the program ended before it was measured");
  }
  return {static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9,
          kibibytes / 1024};
}

Cost Measure(const fs::path& programs, const Program& program, const fs::path& folder) {
  fs::remove_all(folder / "state");
  const std::unique_ptr<ChildProcess> child =
      ChildProcess::Start({programs / program.name, program.args, folder}).value();
  if (program.args.empty()) {
    std::ifstream file(folder / "input");
    for (std::string line; std::getline(file, line);) child->Send(line);
  }
  while (!child->ReadLine(kNoDeadline).value().starts_with(program.sign)) {
  }
  return CostSoFar(child->pid());
}

void MeasureAll(const fs::path& programs, const fs::path& folder) {
  std::cout << "| program | input | its MiB | CPU s | a tenth's | ratio | peak MiB | a tenth's | "
               "ratio |\n|---|---|---|---|---|---|---|---|---|\n";
  for (const auto& [program, input] : Cases(programs)) {
    std::vector<Cost> costs;
    for (const int count : {input.count / 10, input.count}) {
      std::ofstream file(folder / "input");
      input.write(count, file);
      if (!file.flush()) throw std::runtime_error("cannot write in " + folder.string());
      costs.push_back(Measure(programs, program, folder));
    }
    const auto [tenth, whole] = std::pair(costs[0], costs[1]);
    std::cout << absl::StrFormat(
                     "| `%s` | %d %s | %.1f | %.3f | %.3f | %.1f | %.0f | %.0f | %.1f |\n",
                     program.name, input.count, input.unit,
                     static_cast<double>(fs::file_size(folder / "input")) / (1 << 20),
                     whole.seconds, tenth.seconds, whole.seconds / tenth.seconds, whole.mebibytes,
                     tenth.mebibytes, whole.mebibytes / tenth.mebibytes)
              << std::flush;
  }
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  std::string folder = std::filesystem::temp_directory_path() / "quatro-reading-XXXXXX";
  if (argc != 2 || argv[1][0] == '-' || mkdtemp(folder.data()) == nullptr) {
    std::cerr << "Usage: measure-reading FOLDER-OF-THE-PROGRAMS\n";
    return EXIT_FAILURE;
  }
  int status = EXIT_SUCCESS;
  try {
    quatro::MeasureAll(std::filesystem::absolute(argv[1]), folder);
  } catch (const std::exception& error) {
    std::cerr << "measure-reading: " << error.what() << '\n';
    status = EXIT_FAILURE;
  }
  std::filesystem::remove_all(folder);
  return status;
}
