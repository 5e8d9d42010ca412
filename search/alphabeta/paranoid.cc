// The steps of the paranoid search.
#include "search/alphabeta/paranoid.h"

#include <algorithm>
#include <cassert>
#include <functional>

#include "engine/zobrist.h"
#include "eval/worth.h"

namespace quatro {

namespace {

int GuideCode(const Tablebase* guide) { return guide != nullptr ? 1 + guide->material().first : 0; }

}  // namespace

// The first few moves that failed at a node, to be marked down if a later one succeeds.
class Paranoid::FailedMoves {
 public:
  void Add(Move move) {
    if (count_ < moves_.size()) moves_[count_++] = move;
  }
  std::span<const Move> moves() const { return std::span(moves_).first(count_); }

 private:
  std::array<Move, 32> moves_;
  size_t count_ = 0;
};

Paranoid::Paranoid(const Resources& resources, Algorithm algorithm)
    : TreeSearch(resources),
      evaluation_cache_(resources.tables.evaluations),
      root_(position().turn()),
      opponents_(OpponentModel::Of(algorithm, tunables())),
      uses_policy_(position().pieces().size() >= tunables().policy_least_pieces),
      is_guided_(thread().evaluator.guide() != nullptr),
      salt_(Scramble(GuideCode(thread().evaluator.guide()) << 12 |
                     static_cast<int>(algorithm) << 8 | position().side_count() << 4 |
                     *position().SideOf(root_))) {
  evaluations_.fill(kNoScore);
}

// Aspiration windows: starts narrow around the last score, and widens until the score falls inside.
void Paranoid::SearchRoot(std::span<RootMove> moves, int depth) {
  constexpr int kLeastAspirationDepth = 4;
  // The moves that were hardest to refute are the likeliest to come out best.
  std::ranges::stable_sort(moves.subspan(1), std::greater<>(), &RootMove::effort);
  const Score guess = moves.front().score;
  const bool aspires = selective() && depth >= kLeastAspirationDepth && !IsDecided(guess);
  int margin = aspires ? tunables().aspiration_window : 2 * kInfinity;
  Score alpha = guess - margin;
  Score beta = guess + margin;
  while (true) {
    alpha = std::max(alpha, -kInfinity);
    beta = std::min(beta, kInfinity);
    const Score score = SearchRootWindow(moves, alpha, beta, depth);
    if (meter().stopped() || (score > alpha && score < beta)) return;
    margin *= 2;
    if (score <= alpha) {
      alpha = score - margin;
    } else {
      beta = score + margin;
    }
  }
}

Score Paranoid::SearchRootWindow(std::span<RootMove> moves, Score alpha, Score beta, int depth) {
  Node node = {{alpha, beta, depth}};
  node.is_pv = node.improving = true;
  evaluations_[0] = Evaluate().evaluation;
  const CheckSquares checks(position());
  const FewMoves assists = Assists(depth);
  for (size_t index = 0; index < moves.size() && node.best < beta; ++index) {
    const Move move = moves[index].move();
    const Candidate candidate = {move, static_cast<int>(index) + 1, IsNoisy(position(), move),
                                 checks.IsCheck(move)};
    const int64_t nodes_before = meter().nodes();
    Score score = SearchCandidate(node, candidate);
    if (score <= node.alpha && std::ranges::count(assists, move) > 0) {
      score = SearchAssist(node, move);
    }
    if (meter().stopped()) break;
    // At the first ply all take about one node, but their scores tell them apart.
    moves[index].effort =
        depth == 1 ? score : moves[index].effort / 2 + 16 * (meter().nodes() - nodes_before);
    if (!UpdateBest(node, move, score)) continue;
    // A move that fails high has no line. If it was the best already, it keeps the last whole one.
    if (score >= beta && index == 0) continue;
    Promote(moves, index, score, depth);
    moves.front().is_lower_bound = score >= beta;
  }
  return node.best;
}

Score Paranoid::Search(const Query& query) {
  assert(query.alpha < query.beta);
  if (query.depth <= 0) return Quiesce(query);
  Node node = {query};
  if (const std::optional<Score> known = EnterNode(node)) return *known;
  if (const std::optional<Score> cut = PruneBeforeMoves(node)) return *cut;
  return SearchMoves(node);
}

Score Paranoid::SearchMoves(Node& node) {
  MovePicker picker = Moves(node.transposition.move);
  if (!picker.has_legal_move()) return NoMovesScore();
  if (uses_policy_) picker.UsePolicy();
  const History::View quiet_history(history(), path());
  std::array<RankedMove, OpponentModel::kMostPolicyMoves> room;
  const AllowedMoves allowed = FindAllowedMoves(room);
  FailedMoves tried;
  for (int number = 0; node.best < node.beta;) {
    // Asked before the quiet moves are ranked, since that takes a while.
    if (PrunesQuietMoves(node, {.number = number + 1})) picker.SkipQuietMoves();
    const Move move = picker.Next();
    if (!move) break;
    if (!allowed.Allows(move)) continue;
    Candidate candidate = {move,
                           ++number,
                           IsNoisy(position(), move),
                           picker.IsCheck(move),
                           picker.stage() == MovePicker::kBadNoisy,
                           allowed.Charges(move)};
    if (!candidate.is_noisy) {
      candidate.history = quiet_history.Of(move);
      candidate.gain = quiet_history.Gain(move);
      candidate.shortfall = picker.shortfall();
    }
    if (PrunesQuietMoves(node, candidate)) {
      picker.SkipQuietMoves();
      continue;
    }

    const Score score = SearchCandidate(node, candidate);
    if (meter().stopped()) return 0;
    if (!UpdateBest(node, move, score)) tried.Add(move);
  }
  if (node.best < node.beta) SearchAssists(node);
  if (meter().stopped()) return 0;
  if (node.best >= node.beta) UpdateHistories(node, tried);
  LearnCorrection(node);
  SoftenFailHigh(node);
  StoreInTable(node, node.best >= node.beta ? kLowerBound : node.best_move ? kExact : kUpperBound);
  return node.best;
}

// In teams, and only where they are worth the time.
FewMoves Paranoid::Assists(int depth) {
  if (!selective() || !HasTeams(position().variant()) || depth < tunables().assist_depth) return {};
  FewMoves assists = FindAssists(thread().evaluator.Map(position()), MoveList(position()));
  assists.resize(std::min<size_t>(assists.size(), tunables().assist_moves));
  return assists;
}

void Paranoid::SearchAssists(Node& node) {
  for (const Move move : Assists(node.depth)) {
    const Score score = SearchAssist(node, move);
    if (meter().stopped()) return;
    if (score > node.alpha) UpdateBest(node, move, score);
    if (node.best >= node.beta) return;
  }
}

// An assist has been pruned, or cut off by the evaluation a ply later. So it is tried again, at
// first just deeply enough to show the checkmate.
Score Paranoid::SearchAssist(const Node& node, Move move) {
  constexpr int kPliesToMate = 2;
  const auto search = [&](Score beta, int depth) {
    return SearchChild(move,
                       {.alpha = node.alpha, .beta = beta, .depth = depth, .is_threatened = true});
  };
  const Score score = search(node.alpha + 1, kPliesToMate);
  return score > node.alpha ? search(node.beta, std::max(node.depth - 1, kPliesToMate)) : score;
}

// Principal variation search: after the first move, only ask whether a move is better, and at a
// reduced depth first. The few that are get the full search.
Score Paranoid::SearchCandidate(const Node& node, const Candidate& candidate) {
  const int depth = node.depth - 1;
  const auto search = [&](Score beta, int child_depth, bool expects_cut) {
    return SearchChild(candidate.move, {node.alpha, beta, child_depth, expects_cut},
                       candidate.is_charged);
  };
  if (candidate.number == 1) return search(node.beta, depth, node.expects_cut);

  const int reduced = std::clamp(depth - Reduction(node, candidate), std::min(depth, 1), depth);
  Score score = search(node.alpha + 1, reduced, reduced == depth && node.expects_cut);
  if (score > node.alpha && reduced < depth)
    score = search(node.alpha + 1, depth, node.expects_cut);
  if (score > node.alpha && score < node.beta) score = search(node.beta, depth, false);
  return score;
}

// The query and the answer are from the mover's view. They flip only when the side to move does:
// enemies move back to back in all versus all, and so do partners after an elimination.
Score Paranoid::SearchChild(Move move, Query query, bool is_charged) {
  const bool root_side_moved = RootSideMoves();
  const int ply = path().ply();
  free_choices_[ply + 1] =
      root_side_moved ? opponents_.free_choices : free_choices_[ply] - (is_charged ? 1 : 0);
  path().Push(move);
  if (query.depth > 0) table().Prefetch(Key());

  Score score = 0;
  if (RootSideMoves() == root_side_moved) {
    score = Search(query);
  } else {
    const bool is_pv = query.beta - query.alpha > 1;
    score = -Search({-query.beta, -query.alpha, query.depth, !is_pv && !query.expects_cut,
                     query.is_threatened});
  }
  path().Pop();
  return score;
}

// Quiescence search: plays out the captures, in turn order. A player may stand pat unless its king
// is in danger; the evaluation allows for the captures of those who move later.
Score Paranoid::Quiesce(const Query& query) {
  // The further it goes, the fewer moves it tries, so that a crowded board cannot make it explode.
  constexpr std::array kWidths = {3, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  Node node = {{query.alpha, query.beta}};
  if (const std::optional<Score> known = EnterNode(node)) return *known;
  if (-query.depth >= std::ssize(kWidths)) return node.evaluation;
  if (!node.in_danger) {
    node.best = node.evaluation;
    if (node.best >= node.beta || !node.may_capture) return node.best;
    node.alpha = std::max(node.alpha, node.best);
  }

  MovePicker picker = Moves(Move::None());
  if (!picker.has_legal_move()) return NoMovesScore();
  for (int tried = 0;
       node.best < node.beta && (tried < kWidths[-query.depth] || IsLoss(node.best));) {
    if (!IsLoss(node.best)) picker.KeepToGoodNoisy();
    const Move move = picker.Next();
    if (!move) break;
    // Delta pruning.
    const Score futility_value =
        node.evaluation + RoughWorth(position().at(move.to())) + tunables().quiescence_margin;
    if (!node.in_danger && futility_value <= node.alpha && !move.is_promotion() &&
        !picker.IsCheck(move)) {
      node.best = std::max(node.best, futility_value);
      continue;
    }
    const Score score = SearchChild(move, {node.alpha, node.beta, query.depth - 1});
    ++tried;
    if (meter().stopped()) return 0;
    UpdateBest(node, move, score);
  }
  return node.best;
}

// Takes a move's score into account. True if the move is the new best.
bool Paranoid::UpdateBest(Node& node, Move move, Score score) {
  node.best = std::max(node.best, score);
  if (score <= node.alpha) return false;
  node.alpha = score;
  node.best_move = move;
  if (node.is_pv) lines().Extend(path().ply(), move);
  return true;
}

void Paranoid::UpdateHistories(const Node& node, const FailedMoves& tried) {
  const History::View quiet_history(history(), path());
  const int bonus = std::min(tunables().history_bonus * node.depth, History::kLimit / 3);
  const bool quiet_won = !IsNoisy(position(), node.best_move);
  const auto reward = [&](Move move, int amount) {
    if (IsNoisy(position(), move)) {
      history().RewardCapture(position(), move, amount);
    } else if (quiet_won) {
      quiet_history.Reward(move, amount);
    }
  };
  if (quiet_won) history().killer(path().ply()) = node.best_move;
  reward(node.best_move, bonus);
  for (const Move move : tried.moves()) reward(move, -bonus);
}

}  // namespace quatro
