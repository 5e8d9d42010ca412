#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_format.h"
#include "bench/conversation.h"
#include "bench/positions.h"

ABSL_FLAG(std::string, quatro, "quatro", "Our engine");
ABSL_FLAG(std::string, stockfish, "", "Stockfish, whose chess is the yardstick for Quatrochess");
ABSL_FLAG(std::string, athena, "", "Athena, which counts the same tree of 4pc-teams");
ABSL_FLAG(int, runs, 11, "How often to run each count");

namespace quatro {
namespace {

// One count by one engine, and the best rate that it has reached.
class Trial {
 public:
  Trial(std::string name, const std::string& program, const std::vector<std::string>& setup,
        std::string command)
      : name_(std::move(name)), engine_(program), command_(std::move(command)) {
    for (const std::string& line : setup) engine_.Prepare(line);
  }

  const std::string& name() const { return name_; }
  int64_t leaves() const { return leaves_; }
  double rate() const { return static_cast<double>(leaves_) / best_.count(); }

  void Run() {
    const Stopwatch stopwatch;
    engine_.Send(command_);
    const std::string total = engine_.Await("Nodes");
    best_ = std::min(best_, stopwatch.Elapsed());
    leaves_ = NumberAfter(total.starts_with("Nodes:") ? "Nodes:" : "searched:", total);
  }

 private:
  std::string name_;
  Conversation engine_;
  std::string command_;
  int64_t leaves_ = 0;
  Seconds best_ = Seconds::max();
};

Trial OurTrial(const NamedPosition& position, int depth) {
  return {absl::StrFormat("%s, perft %d", position.name, depth),
          absl::GetFlag(FLAGS_quatro),
          {absl::StrFormat("setoption name UCI_Variant value %s", VariantName(position.variant)),
           "position fen " + position.fen},
          absl::StrFormat("go perft %d", depth)};
}

// The peer's trial stands first. The trials take turns, so that a busy spell hits them alike.
void Compare(std::vector<Trial>& trials) {
  for (int run = 0; run < absl::GetFlag(FLAGS_runs); ++run) {
    for (Trial& trial : trials) trial.Run();
  }
  absl::PrintF("%-36s %12s %12s %7s\n", "count", "leaves", "M leaves/s", "ratio");
  for (const Trial& trial : trials) {
    absl::PrintF("%-36s %12d %12.1f %7.2f\n", trial.name(), trial.leaves(), trial.rate() / 1e6,
                 trial.rate() / trials.front().rate());
  }
  absl::PrintF("\n");
}

void CompareWithStockfish(const std::string& program) {
  std::vector<Trial> trials;
  trials.push_back({"Stockfish, chess, perft 6", program, {"position startpos"}, "go perft 6"});
  trials.push_back(OurTrial(StartOf(Variant::kQuatrochess), 5));
  for (const NamedPosition& position : CrowdedPositions()) trials.push_back(OurTrial(position, 4));
  Compare(trials);
}

void CompareWithAthena(const std::string& program) {
  std::vector<Trial> trials;
  trials.push_back({"Athena, 4pc-teams, perft 6", program, {"position modern"}, "perft 6"});
  trials.push_back(OurTrial(StartOf(Variant::k4pcTeams), 6));
  Compare(trials);
  if (trials.front().leaves() != trials.back().leaves()) {
    throw std::runtime_error("the two engines counted different trees");
  }
}

void CompareWithPeers() {
  const std::string stockfish = absl::GetFlag(FLAGS_stockfish);
  const std::string athena = absl::GetFlag(FLAGS_athena);
  if (stockfish.empty() && athena.empty()) {
    throw std::invalid_argument("give --stockfish PROGRAM, --athena PROGRAM or both");
  }
  if (absl::GetFlag(FLAGS_runs) < 1) throw std::invalid_argument("--runs must be at least 1");
  if (!stockfish.empty()) CompareWithStockfish(stockfish);
  if (!athena.empty()) CompareWithAthena(athena);
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  return quatro::RunTool(argc, argv,
                         "Runs perft in other engines and in ours, and compares the best runs.",
                         quatro::CompareWithPeers);
}
