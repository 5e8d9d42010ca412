#include "search/searcher.h"

#include <algorithm>
#include <array>
#include <new>
#include <random>
#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/learning/playout.h"
#include "search/depthfirst/deepening.h"
#include "search/mcts/mcts.h"
#include "search/resignation.h"
#include "search/skill.h"
#include "search/tablebase/guide.h"
#include "search/tablebase/tablebase_player.h"

namespace quatro {
namespace {

// Enough for a sensible move, should `go mate` or `go knockout` find nothing.
constexpr int kDepthAfterProof = 4;
constexpr int kLeastLevelForEndings = 15;

// For a tablebase's line. With one enemy left, a knockout is a checkmate.
SearchResult WithExactVerdicts(SearchResult result, const Limits& limits) {
  const auto within = [&](int rounds) {
    return result.line.mate > 0 && result.line.mate <= rounds ? ProofVerdict::kFound
                                                              : ProofVerdict::kNone;
  };
  if (limits.mate) result.mate = within(*limits.mate);
  if (limits.knockout) result.knockout = within(*limits.knockout);
  return result;
}

// Resigning is chosen if it secures first place, or a better share than the best move's.
SearchResult WithResignation(SearchResult result, const Position& root) {
  const std::optional<Shares> resigned = SharesByResigning(root);
  if (!resigned) return result;
  const Thousandths shares = ToThousandths(root.variant(), *resigned);
  result.resigns = root.CanClaimWin() || shares[root.turn()] > result.line.shares[root.turn()] + 2;
  if (result.resigns) {
    result.line.shares = shares;
    result.ponder = Move::None();
  }
  return result;
}

}  // namespace

struct Searcher::State {
  // Catches up with the options.
  void Prepare(Variant variant);
  void StartThreads(int count);
  void Forget();
  // The limits with the moves to search, out of `choices`.
  Limits Narrowed(Limits limits, const Game& game, const std::vector<Move>& choices) const;
  SearchSummary Run(const SearchTask& task);
  SearchSummary RunWith(Strategy& strategy, const SearchTask& task);
  SearchResult ProveAndRun(SearchTask task, const Limits& limits, const Reporter& reporter);
  // Reports the best lines, if the position is in a tablebase. If a tablebase can guide the search,
  // it is given to the threads.
  bool PlayEnding(const SearchContext& context, Reporter& reporter, std::span<const Move> moves,
                  const Limits& limits);

  SearchOptions options;
  HashMemory memory;
  Mcts mcts;
  IterativeDeepening deepening;
  const std::array<Strategy*, 2> strategies = {&mcts, &deepening};
  Strategy* memory_user = nullptr;
  std::vector<std::unique_ptr<ThreadState>> threads;
  HelperThreads helpers;
  TablebasePlayer tablebases;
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
    for (const auto& thread : threads) thread->Reset(weights_in_use.of(variant));
    for (Strategy* strategy : strategies) strategy->Clear();
  }
  StartThreads(options.threads);
  has_learnt = true;
}

// Stops short if the system allows no more threads, or no more memory for them.
void Searcher::State::StartThreads(int count) {
  const Weights& weights = weights_in_use.of(variant_in_use.value_or(Variant{}));
  const auto resize = [&](int size) {
    for (Strategy* strategy : strategies) strategy->SetThreads(size);
    threads.resize(size);
    helpers.Resize(size - 1);
  };
  try {
    while (std::ssize(threads) < count) {
      threads.push_back(std::make_unique<ThreadState>(weights));
      resize(static_cast<int>(threads.size()));
    }
  } catch (const std::bad_alloc&) {
    if (threads.empty()) throw;
  } catch (const std::system_error&) {
  }
  // Half of them, so that what ran out is not left at its very end.
  options.threads = helpers.size() + 1 < count ? helpers.size() / 2 + 1 : count;
  resize(options.threads);
}

void Searcher::State::Forget() {
  memory.Zero();
  tablebases.FreeLargeTable();
  memory_user = nullptr;
  has_learnt = false;
}

Limits Searcher::State::Narrowed(Limits limits, const Game& game,
                                 const std::vector<Move>& choices) const {
  const uint64_t seed = options.seed != 0 ? options.seed : game_seed;
  const bool is_free = limits.root_moves.empty();
  limits.root_moves = choices;
  if (limits.mate || limits.knockout) return limits;
  if (is_free && limits.clock && game.CanClaimWin()) limits.depth = 1;
  if (is_free && game.ZombieIsToMove()) {
    limits.root_moves = {RandomMove(game, seed)};
  } else if (options.skill_level < kMaxSkillLevel) {
    limits = Handicapped(limits, game, options.skill_level, seed);
  }
  return limits;
}

SearchSummary Searcher::State::Run(const SearchTask& task) {
  if (AlgorithmFor(options, task.context.root()) == Algorithm::kMcts) return RunWith(mcts, task);
  const SearchSummary summary = RunWith(deepening, task);
  // Rivals seldom act as one. If all is lost when they do, play as if each looked after itself.
  if (summary.gave_up) RunWith(mcts, task);
  return summary;
}

// Clearing a large memory would lose on time, so a strategy gets it as the last one left it.
SearchSummary Searcher::State::RunWith(Strategy& strategy, const SearchTask& task) {
  if (std::exchange(memory_user, &strategy) != &strategy) strategy.UseMemory(memory);
  return strategy.Search(task);
}

SearchResult Searcher::State::ProveAndRun(SearchTask task, const Limits& limits,
                                          const Reporter& reporter) {
  const bool proving = limits.mate || limits.knockout;
  std::optional<ProofVerdict> mate;
  std::optional<ProofVerdict> knockout;
  if (proving) {
    task.max_depth = 1;
    Run(task);
    if (limits.mate) mate = task.publisher.Prove(Goal::kMate, *limits.mate);
    if (limits.knockout) knockout = task.publisher.Prove(Goal::kKnockout, *limits.knockout);
  }
  const bool is_done = mate == ProofVerdict::kFound || knockout == ProofVerdict::kFound ||
                       (proving && task.meter.stopped());
  task.max_depth =
      std::clamp(limits.depth.value_or(proving ? kDepthAfterProof : kMaxDepth), 1, kMaxDepth);
  SearchSummary summary = is_done ? SearchSummary() : Run(task);
  SearchResult result = reporter.Result();
  result.table_hits = summary.table_hits;
  result.visits = std::move(summary.visits);
  result.mate = mate;
  result.knockout = knockout;
  return result;
}

bool Searcher::State::PlayEnding(const SearchContext& context, Reporter& reporter,
                                 std::span<const Move> moves, const Limits& limits) {
  const bool has_tables = options.selective && options.skill_level >= kLeastLevelForEndings;
  const std::optional<Kind> kind = has_tables ? GuideFor(context.root()) : std::nullopt;
  const Tablebase* guide = kind ? tablebases.TableOf({*kind}, context.budget) : nullptr;
  for (const auto& thread : threads) thread->evaluator.SetGuide(guide);
  if (!has_tables) return false;
  std::vector<Finding> findings =
      tablebases.Probe(context.game, moves, options.multi_pv, context.budget);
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
  state_->StartThreads(threads);
  const int allowed = state_->options.threads;
  if (allowed == threads) return absl::OkStatus();
  state_->StartThreads(before);
  return absl::ResourceExhaustedError(
      absl::StrFormat("the system does not allow %d threads; try %d", threads, allowed));
}

void Searcher::Clear() {
  state_->Forget();
  state_->game_seed = std::random_device()();
}

void Searcher::Prepare(Variant variant) { state_->Prepare(variant); }

SearchResult Searcher::Search(const Game& game, const Limits& limits, const Signals& signals,
                              const LineCallback& on_line) {
  State& state = *state_;
  const SearchOptions& options = state.options;
  const std::vector<Move> choices =
      limits.root_moves.empty() ? game.LegalMoves() : limits.root_moves;
  if (choices.empty()) return {};
  const bool proving = limits.mate || limits.knockout;
  const Limits own = state.Narrowed(limits, game, choices);

  Budget budget(PlanTime(own, options.move_overhead, game.position()), own.nodes, signals);
  state.Prepare(game.variant());
  const bool is_analysis =
      options.analyse_mode || limits.is_analysis || proving || options.multi_pv > 1;
  const SearchContext context = {
      game,
      options,
      options.weights.of(game.variant()),
      is_analysis || !HasAggression(game.variant()) ? 0 : options.aggression,
      budget,
      state.helpers,
      state.threads};
  Reporter reporter(context, state.pawn_worth, on_line, [&] {
    return state.memory_user != nullptr ? state.memory_user->Hashfull() : 0;
  });
  if (state.PlayEnding(context, reporter, choices, limits))
    return WithExactVerdicts(reporter.Result(), limits);

  NodeMeter meter(budget);
  const bool may_swap =
      options.multi_pv == 1 && own.root_moves.size() == choices.size() && options.selective;
  Publisher publisher(context, meter, reporter, choices, may_swap);
  SearchResult result =
      state.ProveAndRun({context, meter, publisher, own.root_moves}, own, reporter);
  return limits.root_moves.empty() && !proving ? WithResignation(std::move(result), game.position())
                                               : result;
}

}  // namespace quatro
