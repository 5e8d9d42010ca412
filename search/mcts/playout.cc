#include "search/mcts/playout.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "engine/movegen.h"
#include "engine/zobrist.h"

namespace quatro {
namespace {

bool HasValue(std::span<const Edge> edges) { return std::ranges::any_of(edges, &Edge::has_value); }

// Going round again takes eight plies, so the third time is too far off for a leader to see. Among
// rivals the repeater also pays a toll, or level players would soon agree to a draw.
Shares AfterRepeating(Shares shares, const Position& position, Seat repeater,
                      const Tunables& tuned) {
  Shares drawn = DrawnShares(position);
  if (position.side_count() > 2) {
    const int toll = drawn[repeater] * tuned.repetition_toll_percent / 100;
    for (const Seat seat : position.alive()) drawn[seat] += toll / (position.side_count() - 1);
    drawn[repeater] -= toll * position.side_count() / (position.side_count() - 1);
  }
  int left = kShareTotal;
  for (const Seat seat : kSeats) {
    shares[seat] += (drawn[seat] - shares[seat]) * tuned.repetition_percent / 100;
    left -= shares[seat];
  }
  *std::ranges::max_element(shares) += left;
  return shares;
}

}  // namespace

void InheritValues(std::span<const Edge> known, std::span<Edge> edges) {
  for (const Edge& old : known) {
    const auto edge = std::ranges::find(edges, old.move, &Edge::move);
    if (edge == edges.end()) continue;
    edge->shares = old.shares;
    edge->visits = old.visits;
  }
}

Playouts::Playouts(const SearchContext& context, Graph& graph, ThreadState& thread,
                   NodeMeter& meter)
    : context_(context),
      graph_(graph),
      path_(thread.path),
      meter_(meter),
      quiescence_(context, thread, meter),
      policy_(context.options.tunables, context.weights.scale, thread, meter) {
  path_.Reset(context.game);
}

// Values fade with the quiet count, so positions that differ much in it are different nodes.
uint64_t Playouts::Key() const {
  return path_.key() ^ Scramble(path_.position().quiet_count() / 16);
}

std::optional<Shares> Playouts::Play(const Edge& edge) {
  path_.Push(edge.move);
  selective_depth_ = std::max(selective_depth_, path_.ply());
  std::optional<Shares> shares = Arrive(edge);
  if (shares && path_.HasStoodBefore()) {
    shares =
        AfterRepeating(*shares, path_.position(), path_.parent().turn(), context_.options.tunables);
  }
  path_.Pop();
  return meter_.stopped() ? std::nullopt : shares;
}

std::optional<Shares> Playouts::Arrive(const Edge& edge) {
  if (const std::optional<Shares> outcome = quiescence_.Outcome()) {
    meter_.Count();
    return outcome;
  }
  if (path_.is_full()) return quiescence_.Quiesce();
  if (Graph::Node node = graph_.Find(Key())) {
    if (edge.has_value() || !HasValue(node.edges())) return Descend(std::move(node));
    meter_.Count();  // A transposition, whose value is there for the taking.
    return MakePuct().Value(node.edges(), node.leaf_value());
  }
  if (!edge.has_value()) return quiescence_.Quiesce();
  Graph::Node node = Expand(edge.shares);
  return node ? Descend(std::move(node)) : DrawnShares(path_.position());
}

std::optional<Shares> Playouts::Descend(Graph::Node node) {
  const Tunables& tuned = context_.options.tunables;
  const Puct puct = MakePuct();
  Graph::Stats& stats = node.stats();
  stats.visits += stats.visits < UINT16_MAX ? 1 : 0;
  if (IsDueToWiden(node, puct)) {
    node = Widen(std::move(node));
    if (!node) return std::nullopt;
  }
  Edge& chosen = puct.Select(node.edges(), node.stats().static_value,
                             puct.is_rival() ? tuned.rival_exploration : tuned.exploration);
  // The visit counts at once, like a virtual loss, which sends other threads elsewhere.
  chosen.AddVisit();
  const Edge followed = chosen;
  node.Unlock();

  const std::optional<Shares> shares = Play(followed);
  if (!shares) return std::nullopt;
  // Meanwhile the node may have been replaced, or ranked again.
  node = graph_.Find(Key());
  const auto edge = std::ranges::find(node.edges(), followed.move, &Edge::move);
  if (edge == node.edges().end()) return shares;
  edge->shares = PackedShares(*shares);
  edge->visits = std::max(edge->visits, 1U);
  return puct.Value(node.edges(), node.leaf_value());
}

// No node if the budget ran out, or in a stalemate of `4pc-teams`.
Graph::Node Playouts::Expand(PackedShares leaf_value) {
  const MoveList moves(path_.position());
  if (moves.empty()) {
    meter_.Count();
    return {};
  }
  std::array<RankedMove, Graph::kMostEdges> best;
  const std::span<RankedMove> ranked = policy_.Rank(path_.position(), moves, best, Policy::kCached);
  return meter_.stopped() ? Graph::Node() : Store(ranked, leaf_value, {});
}

bool Playouts::IsDueToWiden(const Graph::Node& node, const Puct& puct) const {
  const Tunables& tuned = context_.options.tunables;
  const auto [count, next_rank] = node.widening();
  if (next_rank == Graph::Widening::kComplete) return false;
  const int visits = node.stats().visits;
  if (visits >= int64_t{tuned.rerank_visits} << std::min<int>(count, 16)) return true;
  const bool may_be_alarmed =
      count == 0 ? visits == tuned.alarm_visits
                 : visits >= tuned.alarm_visits + count * tuned.alarm_widening_visits &&
                       std::ranges::all_of(node.edges(), &Edge::has_value);
  return may_be_alarmed && puct.IsAlarmed(node.edges(), node.stats().static_value);
}

// Progressive widening. The first time, a node that matters has its moves ranked for itself, and
// not as they were elsewhere. After that its worst moves make room for the next in the ranking, so
// that a quiet defence is found in the end, however unlikely it looks.
Graph::Node Playouts::Widen(Graph::Node node) {
  std::vector<Edge> known(node.edges().begin(), node.edges().end());
  const PackedShares leaf_value = node.leaf_value();
  Graph::Widening widening = node.widening();

  node.Unlock();
  const MoveList moves(path_.position());
  std::vector<RankedMove> ranked(moves.size());
  policy_.Rank(path_.position(), moves, ranked, Policy::kFresh);
  if (meter_.stopped() || ranked.empty()) return {};

  const Seat mover = path_.position().turn();
  std::erase_if(known, [](const Edge& edge) { return !edge.has_value(); });
  std::ranges::stable_sort(known, std::greater<>(),
                           [&](const Edge& edge) { return edge.shares.of(mover); });
  const size_t most_kept =
      widening.count == 0 ? 1 : Graph::kMostEdges - context_.options.tunables.widening_moves;
  const auto kept = std::span(known).first(std::min(known.size(), most_kept));
  size_t room = Graph::kMostEdges - kept.size();
  std::vector<RankedMove> chosen;
  for (size_t rank = 0; rank < ranked.size(); ++rank) {
    const bool is_kept = std::ranges::find(kept, MoveOf(ranked[rank]), &Edge::move) != kept.end();
    const bool is_offered = !is_kept && rank >= widening.next_rank && room > 0;
    if (is_kept || is_offered) chosen.push_back(ranked[rank]);
    if (is_offered && --room == 0) widening.next_rank = rank + 1;
  }
  if (room > 0) widening.next_rank = Graph::Widening::kComplete;
  ++widening.count;
  if (chosen.empty()) return {};
  node = Store(chosen, leaf_value, widening);
  InheritValues(known, node.edges());
  return node;
}

Graph::Node Playouts::Store(std::span<const RankedMove> moves, PackedShares leaf_value,
                            Graph::Widening widening) {
  Graph::Node node = graph_.Insert(Key(), moves.size());
  node.stats().static_value =
      StaticValueOf(path_.position(), policy_.if_passing(), context_.weights.scale);
  node.leaf_value() = leaf_value;
  node.widening() = widening;
  MakeEdges(moves, context_.options.tunables, node.edges().data());
  return node;
}

std::vector<Move> Playouts::LineOf(Move move) {
  std::vector<Move> line;
  while (move) {
    line.push_back(move);
    path_.Push(move);
    if (quiescence_.Outcome() || path_.is_full()) break;
    const Graph::Node node = graph_.Find(Key());
    move = HasValue(node.edges()) ? MakePuct().Best(node.edges()).move : Move::None();
  }
  while (path_.ply() > 0) path_.Pop();
  return line;
}

}  // namespace quatro
