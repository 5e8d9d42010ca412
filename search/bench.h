#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "search/limits.h"

namespace quatro {

struct BenchTotal {
  int64_t nodes = 0;
  Milliseconds time{0};
};

// Called after each search, with its number from 1, the number of searches, and its nodes.
using BenchCallback = std::function<void(int number, int count, int64_t nodes)>;

// Runs a fixed set of searches with a searcher of its own, whose table takes 8 MiB. The node count
// is a fingerprint of the search and the evaluation. Returns nothing if it was stopped.
std::optional<BenchTotal> RunBench(const Signals& signals, const BenchCallback& on_search);

}  // namespace quatro
