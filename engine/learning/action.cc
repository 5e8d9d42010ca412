#include "engine/learning/action.h"

#include <algorithm>

namespace quatro {
namespace {

constexpr int kDistances = kBoardSize - 1;
constexpr int kFirstLeapPlane = 8 * kDistances;
constexpr int kFirstPromotionPlane = kFirstLeapPlane + 3 * 8;
static_assert(kFirstPromotionPlane + 3 * (kGiraffe + 1) == kActionPlanes);

int ActionPlane(Step step) {
  // Turn it into the quarter from north up to east, which has two directions of each sort.
  int direction = 0;
  for (; step.files < 0 || step.ranks <= 0; direction += 2) step = {-step.ranks, step.files};
  const int length = std::max(step.files, step.ranks);
  if (step.files >= step.ranks) ++direction;
  if (step.files == 0 || step.files == step.ranks) return direction * kDistances + length - 1;
  return kFirstLeapPlane + (length - 2) * 8 + direction;
}

int PromotionPlane(Step step, Kind kind) {
  const int slope = step.files * step.ranks;
  return kFirstPromotionPlane + 3 * kind + (slope < 0 ? 2 : slope);
}

}  // namespace

int ActionOf(Seat mover, Move move) {
  const Square from = SeenFrom(mover, move.from());
  const Step step = SeenFrom(mover, move.to()) - from;
  const int plane =
      move.is_promotion() ? PromotionPlane(step, move.promotion()) : ActionPlane(step);
  return plane * kPlaneSize + PlaneIndex(from);
}

}  // namespace quatro
