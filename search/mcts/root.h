#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "search/mcts/playout.h"
#include "search/report.h"

namespace quatro {

// The root of an MCTS search, which all threads share. Unlike a node of the graph it has an edge
// for every move, and its choice is swayed by the `Aggression` option and by exploration.
class Root {
 public:
  Root(const SearchContext& context, Graph& graph, std::span<const Move> moves, Playouts& playouts);

  int64_t playouts() const { return playouts_; }
  // One playout, or a batch.
  void PlayOut(Playouts& playouts);

  // The edges of the lines to report, the best first, with their true shares.
  std::vector<Edge> Leaders();
  // How many of the playouts have gone to the best move, in percent.
  int Agreement();
  // Of the moves that have any, the most visited first.
  std::vector<MoveVisits> Visits();

 private:
  // What is known of an edge, beside what selection needs.
  struct Record {
    int bonus = 0;        // From `Aggression` and the temperature.
    PackedShares shares;  // As the last playout left them.
    int64_t mean = 0;     // Of the mover's share over the playouts, in fixed point.
  };

  EdgeBlock& BlockOf(size_t index) { return blocks_[index / EdgeBlock::kSize]; }
  static int PlaceOf(size_t index) { return static_cast<int>(index % EdgeBlock::kSize); }
  Edge EdgeAt(size_t index) { return BlockOf(index).Get(PlaceOf(index)); }

  size_t Select();
  void Update(size_t index, const Shares& shares, int batch);
  int OptimisticShare(const Record& record) const;
  Shares WithBonus(const Shares& shares, int own, int bonus) const;
  std::vector<Edge> EdgesToChooseFrom();

  const SearchContext& context_;
  const Puct puct_;
  const size_t line_count_;
  int first_sight_ = 0;
  SpinLock lock_;
  std::vector<EdgeBlock> blocks_;  // With the shares that selection goes by.
  std::vector<Record> records_;
  std::vector<EdgeBlock> unclaimed_;
  size_t turns_ = 0;  // That the lines have taken.
  std::atomic<int64_t> playouts_ = 0;
};

}  // namespace quatro
