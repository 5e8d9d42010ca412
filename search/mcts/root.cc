#include "search/mcts/root.h"

#include <algorithm>
#include <functional>
#include <mutex>
#include <optional>

#include "search/mcts/aggression.h"

namespace quatro {
namespace {

constexpr int kMeanBits = 16;

std::optional<Aggression> AggressionFor(const SearchContext& context) {
  const Position& root = context.root();
  if (context.aggression == 0 || root.side_count() == 2) return std::nullopt;
  LeafEvaluator& evaluator = context.main_thread().evaluator;
  const Shares shares = ToShares(root, evaluator.Evaluate(root), context.weights.scale);
  return Aggression(context.game, evaluator.Map(root), shares, context.aggression,
                    context.options.tunables);
}

}  // namespace

Root::Root(const SearchContext& context, Graph& graph, std::span<const Move> moves,
           Playouts& playouts)
    : context_(context),
      puct_(playouts.MakePuct()),
      line_count_(std::min<size_t>(context.options.multi_pv, moves.size())),
      edges_(moves.size()),
      records_(moves.size()) {
  const Tunables& tuned = context.options.tunables;
  std::vector<RankedMove> ranked(moves.size());
  playouts.policy().Rank(context.root(), moves, ranked, Policy::kFresh);
  static_value_ =
      StaticValueOf(context.root(), playouts.policy().if_passing(), context.weights.scale);
  const std::optional<Aggression> aggression = AggressionFor(context);
  if (aggression) {
    for (RankedMove& entry : ranked) {
      const Move move = MoveOf(entry);
      entry = Ranked(move, RankOf(entry) + aggression->Bonus(move));
    }
    std::ranges::sort(ranked, std::greater<>());
  }
  MakeEdges(ranked, tuned, edges_.data());
  InheritValues(graph.Find(playouts.Key()).edges(), edges_);
  for (size_t index = 0; index < edges_.size(); ++index) {
    if (aggression) records_[index].bonus = aggression->Bonus(edges_[index].move);
    if (edges_[index].has_value()) Update(index, edges_[index].shares.Unpack());
  }
}

void Root::PlayOut(Playouts& playouts) {
  std::unique_lock lock(lock_);
  const size_t index = Select();
  edges_[index].AddVisit();
  Edge followed = edges_[index];
  followed.shares = records_[index].shares;
  lock.unlock();
  const std::optional<Shares> shares = playouts.Play(followed);
  lock.lock();
  if (shares) Update(index, *shares);
}

// One rival's move that has not been answered yet can pull a value down so far that exploration
// would never come back to it. So selection goes by the mean over the playouts while that is
// higher: a fall is believed only once it has lasted.
void Root::Update(size_t index, const Shares& shares) {
  Record& record = records_[index];
  const int own = shares[context_.root().turn()];
  const int64_t weight = record.shares.empty() ? 1 : 1 + edges_[index].visits / 2;
  record.mean += ((int64_t{own} << kMeanBits) - record.mean) / weight;
  record.shares = PackedShares(shares);
  edges_[index].shares = PackedShares(WithBonus(shares, OptimisticShare(record), record.bonus));
}

int Root::OptimisticShare(const Record& record) const {
  return std::max(record.shares.of(context_.root().turn()),
                  static_cast<int>(record.mean >> kMeanBits));
}

// Shares in which the mover has `own`, with `bonus` added to its log-odds. Only its share counts.
Shares Root::WithBonus(const Shares& shares, int own, int bonus) const {
  const Position& root = context_.root();
  const int64_t slope = int64_t{own} * (kShareTotal - own) / kShareTotal;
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
  const size_t rank = playouts_++ % line_count_;
  if (line_count_ == 1) return &puct_.Select(edges_, static_value_, exploration) - edges_.data();
  if (rank == 0) unclaimed_ = edges_;
  const Move move = puct_.Select(unclaimed_, static_value_, exploration).move;
  std::erase_if(unclaimed_, [&](const Edge& edge) { return edge.move == move; });
  return IndexOf(move);
}

size_t Root::IndexOf(Move move) const {
  return std::ranges::find(edges_, move, &Edge::move) - edges_.begin();
}

// The search may end just after a fall that would not have lasted, so a fall counts for half.
std::vector<Edge> Root::EdgesToChooseFrom() {
  std::vector<Edge> edges = edges_;
  for (size_t index = 0; index < edges.size(); ++index) {
    if (!edges[index].has_value()) continue;
    const Shares shares = records_[index].shares.Unpack();
    const int own = (shares[context_.root().turn()] + OptimisticShare(records_[index])) / 2;
    edges[index].shares = PackedShares(WithBonus(shares, own, records_[index].bonus));
  }
  return edges;
}

std::vector<Edge> Root::Leaders() {
  const std::lock_guard lock(lock_);
  std::vector<Edge> edges = EdgesToChooseFrom();
  for (size_t rank = 0; rank < line_count_; ++rank) {
    const auto best = edges.begin() + (&puct_.Best(std::span(edges).subspan(rank)) - edges.data());
    std::rotate(edges.begin() + rank, best, best + 1);
    edges[rank].shares = records_[IndexOf(edges[rank].move)].shares;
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

}  // namespace quatro
