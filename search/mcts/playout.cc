#include "search/mcts/playout.h"

#include <algorithm>
#include <array>
#include <bit>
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
  Graph::Node node = Expand(Policy::kCached, edge.shares);
  return node ? Descend(std::move(node)) : DrawnShares(path_.position());
}

std::optional<Shares> Playouts::Descend(Graph::Node node) {
  const Tunables& tuned = context_.options.tunables;
  const Puct puct = MakePuct();
  Graph::Stats& stats = node.stats();
  stats.visits += stats.visits < UINT16_MAX ? 1 : 0;
  // A node that matters has its moves ranked for itself, and not as they were elsewhere.
  if (stats.visits == tuned.rerank_visits ||
      (stats.visits == tuned.alarm_visits && puct.IsAlarmed(node.edges(), stats.static_value))) {
    const PackedShares leaf_value = node.leaf_value();
    node.Unlock();
    node = Expand(Policy::kFresh, leaf_value);
    if (!node) return std::nullopt;
  }
  Edge& chosen = puct.Select(node.edges(), node.stats().static_value,
                             puct.is_rival() ? tuned.rival_exploration : tuned.exploration);
  // The visit counts at once, like a virtual loss, which sends other threads elsewhere.
  chosen.visits = std::min(chosen.visits + 1, Edge::kMostVisits);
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
Graph::Node Playouts::Expand(Policy::Precision precision, PackedShares leaf_value) {
  const MoveList moves(path_.position());
  if (moves.empty()) {
    meter_.Count();
    return {};
  }
  std::array<RankedMove, Graph::kMostEdges> best;
  const std::span<RankedMove> ranked = policy_.Rank(path_.position(), moves, best, precision);
  if (meter_.stopped()) return {};

  std::array<Edge, Graph::kMostEdges> storage;
  const std::span<Edge> edges = std::span(storage).first(ranked.size());
  MakeEdges(ranked, context_.options.tunables, edges.data());
  if (const Graph::Node old = graph_.Find(Key()); old && HasValue(old.edges())) {
    // The move that has proved best stays, whatever its rank.
    const Edge& proven = MakePuct().Best(old.edges());
    if (std::ranges::find(edges, proven.move, &Edge::move) == edges.end()) edges.back() = proven;
    InheritValues(old.edges(), edges);
  }
  Graph::Node node = graph_.Insert(Key(), edges.size());
  node.stats().static_value = MakePuct().StaticValueOf(policy_.if_passing());
  node.leaf_value() = leaf_value;
  std::ranges::copy(edges, node.edges().begin());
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
