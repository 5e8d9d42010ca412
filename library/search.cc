#include "quatro/search.h"

#include <algorithm>
#include <exception>

#include "base/text.h"
#include "library/bridge.h"
#include "search/bounds.h"
#include "search/searcher.h"

namespace quatro::v1 {
namespace {

Algorithm AlgorithmNamed(std::string_view name) {
  const auto* found = std::ranges::find(kAlgorithmNames, ToLower(name));
  if (found == kAlgorithmNames.end()) throw Error("there is no algorithm " + Quoted(name));
  return static_cast<Algorithm>(found - kAlgorithmNames.begin());
}

Line ToPromised(const quatro::Line& line) {
  return {.moves = Bridge::Wrap(line.moves),
          .rank = line.rank,
          .depth = line.depth,
          .centipawns = line.centipawns,
          .mate = line.mate,
          .shares = ToParts(line.shares),
          .nodes = line.nodes,
          .time = line.time,
          .knockout = line.knockout};
}

std::optional<Proof> ToPromised(std::optional<quatro::ProofVerdict> verdict) {
  if (!verdict) return std::nullopt;
  if (verdict == quatro::ProofVerdict::kFound) return Proof::kFound;
  return verdict == quatro::ProofVerdict::kNone ? Proof::kNone : Proof::kUnknown;
}

}  // namespace

quatro::Limits ToOwn(const Limits& limits, const quatro::Game& game) {
  if (!limits.depth && !limits.nodes && !limits.move_time && !limits.clock && !limits.mate &&
      !limits.knockout && !limits.stop.stop_possible()) {
    throw Error("the search has no limit, and would never end");
  }
  quatro::Limits own;
  if (limits.depth) own.depth = std::max(*limits.depth, 1);
  if (limits.nodes) own.nodes = std::clamp<int64_t>(*limits.nodes, 1, kMostNodes);
  own.move_time = limits.move_time;
  if (limits.clock) own.clock = {limits.clock->remaining, limits.clock->increment};
  if (limits.mate) own.mate = std::clamp<int64_t>(*limits.mate, 1, kMostSteps);
  if (limits.knockout) own.knockout = std::clamp<int64_t>(*limits.knockout, 1, kMostSteps);
  for (const Move& wanted : limits.search_moves) {
    // It may come from another position, so it is read afresh.
    const quatro::Move move = ValueOrThrow(game.ParseMove(wanted.text()));
    if (move == quatro::Move::Resign()) throw Error("resigning is not a move to search");
    if (std::ranges::count(own.root_moves, move) == 0) own.root_moves.push_back(move);
  }
  return own;
}

Searcher::Searcher() : state_(std::make_unique<State>()) {}

Searcher::Searcher(const SearcherOptions& options) : Searcher() {
  SearchOptions& own = state_->searcher.options();
  if (options.algorithm) own.algorithm = AlgorithmNamed(*options.algorithm);
  own.threads = InRange("threads", options.threads.value_or(own.threads), 1, kMaxThreads);
  own.multi_pv = InRange("lines", options.lines.value_or(own.multi_pv), 1, kMaxMultiPv);
  own.skill_level =
      InRange("skill_level", options.skill_level.value_or(own.skill_level), 0, kMaxSkillLevel);
  own.aggression =
      InRange("aggression", options.aggression.value_or(own.aggression), 0, kMaxAggression);
  own.seed = options.seed.value_or(own.seed);
  if (options.hash_mib) {
    const absl::Status resized =
        state_->searcher.ResizeHash(InRange("hash_mib", *options.hash_mib, 1, kMaxHashMiB));
    if (!resized.ok()) throw ToError(resized);
  }
}

Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

SearchResult Searcher::Search(const Game& game, const Limits& limits,
                              const std::function<void(const Line&)>& on_line) {
  Signals signals;
  const std::stop_callback on_stop(limits.stop, [&] { signals.stop = true; });
  // The search is not written to be unwound, so the caller's exception waits until it has stopped.
  std::exception_ptr thrown;
  const auto report = [&](const quatro::Line& line) {
    if (!on_line || thrown) return;
    try {
      on_line(ToPromised(line));
    } catch (...) {
      thrown = std::current_exception();
      signals.stop = true;
    }
  };
  const quatro::Game root = Bridge::Unwrap(game);  // The callback may play on in the caller's.
  const quatro::SearchResult result =
      state_->searcher.Search(root, ToOwn(limits, root), signals, report);
  if (thrown) std::rethrow_exception(thrown);
  if (!result.best) throw Error("there is no legal move to search");
  return {.move = Bridge::Wrap(result.resigns ? quatro::Move::Resign() : result.best),
          .line = ToPromised(result.line),
          .mate_proof = ToPromised(result.mate),
          .knockout_proof = ToPromised(result.knockout)};
}

void Searcher::Clear() { state_->searcher.Clear(); }

}  // namespace quatro::v1
