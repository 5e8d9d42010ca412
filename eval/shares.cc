#include "eval/shares.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "engine/game.h"
#include "engine/result.h"
#include "eval/worth.h"

namespace quatro {
namespace {

// The curves are tabulated at this many points for each unit of log-odds.
constexpr int kPointsPerUnit = 256;
constexpr int kUnits = 14;
constexpr int kOneBits = 22;
constexpr int kFalloffOne = 1 << kOneBits;

struct Curves {
  using Curve = std::array<int, kPointsPerUnit * kUnits + 1>;

  Curves() noexcept {
    for (size_t point = 0; point < falloff.size(); ++point) {
      const double odds = std::exp(-static_cast<double>(point) / kPointsPerUnit);
      falloff[point] = static_cast<int>(std::lround(std::ldexp(odds, kOneBits)));
      softplus[point] = static_cast<int>(std::lround(std::ldexp(std::log1p(odds), kOneBits)));
    }
  }

  static int64_t At(const Curve& curve, int gap, int scale) {
    return curve[std::min(gap, scale * kUnits) * kPointsPerUnit / scale];
  }

  Curve falloff{};   // exp(-x)
  Curve softplus{};  // log(1 + exp(-x))
};

const Curves& TheCurves() {
  static const Curves kCurves;
  return kCurves;
}

// exp(-gap / scale), for a gap from 0 up.
int64_t Falloff(int gap, int scale) { return Curves::At(TheCurves().falloff, gap, scale); }

// The strength of one side whose odds are those of two together.
int Pool(int a, int b, int scale) {
  const int64_t extra = Curves::At(TheCurves().softplus, std::abs(a - b), scale) * scale;
  return std::max(a, b) + static_cast<int>(extra >> kOneBits);
}

// Flattens a value past `knee`, so that huge leads stay in range and can still be told apart.
int Soften(int value, int knee, int flattening) {
  const int kept = std::clamp(value, -knee, knee);
  return kept + (value - kept) / flattening;
}

constexpr int kScoreKnee = 16'000;
constexpr int kScoreFlattening = 8;

Score ScoreOfLead(int lead) {
  return std::clamp(Soften(lead, kScoreKnee, kScoreFlattening), -kMaxEstimate, kMaxEstimate);
}

// How far a side with an equal share is behind all its rivals together.
int EqualShareDeficit(const Position& root, int scale) {
  int rivals = 0;
  if (root.rules().scores_points) return rivals;
  for (int more = 2; more < root.side_count(); ++more)
    rivals = Pool(rivals, 0, ScaleIn(root, scale));
  return rivals;
}

int SideStrength(const Position& position, const Strengths& strengths, Seat seat) {
  return strengths[seat] + (HasTeams(position.variant()) ? strengths[Opposite(seat)] : 0);
}

// Those of a side that is so far behind the strongest, which has kFalloffOne.
int64_t OddsBehind(int deficit, int scale) {
  const int gap = Soften(deficit, 6 * scale, 4);
  // Between the curve's points: a search tells apart shares that differ by a single unit.
  const int beyond = gap * kPointsPerUnit % scale;
  const int64_t odds = Falloff(gap, scale);
  return odds - odds * beyond / (scale * kPointsPerUnit);
}

Shares SharesByPlaces(const Position& position, const Strengths& strengths, int scale) {
  constexpr int kPair = kShareTotal / 6;
  PerSeat<SeatSet> outscored;
  for (const Seat seat : kSeats) outscored[seat] = Outscored(position, seat);
  const auto part_of = [&](Seat a, Seat b) {
    if (outscored[a].contains(b)) return outscored[b].contains(a) ? kPair / 2 : kPair;
    if (outscored[b].contains(a)) return 0;
    const int64_t odds = OddsBehind(std::abs(strengths[a] - strengths[b]), scale);
    const int less =
        kLeastShare + static_cast<int>((kPair - 2 * kLeastShare) * odds / (odds + kFalloffOne));
    return strengths[a] < strengths[b] ? less : kPair - less;
  };
  Shares shares{};
  for (const Seat a : kSeats) {
    for (Seat b = a + 1; b < kSeatCount; ++b) {
      const int part = part_of(a, b);
      shares[a] += part;
      shares[b] += kPair - part;
    }
  }
  return shares;
}

}  // namespace

SeatSet Outscored(const Position& position, Seat seat) {
  const int least_lead = position.live().contains(seat) ? 1 : 0;
  SeatSet outscored;
  for (const Seat other : SeatSet::All() - position.live() - SeatSet::Of(seat)) {
    if (position.points(seat) - position.points(other) >= least_lead) outscored.insert(other);
  }
  return outscored;
}

int ScaleIn(const Position& position, int scale) {
  constexpr std::array<int, kSeatCount + 1> kFactorBySides = {1, 1, 1, 2, 3};
  return scale * kFactorBySides[position.side_count() - position.zombies().size()];
}

Shares ToShares(const Position& position, const Strengths& strengths, int scale) {
  scale = ScaleIn(position, scale);
  if (position.rules().scores_points) return SharesByPlaces(position, strengths, scale);
  const SeatSet sides = position.sides();
  const auto strength = [&](Seat side) { return SideStrength(position, strengths, side); };
  int greatest = strength(*sides);
  for (const Seat side : sides) greatest = std::max(greatest, strength(side));

  PerSeat<int64_t> odds{};
  int64_t all_odds = 0;
  for (const Seat side : sides) {
    odds[side] = OddsBehind(greatest - strength(side), scale);
    all_odds += odds[side];
  }

  const bool teams = HasTeams(position.variant());
  int unshared = teams ? kShareTotal / 2 : kShareTotal;
  const int contested = unshared - sides.size() * kLeastShare;
  Shares shares{};
  for (const Seat side : sides) {
    shares[side] = kLeastShare + static_cast<int>(contested * odds[side] / all_odds);
    unshared -= shares[side];
  }
  shares[teams ? position.turn() % 2 : position.turn()] += unshared;
  return teams ? Shares{shares[0], shares[1], shares[0], shares[1]} : shares;
}

Score ToScore(const Position& position, const Strengths& strengths, int scale,
              const Position& root) {
  const Seat seat = root.turn();
  if (position.rules().scores_points) {
    return ScoreOfShare(root, ToShares(position, strengths, scale)[seat], scale);
  }
  const int local_scale = ScaleIn(position, scale);
  Seat rival = HasTeams(position.variant()) ? seat ^ 1 : position.alive().After(seat);
  int rivals = SideStrength(position, strengths, rival);
  if (!HasTeams(position.variant())) {
    while ((rival = position.alive().After(rival)) != seat) {
      rivals = Pool(rivals, strengths[rival], local_scale);
    }
  }
  int lead = SideStrength(position, strengths, seat) - rivals;
  if (position.side_count() != root.side_count()) {
    lead = static_cast<int>(int64_t{lead} * ScaleIn(root, scale) / local_scale);
  }
  return ScoreOfLead(lead + EqualShareDeficit(root, scale));
}

Score ScoreOfShare(const Position& root, int share, int scale) {
  const int own = std::clamp(share * (kShareTotal / MostShare(root.variant())), 1, kShareTotal - 1);
  const double log_odds = std::log(static_cast<double>(own) / (kShareTotal - own));
  return ScoreOfLead(static_cast<int>(std::lround(log_odds * ScaleIn(root, scale))) +
                     EqualShareDeficit(root, scale));
}

int ShareOfScore(const Position& root, Score score, int scale) {
  const int kept = std::clamp(score, -kScoreKnee, kScoreKnee);
  const int lead = kept + (score - kept) * kScoreFlattening - EqualShareDeficit(root, scale);
  const int64_t odds = Falloff(std::abs(lead), ScaleIn(root, scale));
  const int64_t share =
      int64_t{kShareTotal} * (lead < 0 ? odds : kFalloffOne) / (kFalloffOne + odds);
  return static_cast<int>(share) / (kShareTotal / MostShare(root.variant()));
}

Shares DrawnShares(const Position& position) {
  if (position.rules().scores_points) return position.Result().Split(kShareTotal);
  return GameResult::DrawnAmong(position.variant(), position.alive()).Split(kShareTotal);
}

Score DrawnScore(const Position& position, int scale, const Position& root) {
  if (position.rules().scores_points) {
    return ScoreOfShare(root, DrawnShares(position)[root.turn()], scale);
  }
  return ToScore(position, Strengths{}, scale, root);
}

Thousandths ToThousandths(Variant variant, const Shares& shares) {
  constexpr int kEach = kShareTotal / 1000;
  Thousandths rounded{};
  int left = 1000;
  for (const Seat seat : kSeats) {
    // A search's averages can leave partners a unit apart.
    const int share =
        HasTeams(variant) ? (shares[seat] + shares[Opposite(seat)]) / 2 : shares[seat];
    rounded[seat] = (share + kEach / 2) / kEach;
    left -= rounded[seat];
  }
  const auto largest =
      static_cast<Seat>(std::max_element(shares.begin(), shares.end()) - shares.begin());
  const SeatSet side = SideOf(variant, largest);
  for (const Seat seat : side) rounded[seat] += left / side.size();
  return rounded;
}

int PawnWorth(const Weights& weights) {
  const Game game(weights.variant);
  const Position& start = game.position();
  const auto score = [&](const Position& position) {
    return ToScore(position, Evaluate(position, weights), weights.scale, start);
  };
  // A pawn's own weights are the noisiest of all, so the unit hangs on the heavy pieces together.
  int loss = 0;
  int worth = 0;
  int least = 10;  // Strange weights must not lead to a division by next to nothing.
  (start.pieces(0) - Bitboard::Of(start.king(0))).ForEach([&](Square square) {
    if (RoughWorth(start.at(square)) < RoughWorth(kRook)) return;
    Diagram without = start.ToDiagram();
    without.at(square) = Piece();
    const int lost = score(start) - score(Position(without));
    loss += lost;
    worth += RoughWorth(start.at(square));
    // Where rooks count for little at first, the queen would read as more than players expect.
    constexpr int kMostPawns = 15;
    least = std::max(least, (lost + kMostPawns - 1) / kMostPawns);
  });
  return std::max(loss * RoughWorth(kPawn) / worth, least);
}

}  // namespace quatro
