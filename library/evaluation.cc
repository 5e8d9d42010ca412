#include "quatro/evaluation.h"

#include "eval/explain.h"
#include "library/bridge.h"

namespace quatro::v1 {

Evaluation Evaluate(const Game& game) {
  const Explanation own = Explain(Bridge::Unwrap(game));
  Evaluation evaluation = {.centipawns = {own.total.begin(), own.total.end()},
                           .shares = ToParts(own.shares)};
  for (const Explanation::Row& row : own.terms) {
    evaluation.terms.push_back({row.name, {row.centipawns.begin(), row.centipawns.end()}});
  }
  return evaluation;
}

}  // namespace quatro::v1
