#include "search/mcts/root.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <mutex>
#include <optional>

#include "engine/zobrist.h"
#include "search/mcts/aggression.h"
#include "search/ordering/assists.h"
#include "search/ordering/policy.h"

namespace quatro {
namespace {

constexpr int kMeanBits = 16;

std::optional<Aggression> AggressionFor(const SearchContext& context, const Shares& shares) {
  const Position& root = context.root();
  if (context.aggression == 0 || root.side_count() == 2) return std::nullopt;
  return Aggression(context.game, context.main_thread().evaluator.Map(root), shares,
                    context.aggression, context.options.tunables);
}

// Gumbel noise, in hundredths. To choose the greatest of values with this added is to draw from
// their softmax.
int Gumbel(const SearchContext& context, Move move, int stream) {
  const uint64_t bits =
      Scramble(Scramble(context.options.seed + stream) ^ (context.game.key() + move.bits()));
  const double uniform = std::ldexp(static_cast<double>(bits >> 44) + 0.5, -20);
  return static_cast<int>(-100 * std::log(-std::log(uniform)));
}

}  // namespace

Root::Root(const SearchContext& context, Graph& graph, std::span<const Move> moves,
           Playouts& playouts)
    : context_(context),
      puct_(playouts.MakePuct()),
      line_count_(std::min<size_t>(context.options.multi_pv, moves.size())),
      records_(moves.size()) {
  const Position& root = context.root();
  ThreadState& thread = context.main_thread();
  const Shares shares = ToShares(root, thread.evaluator.Evaluate(root), context.weights.scale);
  first_sight_ = shares[root.turn()];
  const std::optional<Aggression> aggression = AggressionFor(context, shares);
  const auto style = [&](Move move) { return aggression ? aggression->Bonus(move) : 0; };
  const auto noise = [&](Move move, int stream, int percent) {
    return percent == 0 ? 0 : Gumbel(context, move, stream) * percent / 100;
  };

  const Policy policy(thread, root);
  const Exploration& exploration = context.options.exploration;
  std::vector<RankedMove> ranked;
  for (const Move move : moves) {
    ranked.push_back(
        Ranked(move, policy.Odds(move) + style(move) + noise(move, 0, exploration.root_noise)));
  }
  std::ranges::sort(ranked, std::greater<>());
  const Tunables& tuned = context.options.tunables;
  const Move likeliest = MoveOf(ranked.front());
  PromoteAssists(FindAssists(thread.evaluator.Map(root), moves), ranked, tuned);
  std::vector<Edge> edges(moves.size());
  MakeEdges(ranked, tuned.root_temperature, edges);
  // The first is played if there is no time to search, and an assist is often a sacrifice.
  const auto first = std::ranges::find(edges, likeliest, &Edge::move);
  std::rotate(edges.begin(), first, first + 1);
  if (const Graph::Node node = graph.Find(playouts.Key())) {
    InheritValues(node.edges().ToVector(), edges);
  }
  for (size_t index = 0; index < edges.size(); ++index) {
    const Edge& edge = edges[index];
    if (PlaceOf(index) == 0) blocks_.push_back(EdgeBlock::Of({}));
    BlockOf(index).Set(PlaceOf(index), edge);
    records_[index].bonus = style(edge.move) + noise(edge.move, 1, exploration.temperature);
    if (edge.has_value()) Update(index, edge.shares.Unpack(), 1);
  }
}

void Root::PlayOut(Playouts& playouts) {
  std::unique_lock lock(lock_);
  const size_t index = Select();
  // Visits from an earlier search must not make the steps of a short one coarse.
  const auto visits = static_cast<int>(std::min<int64_t>(EdgeAt(index).visits, playouts_));
  const int batch = playouts.BatchFor(visits, context_.options.tunables.largest_batch);
  playouts_ += batch;
  BlockOf(index).AddVisits(PlaceOf(index), batch);
  Edge followed = EdgeAt(index);
  followed.shares = records_[index].shares;
  lock.unlock();
  const std::optional<Shares> shares = playouts.Play(followed, batch);
  lock.lock();
  if (shares) Update(index, *shares, batch);
}

// One rival's move that has not been answered yet can pull a value down so far that exploration
// would never come back to it. So selection goes by the mean over the playouts while that is
// higher: a fall is believed only once it has lasted.
void Root::Update(size_t index, const Shares& shares, int batch) {
  Record& record = records_[index];
  const int own = shares[context_.root().turn()];
  const int64_t weight = batch + (record.shares.empty() ? 0 : EdgeAt(index).visits / 2);
  record.mean += ((int64_t{own} << kMeanBits) - record.mean) * batch / weight;
  record.shares = PackedShares(shares);
  BlockOf(index).SetShares(PlaceOf(index),
                           WithBonus(shares, OptimisticShare(record), record.bonus));
}

int Root::OptimisticShare(const Record& record) const {
  return std::max(record.shares.of(context_.root().turn()),
                  static_cast<int>(record.mean >> kMeanBits));
}

// Shares in which the mover has `own`, with `bonus` added to its log-odds. Only its share counts.
Shares Root::WithBonus(const Shares& shares, int own, int bonus) const {
  const Position& root = context_.root();
  const int most = MostShare(root.variant());
  const int64_t slope = int64_t{own} * (most - own) / most;
  const int raised = own + static_cast<int>(slope * bonus / ScaleIn(root, context_.weights.scale));
  if (raised == shares[root.turn()]) return shares;
  Shares result{};
  result[root.turn()] = std::clamp(raised, 0, kShareTotal);
  result[root.turn() ^ 1] = kShareTotal - result[root.turn()];
  return result;
}

// The lines take turns. Each chooses among the moves that those before it have left.
size_t Root::Select() {
  const int exploration = context_.options.tunables.root_exploration;
  const size_t rank = turns_++ % line_count_;
  if (line_count_ == 1) return puct_.Select(blocks_, first_sight_, exploration);
  if (rank == 0) unclaimed_ = blocks_;
  const size_t index = puct_.Select(unclaimed_, first_sight_, exploration);
  unclaimed_[index / EdgeBlock::kSize].Set(PlaceOf(index), {});
  return index;
}

// The search may end just after a fall that would not have lasted, so a fall counts for half.
std::vector<Edge> Root::EdgesToChooseFrom() {
  std::vector<Edge> edges(records_.size());
  for (size_t index = 0; index < edges.size(); ++index) {
    edges[index] = EdgeAt(index);
    if (!edges[index].has_value()) continue;
    const Shares shares = records_[index].shares.Unpack();
    const int own = (shares[context_.root().turn()] + OptimisticShare(records_[index])) / 2;
    edges[index].shares = PackedShares(WithBonus(shares, own, records_[index].bonus));
  }
  return edges;
}

std::vector<Edge> Root::Leaders() {
  const std::lock_guard lock(lock_);
  const std::vector<Edge> in_order = EdgesToChooseFrom();
  std::vector<Edge> edges = in_order;
  for (size_t rank = 0; rank < line_count_; ++rank) {
    const auto best = edges.begin() + (&puct_.Best(std::span(edges).subspan(rank)) - edges.data());
    std::rotate(edges.begin() + rank, best, best + 1);
    const auto index =
        std::ranges::find(in_order, edges[rank].move, &Edge::move) - in_order.begin();
    edges[rank].shares = records_[index].shares;
  }
  edges.resize(line_count_);
  return edges;
}

int Root::Agreement() {
  const std::lock_guard lock(lock_);
  std::vector<Edge> edges = EdgesToChooseFrom();
  int64_t visits = 1;
  for (const Edge& edge : edges) visits += edge.visits;
  return static_cast<int>(int64_t{100} * puct_.Best(edges).visits / visits);
}

std::vector<MoveVisits> Root::Visits() {
  const std::lock_guard lock(lock_);
  std::vector<MoveVisits> visits;
  for (size_t index = 0; index < records_.size(); ++index) {
    if (const Edge edge = EdgeAt(index); edge.visits > 0)
      visits.push_back({edge.move, edge.visits});
  }
  std::ranges::stable_sort(visits, std::greater<>(), &MoveVisits::visits);
  return visits;
}

}  // namespace quatro
