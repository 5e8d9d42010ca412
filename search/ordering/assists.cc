#include "search/ordering/assists.h"

#include <algorithm>
#include <array>
#include <functional>

#include "engine/movegen.h"
#include "search/ordering/checks.h"

namespace quatro {
namespace {

// A move seldom takes away more replies to a check than this.
constexpr int kFewReplies = 2;

void PassTo(Position& position, Seat seat) {
  while (position.turn() != seat) position.Pass();
}

// A player who moves after the assist, and before its victims.
struct Finisher {
  Seat seat = 0;
  SeatSet victims;
  FewMoves near_mates;  // Its checks that leave few replies.
};

class AssistFinder {
 public:
  explicit AssistFinder(const AttackMap& map)
      : map_(map),
        position_(map.position()),
        enemies_(position_.alive() - position_.SideOf(position_.turn())),
        checks_(position_) {
    Position passed = position_;
    SeatSet later = enemies_;
    for (passed.Pass(); passed.turn() != position_.turn(); passed.Pass()) {
      later.erase(passed.turn());
      const SeatSet victims = later - position_.SideOf(passed.turn());
      if (victims.empty()) continue;
      Finisher& finisher = finishers_[finisher_count_++];
      finisher.seat = passed.turn();
      finisher.victims = victims;
      FindNearMates(passed, finisher);
    }
  }

  bool IsAssist(Move move) const {
    if (!MayMatter(move)) return false;
    Position next;
    next.MakeMove(position_, move);
    if (IsOut(next, enemies_)) return true;
    if (next.alive() != position_.alive()) return false;  // It has stalemated a partner.
    return std::ranges::any_of(std::span(finishers_).first(finisher_count_),
                               [&](const Finisher& finisher) {
                                 PassTo(next, finisher.seat);
                                 return CanFinish(next, finisher);
                               });
  }

 private:
  // A victim whom the finisher can mate already needs no assist.
  void FindNearMates(const Position& passed, Finisher& finisher) {
    const CheckSquares checks(passed);
    const Bitboard squares = checks.Within(map_.coverage(finisher.seat));
    Position next;
    for (const Move move : MoveList(passed)) {
      if (!squares.contains(move.to()) || !checks.IsCheck(move)) continue;
      const Bitboard attacks = AttacksAfter(move);
      for (const Seat victim : finisher.victims) {
        if (!attacks.contains(passed.king(victim))) continue;
        if ((map_.flights(victim) - attacks).size() > kFewReplies) continue;
        next.MakeMove(passed, move);
        if (IsOut(next, SeatSet::Of(victim))) {
          finisher.victims.erase(victim);
          continue;
        }
        PassTo(next, victim);
        const MoveList replies(next);
        if (replies.empty() || replies.size() > kFewReplies) continue;
        finisher.near_mates.push_back(move);
        MarkWaysToPrevent(replies[0]);
      }
    }
  }

  // A king's step is prevented by attacking its square. Another piece is pinned, taken or cut off.
  void MarkWaysToPrevent(Move reply) {
    const bool is_step = position_.at(reply.from()).is_royal();
    to_attack_ |= Bitboard::Of(is_step ? reply.to() : reply.from());
    to_occupy_ |= Bitboard::Of(reply.from());
    if (const Relation relation = Relate(reply.from(), reply.to()); relation.in_line()) {
      to_occupy_ |= Between(reply.from(), reply.to(), relation.axis());
    }
  }

  Bitboard AttacksAfter(Move move) const {
    return AttacksOf(position_.at(move.from()), move.to(),
                     map_.blockers() - Bitboard::Of(move.from()));
  }

  bool MayMatter(Move move) const {
    return checks_.MayCheck(move) || to_occupy_.contains(move.to()) ||
           !(position_.in_check() & enemies_).empty() ||
           (!to_attack_.empty() && AttacksAfter(move).Intersects(to_attack_));
  }

  bool CanFinish(const Position& next, const Finisher& finisher) const {
    if (finisher.victims.empty()) return false;
    const SeatSet checked = next.in_check() & finisher.victims;
    const auto finishes = [&](Move move) { return Eliminates(next, move, finisher.victims); };
    if (checked.empty()) {
      if (finisher.near_mates.empty()) return false;
      const MoveList moves(next);
      return std::ranges::any_of(finisher.near_mates,
                                 [&](Move move) { return moves.contains(move) && finishes(move); });
    }
    // The king is in check already, so a second check, a capture or a lost flight may be enough.
    const CheckSquares checks(next);
    Bitboard flights;
    for (const Seat victim : checked) flights |= map_.zone(victim) - next.pieces(victim);
    return std::ranges::any_of(MoveList(next), [&](Move move) {
      return (checks.IsCheck(move) || next.at(move.to()) ||
              AttacksOf(next.at(move.from()), move.to(), next.blockers()).Intersects(flights)) &&
             finishes(move);
    });
  }

  const AttackMap& map_;
  const Position& position_;
  const SeatSet enemies_;
  const CheckSquares checks_;
  std::array<Finisher, 2> finishers_;
  size_t finisher_count_ = 0;
  // What a move must do to turn one of the near mates into a mate.
  Bitboard to_attack_;
  Bitboard to_occupy_;
};

}  // namespace

FewMoves FindAssists(const AttackMap& map, std::span<const Move> moves) {
  if (map.position().alive().size() == 2 || map.position().ZombieIsToMove()) return {};
  const AssistFinder finder(map);
  FewMoves assists;
  for (const Move move : moves) {
    if (finder.IsAssist(move)) assists.push_back(move);
  }
  return assists;
}

void PromoteAssists(std::span<const Move> assists, std::span<RankedMove> ranked,
                    const Tunables& tuned) {
  if (assists.empty()) return;
  const int least = RankOf(ranked.front()) + tuned.assist_lead;
  int left = tuned.assist_moves;
  for (RankedMove& move : ranked) {
    if (std::ranges::count(assists, MoveOf(move)) == 0 || --left < 0) continue;
    move = std::max(move, Ranked(MoveOf(move), least));
  }
  std::ranges::sort(ranked, std::greater<>());
}

}  // namespace quatro
