#include "play/shards/shard_set.h"

#include <algorithm>
#include <filesystem>
#include <limits>
#include <numeric>
#include <utility>

#include "base/refusal.h"

namespace quatro {
namespace {

// What the shards of one run agree on.
RunSettings RunOf(const ShardSurvey& file) {
  RunSettings run = file.settings;
  run["the number of shards"] = std::to_string(file.shard->count);
  return run;
}

// A shard of the run that has the most files, if there is any shard.
const ShardSurvey* FindModel(const std::vector<ShardSurvey>& files,
                             const std::vector<size_t>& order) {
  std::map<RunSettings, std::vector<const ShardSurvey*>> runs;
  for (const size_t index : order) {
    if (files[index].shard) runs[RunOf(files[index])].push_back(&files[index]);
  }
  const auto size = [](const auto& run) { return run.second.size(); };
  const auto largest = std::max_element(
      runs.begin(), runs.end(), [&](const auto& a, const auto& b) { return size(a) < size(b); });
  return largest == runs.end() ? nullptr : largest->second.front();
}

// The numbers up to `count` that are not keys, as a job array takes them: "2,5-7".
std::string ListAbsent(std::map<int, size_t> present, int count) {
  present[count + 1] = 0;
  std::string list;
  int next = 1;
  for (const auto& [number, unused] : present) {
    if (number > next) absl::StrAppendFormat(&list, "%s%d", list.empty() ? "" : ",", next);
    if (number > next + 1) absl::StrAppendFormat(&list, "-%d", number - 1);
    next = number + 1;
  }
  return list;
}

}  // namespace

absl::Status CheckPlainFile(const std::string& path) {
  std::error_code error;
  if (std::filesystem::is_regular_file(path, error)) return absl::OkStatus();
  return Refusal("%s: %s", path, error ? error.message() : "it is not a plain file");
}

ShardSet::ShardSet(std::vector<ShardSurvey> files) : files_(std::move(files)) {
  std::vector<size_t> order(files_.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](size_t a, size_t b) { return files_[a].path < files_[b].path; });
  const ShardSurvey* model = FindModel(files_, order);
  if (model != nullptr) count_ = model->shard->count;
  for (const size_t index : order) {
    const ShardSurvey& file = files_[index];
    if (file.shard) {
      Admit(index, *model);
    } else if (file.fault.ok()) {
      faults_.push_back("foreign: " + file.path + " is a whole run, not a shard");
    } else {
      faults_.push_back("unreadable: " + std::string(file.fault.message()));
    }
  }
}

void ShardSet::Admit(size_t index, const ShardSurvey& model) {
  const ShardSurvey& file = files_[index];
  std::string differences;
  for (const auto& [name, own, others] : Differences(RunOf(file), RunOf(model))) {
    absl::StrAppendFormat(&differences, "%s %s is %s, not %s", differences.empty() ? "" : ";", name,
                          own, others);
  }
  if (!differences.empty()) {
    faults_.push_back(absl::StrFormat("foreign: %s is not of the same run as %s:%s", file.path,
                                      model.path, differences));
    return;
  }
  const std::string shard = file.shard->ToString();
  if (!file.fault.ok()) {
    faults_.push_back(absl::StrFormat("damaged: shard %s: %s", shard, file.fault.message()));
  }
  if (const auto [first, is_new] = members_.emplace(file.shard->number, index); !is_new) {
    faults_.push_back(absl::StrFormat("doubled: shard %s is both %s and %s", shard,
                                      files_[first->second].path, file.path));
  }
}

int64_t ShardSet::goal() const {
  int64_t goal = 1;  // Shards that were killed before they could store it are still unfinished.
  for (const auto& [number, index] : members_) goal = std::max(goal, files_[index].goal);
  return goal;
}

int64_t ShardSet::games() const {
  int64_t games = 0;
  for (const auto& [number, index] : members_) games += files_[index].games;
  return games;
}

int64_t ShardSet::unbroken() const {
  int64_t games = count_ == 0 ? 0 : std::numeric_limits<int64_t>::max();
  for (int number = 1; number <= count_; ++number) {
    const int64_t held = members_.contains(number) ? files_[members_.at(number)].unbroken : 0;
    games = std::min(games, Shard{number, count_}.GameAt(held));
  }
  return games;
}

absl::Status ShardSet::Check(int64_t games) const {
  if (files_.empty()) return Refusal("there are no shards to merge");
  std::string lines;
  if (const std::string absent = ListAbsent(members_, count_); !absent.empty()) {
    const bool several = std::ssize(members_) + 1 < count_;
    absl::StrAppendFormat(&lines, "\n  missing: shard%s %s of %d", several ? "s" : "", absent,
                          count_);
  }
  for (const std::string& fault : faults_) lines += "\n  " + fault;
  for (const auto& [number, index] : members_) {
    const ShardSurvey& file = files_[index];
    const int64_t share = file.shard->ShareOf(games);
    if (!file.fault.ok() || file.unbroken >= share) continue;
    absl::StrAppendFormat(&lines, "\n  unfinished: shard %s: %s has the first %d of its %d games",
                          file.shard->ToString(), file.path, file.unbroken, share);
  }
  return lines.empty() ? absl::OkStatus() : Refusal("nothing was merged:%s", lines);
}

std::string ShardSet::DescribeMerge(int64_t games) const {
  std::string text = absl::StrFormat("Merged %d game%s from %d shard%s.", games,
                                     games == 1 ? "" : "s", count_, count_ == 1 ? "" : "s");
  if (const int64_t later = this->games() - games; later > 0) {
    absl::StrAppendFormat(&text, " Later games, which stay in the shards: %d.", later);
  }
  return text + "\n";
}

}  // namespace quatro
