#include "search/searcher.h"

#include <algorithm>
#include <new>
#include <random>

#include "search/deepening.h"
#include "search/endings/endings.h"
#include "search/skill.h"

namespace quatro {
namespace {

// Enough for a sensible move, should `go mate` or `go knockout` find nothing.
constexpr int kDepthBeforeProof = 4;
constexpr int kLeastLevelForEndings = 15;

}  // namespace

struct Searcher::State {
  // Before each search: catches up with the options.
  void Prepare(Variant variant);
  void Forget();
  // Reports the best lines, if the position is an ending that has a table.
  bool PlayEnding(const Job& job, Reporter& reporter, std::span<const Move> moves,
                  const Limits& limits);

  SearchOptions options;
  TranspositionTable table;
  std::vector<std::unique_ptr<Workspace>> workspaces;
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
  workspaces.resize(options.threads);
  for (std::unique_ptr<Workspace>& workspace : workspaces) {
    if (!workspace) {
      workspace = std::make_unique<Workspace>(weights_in_use.of(variant));
    } else if (!has_learnt) {
      workspace->Renew(weights_in_use.of(variant));
    }
  }
  table.NewSearch();
  has_learnt = true;
}

void Searcher::State::Forget() {
  table.Clear();
  has_learnt = false;
}

bool Searcher::State::PlayEnding(const Job& job, Reporter& reporter, std::span<const Move> moves,
                                 const Limits& limits) {
  if (!options.selective || options.skill_level < kLeastLevelForEndings) return false;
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
  if (!ResizeHash(kDefaultHashMiB).ok()) throw std::bad_alloc();
}

Searcher::~Searcher() = default;

SearchOptions& Searcher::options() { return state_->options; }

absl::Status Searcher::ResizeHash(int mebibytes) { return state_->table.Resize(mebibytes); }

void Searcher::Clear() {
  state_->Forget();
  state_->game_seed = std::random_device()();
}

SearchResult Searcher::Search(const Game& game, const Limits& limits, const Signals& signals,
                              const LineCallback& on_line) {
  const SearchOptions& options = state_->options;
  const std::vector<Move> choices =
      limits.root_moves.empty() ? game.LegalMoves() : limits.root_moves;
  if (choices.empty()) return {};
  const bool proving = limits.mate || limits.knockout;
  Limits own = limits;
  own.root_moves = choices;
  if (options.skill_level < kMaxSkillLevel && !proving) {
    own = Handicapped(own, game, options.skill_level,
                      options.seed != 0 ? options.seed : state_->game_seed);
  }

  Budget budget(PlanTime(own, options.move_overhead, game.position()), own.nodes, signals);
  state_->Prepare(game.variant());
  const Job job = {game, options, options.weights.of(game.variant()), state_->table, budget};
  Reporter reporter(job, state_->pawn_worth, on_line);
  if (state_->PlayEnding(job, reporter, choices, limits)) return reporter.Result();

  Deepening deepening(job, state_->workspaces, reporter, choices, own.root_moves);
  deepening.Run(
      std::clamp(own.depth.value_or(proving ? kDepthBeforeProof : kMaxDepth), 1, kMaxDepth));
  if (limits.mate) deepening.Prove(Goal::kMate, *limits.mate);
  if (limits.knockout) deepening.Prove(Goal::kKnockout, *limits.knockout);
  SearchResult result = reporter.Result();
  result.table_hits = deepening.table_hits();
  return result;
}

}  // namespace quatro
