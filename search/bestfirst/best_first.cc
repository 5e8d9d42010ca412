#include "search/bestfirst/best_first.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

#include "search/bestfirst/playout.h"
#include "search/ordering/see.h"

namespace quatro {
namespace {

// The root, which unlike the nodes of the graph has an edge for every move.
class Root {
 public:
  Root(const Job& job, std::span<const Move> moves, Playouts& playouts)
      : job_(job),
        judge_(playouts.Judge()),
        key_(playouts.Key()),
        line_count_(std::min<size_t>(job.options.multi_pv, moves.size())),
        edges_(moves.size()) {
    std::vector<RankedMove> ranked(moves.size());
    playouts.self_interest().Rank(job.root(), moves, ranked, SelfInterest::kThorough);
    hope_ = judge_.HopeOf(playouts.self_interest().if_passing());
    MakeEdges(ranked, job.options.tunables, edges_.data());
    InheritValues(job.graph.Find(key_).edges, edges_);
  }

  int64_t playouts() const { return playouts_; }

  void PlayOut(Playouts& playouts) {
    std::unique_lock lock(lock_);
    Edge& edge = Select();
    edge.visits = std::min(edge.visits + 1, Edge::kMostVisits);
    const Edge followed = edge;
    lock.unlock();
    const std::optional<Shares> shares = playouts.Play(followed);
    lock.lock();
    if (shares) edge.shares = PackedShares(*shares);
  }

  // The edges of the lines to report, the best first.
  std::vector<Edge> Leaders() {
    std::vector<Edge> edges = Snapshot();
    for (size_t rank = 0; rank < line_count_; ++rank) {
      const auto best =
          edges.begin() + (&judge_.Best(std::span(edges).subspan(rank)) - edges.data());
      std::rotate(edges.begin() + rank, best, best + 1);
    }
    edges.resize(line_count_);
    return edges;
  }

  // How many of the playouts have gone to the best move, in percent.
  int Agreement() {
    std::vector<Edge> edges = Snapshot();
    int64_t visits = 1;
    for (const Edge& edge : edges) visits += edge.visits;
    return static_cast<int>(int64_t{100} * judge_.Best(edges).visits / visits);
  }

 private:
  std::vector<Edge> Snapshot() {
    const std::lock_guard lock(lock_);
    return edges_;
  }

  // The lines take turns. Each chooses among the moves that those before it have left.
  Edge& Select() {
    const int exploration = job_.options.tunables.root_exploration;
    const size_t rank = playouts_++ % line_count_;
    if (rank == 0) {
      unclaimed_.clear();
      if (line_count_ == 1) return judge_.Select(edges_, hope_, exploration);
      unclaimed_ = edges_;
    }
    const Move move = judge_.Select(unclaimed_, hope_, exploration).move;
    std::erase_if(unclaimed_, [&](const Edge& edge) { return edge.move == move; });
    return *std::ranges::find(edges_, move, &Edge::move);
  }

  const Job& job_;
  const EdgeJudge judge_;
  const uint64_t key_;
  const size_t line_count_;
  Hope hope_ = 0;
  SpinLock lock_;
  std::vector<Edge> edges_;
  std::vector<Edge> unclaimed_;
  std::atomic<int64_t> playouts_ = 0;
};

class BestFirst {
 public:
  explicit BestFirst(const Assignment& assignment)
      : assignment_(assignment),
        job_(assignment.job),
        playouts_(job_, *job_.workspaces.front(), assignment.meter),
        root_(job_, assignment.moves, playouts_) {}

  void Run() {
    const HelperThreads::Shift shift =
        job_.helpers.Start([this](int number, const std::atomic<bool>& dismissed) {
          NodeMeter meter(job_.budget, &dismissed);
          Playouts playouts(job_, *job_.workspaces[number], meter);
          while (!meter.stopped()) root_.PlayOut(playouts);
          meter.Book();
        });
    for (int depth = 1; depth <= assignment_.max_depth; ++depth) {
      const bool completed = Reach(depth);
      const Finding& best = Publish(completed ? depth : depth - 1);
      const bool is_settled =
          best.mate > 0 && job_.options.multi_pv == 1 && job_.budget.is_limited();
      const bool is_forced = assignment_.moves.size() == 1 && job_.budget.has_target();
      if (!completed || is_settled || is_forced || assignment_.meter.stopped()) break;
    }
  }

 private:
  // False if it is time to move before that.
  bool Reach(int depth) {
    const int64_t goal = int64_t{16} << std::min(depth, 50);
    for (int count = 1; root_.playouts() < goal; ++count) {
      root_.PlayOut(playouts_);
      if (assignment_.meter.stopped()) return false;
      // The less the playouts agree, the longer they go on.
      constexpr int kLeastPercent = 100;
      if (count % 32 == 0 && job_.budget.IsPastTarget(kLeastPercent) &&
          job_.budget.IsPastTarget(kLeastPercent + 3 * (100 - root_.Agreement()) / 2)) {
        return false;
      }
    }
    return true;
  }

  const Finding& Publish(int depth) {
    const Position& root = job_.root();
    std::vector<RootMove> lines;
    for (const Edge& edge : root_.Leaders()) {
      const Shares shares = edge.has_value() ? edge.shares.Unpack() : Glance(edge.move);
      lines.push_back({.line = playouts_.LineOf(edge.move),
                       .score = ScoreOfShare(root, shares[root.turn()], job_.weights.scale),
                       .shares = shares,
                       .depth = depth,
                       .selective_depth = playouts_.selective_depth()});
    }
    return assignment_.publisher.Publish(lines);
  }

  // For a move that there was no time to search.
  Shares Glance(Move move) const {
    const Position& root = job_.root();
    Strengths strengths = job_.workspaces.front()->Estimate(root);
    strengths[root.turn()] += See(root, move);
    return ToShares(root, strengths, job_.weights.scale);
  }

  const Assignment& assignment_;
  const Job& job_;
  Playouts playouts_;
  Root root_;
};

}  // namespace

void SearchBestFirst(const Assignment& assignment) { BestFirst(assignment).Run(); }

}  // namespace quatro
