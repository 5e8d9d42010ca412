#include "search/mcts/playout.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "engine/movegen.h"
#include "engine/zobrist.h"
#include "search/ordering/assists.h"
#include "search/ordering/policy.h"
#include "search/resignation.h"

namespace quatro {
namespace {

// A zombie's moves are equally likely, and are sampled in an order that the position decides.
std::span<RankedMove> Shuffled(const MoveList& moves, uint64_t key, std::span<RankedMove> room) {
  const std::span<RankedMove> ranked = room.first(moves.size());
  std::ranges::transform(moves, ranked.begin(), [](Move move) { return Ranked(move, 0); });
  std::ranges::sort(ranked, {}, [key](RankedMove move) { return Scramble(key + move); });
  return ranked;
}

}  // namespace

Playouts::Playouts(const SearchContext& context, Graph& graph, ThreadState& thread,
                   NodeMeter& meter)
    : context_(context),
      graph_(graph),
      thread_(thread),
      path_(thread.path),
      meter_(meter),
      quiescence_(context, thread, meter) {
  path_.Reset(context.game);
}

// Values fade with the quiet count, so positions that differ much in it are different nodes.
uint64_t Playouts::Key() const {
  return path_.key() ^ Scramble(path_.position().quiet_count() / 16);
}

std::optional<Shares> Playouts::Play(const Edge& edge, int count) {
  path_.Push(edge.move);
  selective_depth_ = std::max(selective_depth_, path_.ply());
  std::optional<Shares> shares = Arrive(edge, count);
  if (shares && path_.HasStoodBefore()) shares = WithRepetition(*shares);
  if (const std::optional<Shares> resigned = SharesByResigning(path_.position())) {
    const Seat mover = path_.position().turn();
    if (shares && (*resigned)[mover] > (*shares)[mover]) shares = resigned;
  }
  path_.Pop();
  return meter_.stopped() ? std::nullopt : shares;
}

// Going round again takes eight plies, so the third time is too far off for a leader to see. Among
// rivals who would share a draw equally, the repeater also pays a toll, or they would soon agree.
Shares Playouts::WithRepetition(const Shares& shares) const {
  const Position& position = path_.position();
  const Tunables& tuned = context_.options.tunables;
  Shares drawn = DrawnShares(position);
  if (position.side_count() > 2 && !position.rules().scores_points) {
    const Seat repeater = path_.parent().turn();
    const int toll = drawn[repeater] * tuned.repetition_toll_percent / 100;
    for (const Seat seat : position.alive()) drawn[seat] += toll / (position.side_count() - 1);
    drawn[repeater] -= toll * position.side_count() / (position.side_count() - 1);
  }
  return Blend(shares, drawn, tuned.repetition_percent);
}

std::optional<Shares> Playouts::Arrive(const Edge& edge, int count) {
  const uint64_t key = Key();
  graph_.Prefetch(key);
  if (const std::optional<Shares> outcome = quiescence_.Outcome()) {
    meter_.Count();
    return outcome;
  }
  if (path_.is_full()) return quiescence_.Quiesce();
  // A new edge is seldom a transposition, so its map is made while the node's bucket is fetched.
  if (!edge.has_value()) thread_.evaluator.Map(path_.position());
  if (Graph::Node node = graph_.Find(key)) {
    if (edge.has_value() || !node.edges().has_any_value())
      return Descend(std::move(node), key, count);
    meter_.Count();  // A transposition, whose value is there for the taking.
    return MakePuct().Value(node.edges(), node.leaf_value());
  }
  if (!edge.has_value()) return quiescence_.Quiesce();
  Graph::Node node = Expand(key, edge.shares);
  return node ? Descend(std::move(node), key, count) : DrawnShares(path_.position());
}

std::optional<Shares> Playouts::Descend(Graph::Node node, uint64_t key, int count) {
  const Tunables& tuned = context_.options.tunables;
  const Puct puct = MakePuct();
  Visit(node, puct, count);
  const int first_sight = node.leaf_value().of(path_.position().turn());
  const int exploration = puct.is_rival() ? tuned.rival_exploration : tuned.exploration;
  while (count > 0) {
    const int index = puct.Select({&node.edges(), 1}, first_sight, exploration);
    const int batch = BatchFor(node.edges().visits[index], count);
    count -= batch;
    // The visits count at once, like a virtual loss, which sends other threads elsewhere.
    node.edges().AddVisits(index, batch);
    const Edge followed = node.edges().Get(index);
    node = {};

    const std::optional<Shares> shares = Play(followed, batch);
    if (!shares) return std::nullopt;
    // Meanwhile the node may have been replaced, or widened.
    node = graph_.Find(key);
    if (!node || node.edges().moves[index] != followed.move) return shares;
    node.edges().SetShares(index, *shares);
    if (node.edges().visits[index] == 0) node.edges().AddVisits(index, 1);
  }
  return puct.Value(node.edges(), node.leaf_value());
}

void Playouts::Visit(const Graph::Node& node, const Puct& puct, int count) {
  const int earlier = node.progress().visits;
  const int assist_visits = context_.options.tunables.assist_visits;
  node.progress().visits = std::min(earlier + count, UINT16_MAX);
  if (earlier < assist_visits && earlier + count >= assist_visits) AddAssists(node);
  if (IsDueToWiden(node, puct, earlier)) Widen(node);
}

// No node in a stalemate of `4pc-teams`.
Graph::Node Playouts::Expand(uint64_t key, PackedShares leaf_value) {
  const Position& position = path_.position();
  const MoveList moves(position);
  meter_.Count();  // The policy takes about as long as an evaluation.
  if (moves.empty()) return {};
  std::array<RankedMove, EdgeBlock::kSize> room;
  const std::span<RankedMove> ranked = position.ZombieIsToMove()
                                           ? Shuffled(moves, key, room)
                                           : Policy(thread_, position).Rank(moves, room);
  std::array<Edge, EdgeBlock::kSize> edges;
  MakeEdges(ranked, context_.options.tunables.prior_temperature, edges);
  Graph::Node node = graph_.Insert(key);
  node.edges() = EdgeBlock::Of(std::span(edges).first(ranked.size()));
  node.leaf_value() = leaf_value;
  node.progress().widenings = 0;
  node.progress().next_rank =
      moves.size() > EdgeBlock::kSize ? EdgeBlock::kSize : Graph::Progress::kComplete;
  return node;
}

// Most nodes are visited too seldom to be worth the search for them.
void Playouts::AddAssists(const Graph::Node& node) {
  const Position& position = path_.position();
  const MoveList moves(position);
  const FewMoves assists = FindAssists(thread_.evaluator.Map(position), moves);
  if (assists.empty()) return;
  std::vector<RankedMove> ranked = RankAll(moves, assists);
  ranked.resize(std::min(moves.size(), EdgeBlock::kSize));
  ReplaceEdges(node, ranked);
}

// A move that the node has already keeps its value and its visits.
void Playouts::ReplaceEdges(const Graph::Node& node, std::span<const RankedMove> ranked) const {
  std::vector<Edge> edges(ranked.size());
  MakeEdges(ranked, context_.options.tunables.prior_temperature, edges);
  InheritValues(node.edges().ToVector(), edges);
  node.edges() = EdgeBlock::Of(edges);
}

std::vector<RankedMove> Playouts::RankAll(std::span<const Move> moves,
                                          std::span<const Move> assists) {
  std::vector<RankedMove> ranked(moves.size());
  Policy(thread_, path_.position()).Rank(moves, ranked);
  PromoteAssists(assists, ranked, context_.options.tunables);
  return ranked;
}

bool Playouts::IsDueToWiden(const Graph::Node& node, const Puct& puct, int earlier_visits) const {
  const Tunables& tuned = context_.options.tunables;
  const Graph::Progress progress = node.progress();
  if (progress.next_rank == Graph::Progress::kComplete) return false;
  if (progress.visits >= tuned.rerank_visits << progress.widenings) return true;
  // Few nodes are alarmed, and asking takes a while.
  return progress.visits / tuned.alarm_widening_visits >
             earlier_visits / tuned.alarm_widening_visits &&
         node.edges().has_value(EdgeBlock::kSize - 1) &&
         puct.IsAlarmed(node.edges(), node.leaf_value().of(path_.position().turn()));
}

// Progressive widening: a node's worst moves make room for the next in the ranking, so that a quiet
// defence is found in the end, however unlikely it looks. Moves that are yet to be tried stay.
void Playouts::Widen(const Graph::Node& node) {
  constexpr int kMostWidenings = 15;
  const Tunables& tuned = context_.options.tunables;
  const Position& position = path_.position();
  Graph::Progress& progress = node.progress();
  progress.widenings += progress.widenings < kMostWidenings ? 1 : 0;
  std::vector<Edge> kept = node.edges().ToVector();
  const auto worth = [&](const Edge& edge) {
    return edge.has_value() ? edge.shares.of(position.turn()) : kShareTotal;
  };
  if (std::ranges::count_if(kept, &Edge::has_value) <= 2 * tuned.widening_moves) return;

  const MoveList moves(position);
  const int added = std::min(tuned.widening_moves, moves.size() - progress.next_rank);
  std::vector<RankedMove> ranked =
      RankAll(moves, FindAssists(thread_.evaluator.Map(position), moves));
  ranked.resize(progress.next_rank + added);
  std::ranges::stable_sort(kept, std::greater<>(), worth);
  kept.resize(kept.size() - added);
  const auto is_dropped = [&](RankedMove move) {
    return std::ranges::find(kept, MoveOf(move), &Edge::move) == kept.end();
  };
  const auto offered = ranked.end() - added;
  ranked.erase(std::remove_if(ranked.begin(), offered, is_dropped), offered);
  ReplaceEdges(node, ranked);
  progress.next_rank += added;
  if (progress.next_rank == moves.size()) progress.next_rank = Graph::Progress::kComplete;
}

std::vector<Move> Playouts::LineOf(Move move) {
  std::vector<Move> line;
  while (move) {
    line.push_back(move);
    path_.Push(move);
    if (quiescence_.Outcome() || path_.is_full()) break;
    const Graph::Node node = graph_.Find(Key());
    if (!node || !node.edges().has_any_value()) break;
    std::vector<Edge> edges = node.edges().ToVector();
    move = MakePuct().Best(edges).move;
  }
  while (path_.ply() > 0) path_.Pop();
  return line;
}

}  // namespace quatro
