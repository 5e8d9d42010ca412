#include "play/stats/places.h"

#include <algorithm>

namespace quatro {
namespace {

void Decide(const Contest& contest, const PerSeat<double>& places, Points& points,
            std::vector<Contest>& later_contests) {
  double best = kSeatCount;
  for (const Seat seat : contest.seats) best = std::min(best, places[seat]);
  SeatSet winners;
  for (const Seat seat : contest.seats) {
    if (places[seat] == best) winners.insert(seat);
  }
  for (const Seat winner : winners) {
    const Contest next = {contest.seating, contest.seats - SeatSet::Of(winner),
                          contest.weight / winners.size()};
    points[contest.seating[winner]] += next.weight;
    if (next.seats.size() == 1) continue;
    later_contests.push_back(next);
    Decide(next, places, points, later_contests);
  }
}

}  // namespace

void AddFinish(Points& points, std::vector<Contest>& later_contests, const Seating& seating,
               const PerSeat<double>& places) {
  Decide({seating, SeatSet::All()}, places, points, later_contests);
}

}  // namespace quatro
