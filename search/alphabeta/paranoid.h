#pragma once

#include <array>
#include <optional>

#include "search/alphabeta/opponent_model.h"
#include "search/depthfirst/tree_search.h"
#include "search/ordering/assists.h"

namespace quatro {

// Alpha-beta, on the assumption that all enemies of the root's side play to lower its score. That
// is exact with two sides.
//
// A score is that of the root's side when one of its seats is to move, and the negative otherwise.
class Paranoid final : public TreeSearch {
 public:
  Paranoid(const Resources& resources, Algorithm algorithm);

  void SearchRoot(std::span<RootMove> moves, int depth) override;

 private:
  // What a node is asked.
  struct Query {
    Score alpha = 0;
    Score beta = 0;
    int depth = 0;  // Below 0, how far quiescence has gone.
    bool expects_cut = false;
    bool is_threatened = false;  // The last move was an assist, whatever the evaluation says.
  };

  // What the table says of a node.
  struct Transposition {
    Move move = Move::None();
    Score score = kNoScore;
    Score evaluation = kNoScore;
    Bound bound = kNoBound;
  };

  struct Node : Query {
    bool is_pv = false;
    bool in_danger = false;  // Out of turn or not, a king of this side must be saved now.
    bool may_capture = true;
    bool improving = false;  // The evaluation is better than a round ago.
    uint64_t key = 0;
    Transposition transposition;
    Score unfaded = kNoScore;  // The evaluation as the table keeps it, whatever the quiet count.
    Score evaluation = kNoScore;
    Score estimate = kNoScore;  // The evaluation, or the table's score where that says more.
    Score best = -kInfinity;
    Move best_move = Move::None();
  };

  // A move that is up for searching.
  struct Candidate {
    Move move;
    int number = 0;  // In the order of picking, from 1.
    bool is_noisy = false;
    bool is_check = false;
    bool loses_exchange = false;
    bool is_charged = false;  // It uses up a free choice of the enemies.
    int history = 0;
    int gain = 0;
    int shortfall = 0;  // As the move picker gives it.
  };

  class FailedMoves;

  // paranoid.cc: the steps.
  Score SearchRootWindow(std::span<RootMove> moves, Score alpha, Score beta, int depth);
  Score Search(const Query& query);
  Score SearchMoves(Node& node);
  FewMoves Assists(int depth);
  void SearchAssists(Node& node);
  Score SearchAssist(const Node& node, Move move);
  Score SearchCandidate(const Node& node, const Candidate& candidate);
  Score SearchChild(Move move, Query query, bool is_charged = false);
  Score Quiesce(const Query& query);
  bool UpdateBest(Node& node, Move move, Score score);
  void UpdateHistories(const Node& node, const FailedMoves& tried);

  // paranoid_node.cc: what is known of a node without searching it.
  std::optional<Score> Outcome() const;
  std::optional<Score> EnterNode(Node& node);
  std::optional<Score> ProbeTable(Node& node);
  void SetStaticEvaluation(Node& node);
  bool IsInDanger() const;
  Score NoMovesScore() const;
  Score Fade(Score evaluation) const;
  void StoreInTable(const Node& node, Bound bound);
  bool IsNarrowed() const;
  AllowedMoves FindAllowedMoves(std::span<RankedMove> room);
  StaticEvaluation Evaluate();
  void LearnGain();
  void LearnCorrection(const Node& node);

  // paranoid_selectivity.cc: pruning and reductions.
  std::optional<Score> LazyEvaluationCutoff(const Node& node);
  std::optional<Score> PruneBeforeMoves(const Node& node) const;
  bool PrunesQuietMoves(const Node& node, const Candidate& candidate) const;
  void SoftenFailHigh(Node& node) const;
  int Reduction(const Node& node, const Candidate& candidate) const;

  uint64_t Key() const { return path().key() ^ (salt_ + free_choices_[path().ply()]); }
  bool RootSideMoves() const { return !position().AreEnemies(position().turn(), root_); }
  Score ForMover(Score root_score) const { return RootSideMoves() ? root_score : -root_score; }

  EvaluationCache& evaluation_cache_;
  const Seat root_;
  const OpponentModel opponents_;
  const bool uses_policy_;  // In an ending, what a move gains is known better than it is guessed.
  // Under a tablebase's guidance the evaluation is a distance to checkmate. It needs no correction,
  // and one move can undo any lead in it, so no node is cut off by it alone.
  const bool is_guided_;
  // A value depends on whose search it is and how it is made, so the table's keys do too.
  const uint64_t salt_;
  std::array<int, kMaxPly> free_choices_{};  // Those that the enemies have left, by ply.
  std::array<Score, kMaxPly> evaluations_{};
};

}  // namespace quatro
