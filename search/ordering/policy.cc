#include "search/ordering/policy.h"

#include <algorithm>
#include <cstdlib>

#include "eval/worth.h"
#include "search/ordering/checks.h"
#include "search/ordering/contacts.h"
#include "search/ordering/threats.h"

namespace quatro {
namespace {

// The amounts, of the evaluation or of rough worth, that earn half of a trait's odds.
constexpr int kHalfQuietGain = 100;
constexpr int kHalfNoisyGain = 600;
constexpr int kHalfWinnings = 500;
constexpr int kHalfStake = 300;

// The odds of the rare moves.
constexpr int kOddsOfSlightPromotion = -115;
constexpr int kOddsOfKnockout = 295;
constexpr int kOddsOfWin = 3000;

// Nears `most` as the amount grows: a player takes a rook nearly as surely as a queen. A quotient
// of floats is rounded exactly, so it is the same on every machine.
int Saturated(int amount, int half, int most) {
  return static_cast<int>(static_cast<float>(amount * most) /
                          static_cast<float>(half + std::abs(amount)));
}

}  // namespace

// The odds of one position's moves.
class Policy::Ranking {
 public:
  Ranking(const Policy& owner, const Position& position, Precision precision)
      : owner_(owner),
        tuned_(owner.tunables_),
        position_(position),
        checks_(position),
        precision_(precision),
        enemy_in_check_(!(position.in_check() - position.SideOf(position.turn())).empty()),
        if_passing_(ScoreIfPassing()),
        threats_(owner.thread_.evaluator.Map(next_), position.turn()),
        contacts_(owner.thread_.evaluator.Map(next_), position.turn()) {
    int worst = 1;
    for (const Square square : SquareList(position.pieces(position.turn()) & threats_.attacked())) {
      const int loss = threats_.LossIfStaying(position.at(square), square);
      if (loss > 0) threatened_ |= Bitboard::Of(square);
      if (loss > worst) most_threatened_ = {};
      if (loss >= worst) most_threatened_ |= Bitboard::Of(square);
      worst = std::max(worst, loss);
    }
  }

  Score if_passing() const { return if_passing_; }

  // May give any value up to `bar` for a move that does not beat it.
  int Odds(Move move, int bar) {
    const bool is_check = checks_.IsCheck(move);
    // Any move can stalemate, but that is too rare to look for at every node.
    const bool may_eliminate = precision_ == kFresh || enemy_in_check_ || checks_.MayCheck(move);
    if (may_eliminate && Eliminates(move)) {
      return next_.is_won() ? kOddsOfWin : kOddsOfKnockout + OddsOfNoisyGain(move);
    }
    const int rescue = most_threatened_.contains(move.from()) ? tuned_.odds_of_rescue : 0;
    const bool is_quiet = !position_.at(move.to()) && !move.is_promotion();
    return rescue +
           (is_quiet ? QuietOdds(move, is_check, bar - rescue) : NoisyOdds(move, is_check));
  }

 private:
  int QuietOdds(Move move, bool is_check, int bar) {
    GainCache& cache = owner_.thread_.gains;
    const GainCache::Key key =
        GainCache::KeyOf(position_, move, threatened_.contains(move.from()), is_check);
    std::optional<int> of_gain = precision_ == kCached ? cache.Find(key) : std::nullopt;
    const int of_offer = threats_.attacked().contains(move.to()) ? tuned_.odds_of_offer : 0;
    if (of_gain && !is_check && !contacts_.any_hanging() &&
        *of_gain + of_offer + tuned_.odds_of_threat <= bar) {
      return bar;
    }
    if (const int exchange = threats_.Exchange(position_, move); exchange < 0) {
      return OddsOfRisk(exchange, is_check);
    }
    if (!of_gain && owner_.meter_.Count()) {
      of_gain = Saturated(Gain(move), kHalfQuietGain, tuned_.odds_of_quiet_gain);
      // A move can stalemate a player in one position and not in the next.
      if (next_.alive() == position_.alive()) cache.Store(key, *of_gain);
    }
    return of_gain.value_or(0) + of_offer + OddsOfSafeArrival(move, is_check);
  }

  int NoisyOdds(Move move, bool is_check) {
    const int exchange = threats_.Exchange(position_, move);
    const int odds = exchange < ImmediateGain(position_, move) ? OddsOfRisk(exchange, is_check)
                                                               : OddsOfSafeArrival(move, is_check);
    if (!IsNoisy(position_, move)) return odds + kOddsOfSlightPromotion;
    const bool is_hopeless = exchange < -tuned_.hopeless_loss && !is_check && !enemy_in_check_;
    // Among rivals a taker gains only a part of what its victim loses. Players take all the same.
    return odds + tuned_.odds_of_capture + (is_hopeless ? 0 : OddsOfNoisyGain(move)) +
           Saturated(std::max(exchange, 0), kHalfWinnings, tuned_.odds_of_winnings);
  }

  // For a piece that will be taken where it arrives.
  int OddsOfRisk(int exchange, bool is_check) const {
    return Saturated(std::min(exchange, 0), kHalfStake, tuned_.odds_of_loss) +
           (is_check ? tuned_.odds_of_sacrificial_check : 0);
  }

  // A cached gain knows nothing of the pieces that stand about just now.
  int OddsOfSafeArrival(Move move, bool is_check) const {
    const auto [threatened, guarded] = contacts_.After(position_, move);
    return Saturated(threatened, kHalfStake, tuned_.odds_of_threat) +
           Saturated(guarded, kHalfStake, tuned_.odds_of_guard) +
           (is_check ? tuned_.odds_of_safe_check : 0);
  }

  int OddsOfNoisyGain(Move move) {
    if (!owner_.meter_.Count()) return 0;
    return Saturated(Gain(move), kHalfNoisyGain, tuned_.odds_of_noisy_gain);
  }

  Score ScoreIfPassing() {
    next_ = position_;
    next_.Pass();
    owner_.meter_.Count();
    return ScoreOfNext();
  }

  bool Eliminates(Move move) {
    next_.MakeMove(position_, move);
    return next_.alive() != position_.alive();
  }

  int Gain(Move move) {
    next_.MakeMove(position_, move);
    return next_.is_won() ? kMaxEstimate : ScoreOfNext() - if_passing_;
  }

  Score ScoreOfNext() const {
    return ToScore(next_, owner_.thread_.evaluator.Evaluate(next_), owner_.scale_, position_);
  }

  const Policy& owner_;
  const Tunables& tuned_;
  const Position& position_;
  const CheckSquares checks_;
  const Precision precision_;
  const bool enemy_in_check_;
  Position next_;
  const Score if_passing_;
  const Threats threats_;
  const Contacts contacts_;
  Bitboard threatened_;  // The mover's pieces that stand to be taken.
  Bitboard most_threatened_;
};

std::span<RankedMove> Policy::Rank(const Position& position, std::span<const Move> moves,
                                   std::span<RankedMove> best, Precision precision) {
  if (moves.empty()) return {};
  Ranking ranking(*this, position, precision);
  if_passing_ = ranking.if_passing();
  size_t count = 0;
  for (const Move move : moves) {
    const bool is_full = count == best.size();
    const int bar = is_full ? RankOf(best.back()) : INT16_MIN;
    const int odds = ranking.Odds(move, bar);
    if (is_full && odds <= bar) continue;
    size_t place = is_full ? count - 1 : count++;
    for (; place > 0 && RankOf(best[place - 1]) < odds; --place) best[place] = best[place - 1];
    best[place] = Ranked(move, odds);
  }
  return best.first(count);
}

}  // namespace quatro
