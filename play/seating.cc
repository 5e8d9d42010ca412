#include "play/seating.h"

#include <algorithm>
#include <bit>

namespace quatro {
namespace {

// Beyond this the sets of four make a round too long: 420 games for seven engines.
constexpr int kMostForFoursomes = 6;

// `seating` must be sorted.
void AddEveryOrder(Seating seating, std::vector<Seating>& seatings) {
  do {
    seatings.push_back(seating);
  } while (std::next_permutation(seating.begin(), seating.end()));
}

bool IsEvenPermutation(const Seating& seating) {
  int inversions = 0;
  for (const Seat later : kSeats) {
    for (Seat earlier = 0; earlier < later; ++earlier) {
      if (seating[earlier] > seating[later]) ++inversions;
    }
  }
  return inversions % 2 == 0;
}

// The even half of the 24 orders already puts each two engines in each two seats once.
std::vector<Seating> Foursomes(int engine_count) {
  std::vector<Seating> seatings;
  for (unsigned engines = 0; engines < 1U << engine_count; ++engines) {
    if (std::popcount(engines) != kSeatCount) continue;
    Seating four{};
    for (int engine = 0, seat = 0; engine < engine_count; ++engine) {
      if (((engines >> engine) & 1) != 0) four[seat++] = engine;
    }
    AddEveryOrder(four, seatings);
  }
  std::erase_if(seatings, [](const Seating& seating) { return !IsEvenPermutation(seating); });
  return seatings;
}

}  // namespace

std::vector<Seating> RoundSeatings(Variant variant, TournamentKind kind, int engine_count) {
  const bool gauntlet = kind == TournamentKind::kGauntlet;
  if (!HasTeams(variant) && !gauntlet && engine_count >= kSeatCount &&
      engine_count <= kMostForFoursomes) {
    return Foursomes(engine_count);
  }
  std::vector<Seating> seatings;
  for (int a = 0; a < (gauntlet ? 1 : engine_count); ++a) {
    for (int b = a + 1; b < engine_count; ++b) {
      if (HasTeams(variant)) {
        seatings.insert(seatings.end(), {{a, b, a, b}, {b, a, b, a}});
      } else {
        AddEveryOrder({a, gauntlet ? b : a, b, b}, seatings);
      }
    }
  }
  return seatings;
}

int64_t RoundSize(Variant variant, TournamentKind kind, int engine_count) {
  if (engine_count <= kMostForFoursomes)
    return std::ssize(RoundSeatings(variant, kind, engine_count));
  const int64_t pairs =
      (engine_count - 1) * (kind == TournamentKind::kGauntlet ? 2 : engine_count) / 2;
  return pairs * std::ssize(RoundSeatings(variant, kind, 2));
}

}  // namespace quatro
