#include "records/review/explanation.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "eval/worth.h"

namespace quatro {
namespace {

std::string Sentence(std::string words) {
  words.front() = absl::ascii_toupper(words.front());
  return words + '.';
}

// "a queen, an archbishop and 2 pawns"
std::string Counted(const std::vector<Gain>& gains) {
  const auto name_of = [](const Gain& gain) {
    return gain.victim ? KindName(gain.victim.kind()) : "promotion";
  };
  std::vector<std::string> parts;
  for (auto gain = gains.begin(); gain != gains.end(); ++gain) {
    const std::string_view name = name_of(*gain);
    if (std::ranges::find(gains, name, name_of) != gain) continue;
    const auto count = std::ranges::count(gains, name, name_of);
    parts.push_back(count > 1
                        ? absl::StrFormat("%d %s%s", count, name, name.ends_with('s') ? "es" : "s")
                        : absl::StrFormat("%s %s", name.starts_with('a') ? "an" : "a", name));
  }
  const std::string last = parts.back();
  parts.pop_back();
  return parts.empty() ? last : absl::StrJoin(parts, ", ") + " and " + last;
}

// Nothing if one gain is all that there is to tell.
std::string Tally(const std::vector<Gain>& gains, const std::vector<Gain>& price) {
  if (!price.empty()) return absl::StrFormat(" (%s for %s)", Counted(gains), Counted(price));
  return gains.size() > 1 ? absl::StrFormat(" (%s in all)", Counted(gains)) : "";
}

std::string PointsText(int points) {
  return absl::StrFormat("%d point%s", points, points == 1 ? "" : "s");
}

std::string ForPoints(int points) { return points == 0 ? "" : " for " + PointsText(points); }

// Speaks to the player to move, whose pieces are "the queen" where another's are "Red's queen".
class Narrator {
 public:
  explicit Narrator(const Game& game) : game_(game) {}

  std::string Allows(const Knockout& knockout) const {
    const bool inherits = knockout.elimination.heir == knockout.by;
    return absl::StrFormat("It allows %s to %s in %d%s.", Name(knockout.by),
                           PutsOut(knockout.elimination), knockout.rounds,
                           inherits ? " and inherit" : ForPoints(knockout.points));
  }

  std::string Loses(const Gain& gain, const LineFacts& facts) const {
    return Sentence(Gains(gain) + Tally(facts.lost, facts.won));
  }

  std::string Wins(const LineFacts& facts) const {
    if (!facts.KnocksOut())
      return Sentence(Gains(facts.won.front()) + Tally(facts.won, facts.lost));
    const Knockout& knockout = *facts.knockout;
    return absl::StrFormat("%s can %s in %d%s.", Name(knockout.by), PutsOut(knockout.elimination),
                           knockout.rounds, ForPoints(knockout.points));
  }

  std::string MissesKnockout(const Knockout& knockout) const {
    return absl::StrFormat("It misses a chance %sto %s in %d%s.",
                           knockout.by == game_.turn() ? "" : "for " + Name(knockout.by) + " ",
                           PutsOut(knockout.elimination), knockout.rounds,
                           ForPoints(knockout.points));
  }

  std::string MissesMaterial(const Gain& gain, const LineFacts& facts) const {
    if (gain.also_forked) {
      return absl::StrFormat("It misses a fork of %s by %s.", Prongs(gain), Name(gain.piece));
    }
    return absl::StrFormat("It misses a line in which %s%s.", Gains(gain),
                           Tally(facts.won, facts.lost));
  }

 private:
  std::string Name(Seat seat) const { return std::string(SeatName(game_.variant(), seat)); }

  std::string Name(Piece piece) const {
    const std::string article = piece.is_pawn() ? "a" : "the";
    return absl::StrFormat("%s %s",
                           piece.owner() == game_.turn() ? article : Name(piece.owner()) + "'s",
                           KindName(piece.kind()));
  }

  std::string PutsOut(const Elimination& elimination) const {
    if (elimination.cause == EliminationCause::kCapture) {
      return "take " + Name(Piece(elimination.seat, kKing));
    }
    const std::string verb =
        elimination.cause == EliminationCause::kMate ? "checkmate" : "stalemate";
    return elimination.seat == game_.turn() ? verb : verb + " " + Name(elimination.seat);
  }

  std::string Prongs(const Gain& gain) const {
    const Piece first = gain.also_forked;
    if (first == gain.victim)
      return "both of " + Name(first) + (first.kind() == kFers ? "es" : "s");
    const bool is_one_army = first.owner() == gain.victim.owner();
    return absl::StrFormat(
        "%s and %s", Name(first),
        is_one_army ? std::string(KindName(gain.victim.kind())) : Name(gain.victim));
  }

  std::string Gains(const Gain& gain) const {
    if (!gain.victim) return Name(gain.piece) + " promotes";
    if (!gain.also_forked)
      return Name(gain.piece) + " takes " + Name(gain.victim) + ForPoints(gain.points);
    return absl::StrFormat("%s forks %s, and takes %s%s", Name(gain.piece), Prongs(gain),
                           Name(gain.victim), ForPoints(gain.points));
  }

  const Game& game_;
};

bool IsKnockedOut(const LineFacts& facts) { return facts.knockout && !facts.knockout->is_own; }

std::string WorsePosition(const Game& game, const Appraisal& actual, const Appraisal& better,
                          const LineFacts& facts) {
  // Among rivals a whole percent is most of an inaccuracy.
  const int decimals = SideCount(game) > 2 ? 1 : 0;
  return absl::StrFormat("%s position is worth %.*f%% instead of %.*f%%.",
                         facts.lost.empty() ? "No material is lost, but the" : "The", decimals,
                         MoversShare(game, actual) / 10.0, decimals,
                         MoversShare(game, better) / 10.0);
}

// What happens in both lines is no reason to prefer one.
std::optional<Gain> GreatestBeyond(const std::vector<Gain>& gains, std::vector<Gain> others) {
  for (const Gain& gain : gains) {
    const auto same = std::ranges::find(others, gain.worth, &Gain::worth);
    if (same == others.end()) return gain;
    others.erase(same);
  }
  return std::nullopt;
}

struct Reason {
  std::string why;
  bool is_a_miss = false;  // It is about the better line.
};

// A checkmate that takes several moves may not be forced, so a heavy piece given away comes first.
Reason MissedKnockout(const Narrator& narrator, const LineFacts& bad, const LineFacts& good) {
  std::vector<Gain> lost_anyway = good.lost;
  std::erase_if(lost_anyway, [&](const Gain& gain) { return gain.ply > good.knockout->ply; });
  const std::optional<Gain> lost = GreatestBeyond(bad.lost, lost_anyway);
  if (lost && good.knockout->rounds > 1 && bad.Balance() <= -RoughWorth(kRook)) {
    return {narrator.Loses(*lost, bad)};
  }
  return {narrator.MissesKnockout(*good.knockout), true};
}

// The gravest difference between the two lines, or nothing if it is only in the evaluation.
std::optional<Reason> Difference(const Game& game, const LineFacts& bad, const LineFacts& good) {
  const Narrator narrator(game);
  if (good.claims_win) return Reason{"It misses a chance to claim the win.", true};
  if (IsKnockedOut(bad) && !(IsKnockedOut(good) && good.knockout->ply <= bad.knockout->ply)) {
    return Reason{narrator.Allows(*bad.knockout)};
  }
  if (good.KnocksOut() && !bad.KnocksOut()) {
    return MissedKnockout(narrator, bad, good);
  }
  if (bad.is_drawn && !good.is_drawn) return Reason{"It allows a draw."};
  const int material = good.Balance() - bad.Balance();
  if (material < 2 * RoughWorth(kPawn) && bad.checks >= good.checks + 2) {
    return Reason{absl::StrFormat("It allows an attack, with %d checks.", bad.checks)};
  }
  const int points = good.points - bad.points;
  if (points > 0 && material < RoughWorth(kPawn)) {
    return Reason{absl::StrFormat("It misses a line that scores %s more.", PointsText(points)),
                  true};
  }
  if (material < RoughWorth(kPawn)) return std::nullopt;
  const std::optional<Gain> lost = GreatestBeyond(bad.lost, good.lost);
  const std::optional<Gain> missed = GreatestBeyond(good.won, bad.won);
  if (lost && (!missed || -bad.Balance() >= good.Balance())) {
    return Reason{narrator.Loses(*lost, bad)};
  }
  if (!missed) return std::nullopt;
  return Reason{narrator.MissesMaterial(*missed, good), true};
}

int FirstMoveOf(Seat seat, Game game, std::span<const Move> line) {
  int ply = 0;
  for (; ply + 1 < std::ssize(line) && game.turn() != seat; ++ply) game.Play(line[ply]);
  return ply;
}

}  // namespace

std::vector<Move> Excerpt(std::span<const Move> line, int plies) {
  return {line.begin(), line.begin() + std::min<int>(line.size(), std::max(plies, kSeatCount))};
}

MoveExplanation Explain(const Game& game, const Appraisal& actual, const Appraisal& better) {
  const LineFacts bad = FactsOf(game, actual.line);
  const LineFacts good = FactsOf(game, better.line);
  const Reason reason =
      Difference(game, bad, good).value_or(Reason{WorsePosition(game, actual, better, bad)});
  return {reason.why, Excerpt(std::span(actual.line).subspan(1), bad.plies - 1),
          Excerpt(better.line, reason.is_a_miss ? good.plies : 0)};
}

std::optional<Harm> HarmIn(const Game& game, std::span<const Move> line) {
  const LineFacts facts = FactsOf(game, line);
  const auto harm = [&](std::string why, int ply, Seat by) {
    const bool is_at_once = ply < kSeatCount;
    // Where a checkmate counts only on the victim's turn, others move in between.
    const bool is_the_blow = is_at_once && !IsKnockedOut(facts);
    return Harm{std::move(why), is_the_blow ? ply : FirstMoveOf(by, game, line), is_at_once};
  };
  if (IsKnockedOut(facts)) {
    return harm(Narrator(game).Allows(*facts.knockout), facts.knockout->ply, facts.knockout->by);
  }
  if (facts.KnocksOut() || facts.Balance() > -RoughWorth(kPawn)) return std::nullopt;
  const Gain& gain = facts.lost.front();
  return harm(Narrator(game).Loses(gain, facts), gain.also_forked ? gain.fork_ply : gain.ply,
              gain.piece.owner());
}

std::string DescribeWin(const Game& game, const LineFacts& facts) {
  return Narrator(game).Wins(facts);
}

}  // namespace quatro
