#include "search/ordering/self_interest.h"

#include <algorithm>
#include <array>

#include "eval/worth.h"
#include "search/ordering/checks.h"
#include "search/ordering/threats.h"

namespace quatro {

// The gains of one position's moves.
class SelfInterest::Ranking {
 public:
  Ranking(const SelfInterest& owner, const Position& position, Care care)
      : owner_(owner),
        tuned_(owner.tunables_),
        position_(position),
        checks_(position),
        care_(care),
        enemy_in_check_(!(position.in_check() - position.SideOf(position.turn())).empty()),
        if_passing_(ScoreIfPassing()),
        threats_(owner.workspace_.evaluator.Map(next_), position.turn()) {
    // The evaluation counts only a part of a hanging man, so saving him gains more than it shows.
    for (const Square square : SquareList(position.men(position.turn()) & threats_.attacked())) {
      const int loss = threats_.Standing(position.at(square), square);
      rescues_[square.index()] = static_cast<int16_t>(loss * tuned_.rescue_percent / 100);
    }
  }

  Score if_passing() const { return if_passing_; }

  // May give any value up to `bar` for a move that does not beat it.
  int Gain(Move move, int bar) {
    const bool is_check = checks_.IsCheck(move);
    const int rescue = rescues_[move.from().index()];
    // These can put a player out, or win a man, in one position and not in the next.
    const bool is_special = position_.at(move.to()) || move.is_promotion() ||
                            ((is_check || enemy_in_check_) && Eliminates(move));
    if (is_special) return SpecialGain(move, is_check) + rescue;

    GainCache& cache = owner_.workspace_.gains;
    const GainCache::Key key = GainCache::KeyOf(position_, move, rescue > 0, is_check);
    std::optional<int> gain = care_ == kQuick ? cache.Find(key) : std::nullopt;
    if (gain && *gain + rescue <= bar) return bar;
    if (const int loss = threats_.Exchange(position_, move); loss < 0) {
      return loss + rescue - kBlunderMargin;
    }
    if (!gain) {
      if (!owner_.meter_.Count()) return rescue;
      gain = Evaluated(move);
      if (next_.alive() == position_.alive()) cache.Store(key, *gain);
    }
    return *gain + rescue;
  }

 private:
  // A move that gives a man away goes after the quiet ones, however little he is worth.
  static constexpr int kBlunderMargin = 50;

  Score ScoreIfPassing() {
    next_ = position_;
    next_.Pass();
    owner_.meter_.Count();
    return ScoreOfNext();
  }

  bool Eliminates(Move move) {
    next_.Follow(position_, move);
    return next_.alive() != position_.alive();
  }

  int SpecialGain(Move move, bool is_check) {
    const int exchange = threats_.Exchange(position_, move);
    const bool is_hopeless = exchange < -tuned_.hopeless_loss && !is_check && !enemy_in_check_;
    const bool is_slight = move.is_promotion() && !IsNoisy(position_, move) && !is_check;
    if (is_slight && !Eliminates(move)) return std::min(exchange, 0) - kBlunderMargin;
    if (is_hopeless || !owner_.meter_.Count()) return exchange - kBlunderMargin;
    const int gain = Evaluated(move);
    if (next_.alive() != position_.alive()) return gain;
    // Among rivals a taker has only a part of what his victim loses. Players take all the same.
    const int greed = std::max(exchange, 0) * tuned_.greed_percent / 100;
    return gain + greed -
           (ImmediateGain(position_, move) - exchange) * tuned_.recapture_percent / 100;
  }

  int Evaluated(Move move) {
    next_.Follow(position_, move);
    return next_.is_won() ? kMaxEstimate : ScoreOfNext() - if_passing_;
  }

  Score ScoreOfNext() const {
    return ToScore(next_, owner_.workspace_.Estimate(next_), owner_.scale_, position_);
  }

  const SelfInterest& owner_;
  const Tunables& tuned_;
  const Position& position_;
  const CheckSquares checks_;
  const Care care_;
  const bool enemy_in_check_;
  Position next_;
  const Score if_passing_;
  const Threats threats_;
  std::array<int16_t, Square::kCount> rescues_{};  // By the square of a man who stands to be taken.
};

std::span<RankedMove> SelfInterest::Rank(const Position& position, std::span<const Move> moves,
                                         std::span<RankedMove> best, Care care) {
  if (moves.empty()) return {};
  Ranking ranking(*this, position, care);
  if_passing_ = ranking.if_passing();
  size_t count = 0;
  for (const Move move : moves) {
    const bool is_full = count == best.size();
    const int bar = is_full ? RankOf(best.back()) : INT16_MIN;
    const int gain = ranking.Gain(move, bar);
    if (is_full && gain <= bar) continue;
    size_t place = is_full ? count - 1 : count++;
    for (; place > 0 && RankOf(best[place - 1]) < gain; --place) best[place] = best[place - 1];
    best[place] = Ranked(move, gain);
  }
  return best.first(count);
}

}  // namespace quatro
