#include "bench/soak/memory_watch.h"

#include <algorithm>
#include <fstream>

#include "absl/strings/str_format.h"

namespace quatro {
namespace {

// An engine makes its table of endings when it first needs one, which may be late, and its threads
// touch more of their stacks as time goes on.
constexpr int64_t kSlackKibibytes = 4096;
constexpr int64_t kSlackPercent = 10;

int64_t Median(std::vector<int64_t> sizes) {
  std::sort(sizes.begin(), sizes.end());
  return sizes[sizes.size() / 2];
}

}  // namespace

void MemoryWatch::Sample(int pid) {
  std::ifstream status(absl::StrFormat("/proc/%d/status", pid));
  for (std::string word; status >> word;) {
    if (int64_t size = 0; word == "VmRSS:" && status >> size) kibibytes_.push_back(size);
  }
}

absl::Status MemoryWatch::Report(const std::string& name, std::ostream& out) const {
  std::string text = absl::StrFormat("%s, over %d games: ", name, kibibytes_.size());
  const int64_t quarter = std::ssize(kibibytes_) / 4;
  if (quarter == 0) {
    out << "  " << text << "too few to judge\n";
    return absl::OkStatus();
  }
  const int64_t early = Median({kibibytes_.begin(), kibibytes_.begin() + quarter});
  const int64_t late = Median({kibibytes_.end() - quarter, kibibytes_.end()});
  absl::StrAppendFormat(&text, "%.1f MiB early, %.1f MiB late", early / 1024.0, late / 1024.0);
  out << "  " << text << '\n';
  if (late <= early + early * kSlackPercent / 100 + kSlackKibibytes) return absl::OkStatus();
  return absl::InternalError("growth in memory: " + text);
}

}  // namespace quatro
