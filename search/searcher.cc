#include "search/searcher.h"

#include <algorithm>
#include <new>
#include <random>
#include <system_error>

#include "absl/strings/str_format.h"
#include "search/bestfirst/best_first.h"
#include "search/depthfirst/deepening.h"
#include "search/endings/endings.h"
#include "search/skill.h"

namespace quatro {
namespace {

// Enough for a sensible move, should `go mate` or `go knockout` find nothing.
constexpr int kDepthAfterProof = 4;
constexpr int kLeastLevelForEndings = 15;

// docs/strength.md has the matches behind this choice.
Algorithm Resolve(Algorithm algorithm, const Position& position) {
  if (algorithm != Algorithm::kAuto) return algorithm;
  return position.side_count() == 2 ? Algorithm::kParanoid : Algorithm::kBestFirst;
}

}  // namespace

struct Searcher::State {
  // Before each search: catches up with the options.
  void Prepare(Variant variant);
  void Staff(int threads);
  void Forget();
  // Gives the hash memory to the graph or to the table.
  void Dedicate(bool to_graph);
  // Returns how often the table stood in for a search.
  int64_t Run(const Assignment& assignment);
  // Reports the best lines, if the position is an ending that has a table. If a table can guide the
  // search, it is given to the threads.
  bool PlayEnding(const Job& job, Reporter& reporter, std::span<const Move> moves,
                  const Limits& limits);

  SearchOptions options;
  HashMemory memory;
  TranspositionTable table;
  Graph graph;
  bool graph_has_memory = false;
  std::vector<std::unique_ptr<Workspace>> workspaces;
  HelperThreads helpers;
  Endings endings;
  uint64_t game_seed = std::random_device()();
  bool has_learnt = false;
  WeightBook weights_in_use;
  std::optional<Variant> variant_in_use;
  int pawn_worth = 0;
};

void Searcher::State::Prepare(Variant variant) {
  if (options.weights != weights_in_use || variant != variant_in_use) {
    if (has_learnt) Forget();
    weights_in_use = options.weights;
    variant_in_use = variant;
    pawn_worth = PawnWorth(weights_in_use.of(variant));
  }
  if (!has_learnt) {
    for (const auto& workspace : workspaces) workspace->Renew(weights_in_use.of(variant));
  }
  Staff(options.threads);
  has_learnt = true;
}

// Stops short if the system allows no more threads, or no more memory for them.
void Searcher::State::Staff(int threads) {
  const Weights& weights = weights_in_use.of(variant_in_use.value_or(Variant{}));
  try {
    while (std::ssize(workspaces) < threads) {
      workspaces.push_back(std::make_unique<Workspace>(weights));
      helpers.Resize(static_cast<int>(workspaces.size()) - 1);
    }
  } catch (const std::bad_alloc&) {
    if (workspaces.empty()) throw;
  } catch (const std::system_error&) {
  }
  // Half of them, so that what ran out is not left at its very end.
  if (helpers.size() + 1 < threads) threads = helpers.size() / 2 + 1;
  helpers.Resize(threads - 1);
  workspaces.resize(threads);
  options.threads = threads;
}

void Searcher::State::Forget() {
  memory.Zero();
  table.Use(memory);
  graph_has_memory = false;
  has_learnt = false;
}

// Clearing a large memory would lose on time, and neither minds what the other has left there.
void Searcher::State::Dedicate(bool to_graph) {
  if (to_graph && !graph_has_memory) graph.Use(memory);
  graph_has_memory = to_graph;
  if (to_graph) {
    graph.NewSearch();
  } else {
    table.NewSearch();
  }
}

int64_t Searcher::State::Run(const Assignment& assignment) {
  const Algorithm algorithm = Resolve(options.algorithm, assignment.job.root());
  Deepened deepened;
  if (algorithm != Algorithm::kBestFirst) {
    Dedicate(false);
    deepened = Deepen(assignment, algorithm);
    // Rivals seldom act as one. If all is lost when they do, play as if each looked to himself.
    if (!deepened.gave_up) return deepened.table_hits;
  }
  Dedicate(true);
  SearchBestFirst(assignment);
  return deepened.table_hits;
}

bool Searcher::State::PlayEnding(const Job& job, Reporter& reporter, std::span<const Move> moves,
                                 const Limits& limits) {
  const bool has_tables = options.selective && options.skill_level >= kLeastLevelForEndings;
  const bool is_guided = has_tables && NeedsMannGuide(job.root());
  const EndingTable* mann_table = is_guided ? endings.TableOf(kMann, job.budget) : nullptr;
  for (const auto& workspace : workspaces) workspace->mann_table = mann_table;
  if (!has_tables) return false;
  std::vector<Finding> findings = endings.Judge(job.game, moves, options.multi_pv, job.budget);
  if (findings.empty()) return false;
  // A win that a repetition may spoil is for the prover to settle.
  const bool unproved = IsWin(findings[0].root_move.score) && !findings[0].mate;
  if (unproved && (limits.mate || limits.knockout)) return false;
  // With one enemy left, a knockout is a mate.
  if (const int mate = findings[0].mate.value_or(0);
      mate > 0 && mate <= limits.knockout.value_or(0)) {
    findings[0].knockout = mate;
  }
  int rank = 0;
  for (const Finding& finding : findings) reporter.Report(finding, ++rank);
  return true;
}

Searcher::Searcher() : state_(std::make_unique<State>()) {
  // Its pages are left untouched, so that a program starts at once.
  if (!state_->memory.Resize(kDefaultHashMiB).ok()) throw std::bad_alloc();
  state_->table.Use(state_->memory);
}

Searcher::~Searcher() = default;

SearchOptions& Searcher::options() { return state_->options; }

absl::Status Searcher::ResizeHash(int mebibytes) {
  absl::Status status = state_->memory.Resize(mebibytes);
  if (status.ok()) state_->Forget();
  return status;
}

absl::Status Searcher::SetThreads(int threads) {
  const int before = state_->options.threads;
  state_->Staff(threads);
  const int allowed = state_->options.threads;
  if (allowed == threads) return absl::OkStatus();
  state_->Staff(before);
  return absl::ResourceExhaustedError(
      absl::StrFormat("the system does not allow %d threads; try %d", threads, allowed));
}

void Searcher::Clear() {
  state_->Forget();
  state_->game_seed = std::random_device()();
}

SearchResult Searcher::Search(const Game& game, const Limits& limits, const Signals& signals,
                              const LineCallback& on_line) {
  State& state = *state_;
  const SearchOptions& options = state.options;
  const std::vector<Move> choices =
      limits.root_moves.empty() ? game.LegalMoves() : limits.root_moves;
  if (choices.empty()) return {};
  const bool proving = limits.mate || limits.knockout;
  Limits own = limits;
  own.root_moves = choices;
  if (options.skill_level < kMaxSkillLevel && !proving) {
    own = Handicapped(own, game, options.skill_level,
                      options.seed != 0 ? options.seed : state.game_seed);
  }

  Budget budget(PlanTime(own, options.move_overhead, game.position()), own.nodes, signals);
  state.Prepare(game.variant());
  const Job job = {game,          options,         options.weights.of(game.variant()),
                   state.table,   state.graph,     budget,
                   state.helpers, state.workspaces};
  Reporter reporter(job, state.pawn_worth, on_line, [&] {
    return state.graph_has_memory ? state.graph.Fullness() : state.table.Fullness();
  });
  if (state.PlayEnding(job, reporter, choices, limits)) return reporter.Result();

  NodeMeter meter(budget);
  const bool may_swap =
      options.multi_pv == 1 && own.root_moves.size() == choices.size() && options.selective;
  Publisher publisher(job, meter, reporter, choices, may_swap);
  Assignment assignment = {job, meter, publisher, own.root_moves, 1};
  bool proved = false;
  if (proving) {
    state.Run(assignment);
    if (limits.mate) proved = publisher.Prove(Goal::kMate, *limits.mate);
    if (limits.knockout) proved = publisher.Prove(Goal::kKnockout, *limits.knockout) || proved;
    if (proved || meter.stopped()) return reporter.Result();
  }
  assignment.max_depth =
      std::clamp(own.depth.value_or(proving ? kDepthAfterProof : kMaxDepth), 1, kMaxDepth);
  const int64_t table_hits = state.Run(assignment);
  SearchResult result = reporter.Result();
  result.table_hits = table_hits;
  return result;
}

}  // namespace quatro
