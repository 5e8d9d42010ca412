#include <algorithm>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_format.h"
#include "bench/conversation.h"
#include "engine/variant.h"

ABSL_FLAG(std::string, quatro, "quatro", "Our engine");
ABSL_FLAG(int, runs, 3, "How often to run each search");
ABSL_FLAG(int, movetime, 2000, "The length of each search, in milliseconds");

namespace quatro {
namespace {

constexpr int kDelaySamples = 21;

Seconds StartToUciok() {
  const Stopwatch stopwatch;
  const Conversation engine(absl::GetFlag(FLAGS_quatro));
  return stopwatch.Elapsed();
}

Seconds StopToBestmove() {
  Conversation engine(absl::GetFlag(FLAGS_quatro));
  engine.Send("go infinite");
  engine.Await("info depth");
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  const Stopwatch stopwatch;
  engine.Send("stop");
  engine.Await("bestmove");
  return stopwatch.Elapsed();
}

void PrintDelay(const char* name, Seconds (*measure)()) {
  std::vector<double> delays(kDelaySamples);
  std::generate(delays.begin(), delays.end(), [&] { return measure().count() * 1000; });
  std::sort(delays.begin(), delays.end());
  absl::PrintF("%-36s best %.2f ms, median %.2f ms, worst %.2f ms\n", name, delays.front(),
               delays[kDelaySamples / 2], delays.back());
}

void SearchFromTheStart(Conversation& engine) {
  engine.Prepare("ucinewgame");
  engine.Send(absl::StrFormat("go movetime %d", absl::GetFlag(FLAGS_movetime)));
  engine.Await("bestmove");
}

void PrintSearchSpeed(Variant variant, int threads) {
  Conversation engine(absl::GetFlag(FLAGS_quatro));
  engine.Prepare(absl::StrFormat("setoption name UCI_Variant value %s", VariantName(variant)));
  engine.Prepare(absl::StrFormat("setoption name Threads value %d", threads));
  int64_t best = 0;
  for (int run = 0; run < absl::GetFlag(FLAGS_runs); ++run) {
    SearchFromTheStart(engine);
    best = std::max(best, NumberAfter("nps", engine.last_info()));
  }
  absl::PrintF("%-36s best %.2f M nodes/s\n",
               absl::StrFormat("%s, Threads %d", VariantName(variant), threads), best / 1e6);
}

// The most that the process has ever had resident, by Linux's account.
double PeakMebibytes(int pid) {
  std::ifstream file(absl::StrFormat("/proc/%d/status", pid));
  const std::string status(std::istreambuf_iterator<char>(file), {});
  return static_cast<double>(NumberAfter("VmHWM:", status)) / 1024;
}

void PrintMemory(int hash) {
  Conversation engine(absl::GetFlag(FLAGS_quatro));
  engine.Prepare(absl::StrFormat("setoption name Hash value %d", hash));
  SearchFromTheStart(engine);
  const double peak = PeakMebibytes(engine.pid());
  absl::PrintF("%-36s peak %.1f MiB, %+.1f MiB over Hash\n",
               absl::StrFormat("memory, Hash %d", hash), peak, peak - hash);
}

void MeasureEngine() {
  if (absl::GetFlag(FLAGS_runs) < 1) throw std::invalid_argument("--runs must be at least 1");
  PrintDelay("start to uciok", StartToUciok);
  PrintDelay("stop to bestmove", StopToBestmove);
  for (const Variant variant : kVariants) {
    for (const int threads : {1, 2}) PrintSearchSpeed(variant, threads);
  }
  for (const int hash : {1, 64, 256}) PrintMemory(hash);
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  return quatro::RunTool(argc, argv, "Measures the engine's delays, search speed and memory.",
                         quatro::MeasureEngine);
}
