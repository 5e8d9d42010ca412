// The searches that reviews and puzzles are made of.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "records/review/appraisal.h"
#include "search/limits.h"

namespace quatro {

struct Query {
  Limits limits;
  bool is_afresh = false;  // The engine must first forget its earlier searches.
};

// Searches a position that has a legal move. The line that it gives is not empty, and heeds
// `root_moves`.
using Appraiser = std::function<absl::StatusOr<Appraisal>(const Game&, const Query&)>;

// Among rivals, a capture by which the player to move wins a bishop's worth or more from `giver`.
std::optional<Move> FindGift(const Game& game, Seat giver);

// For the positions of one game. Every error is the appraiser's.
class Examiner {
 public:
  // A study is `effort` times as long as a glance, which is within `limits`.
  Examiner(Appraiser appraise, Limits limits, int effort = 4);

  // These two choose among `moves`, or among all if there are none.
  absl::StatusOr<Appraisal> Glance(const Game& game, std::vector<Move> moves = {});
  // It starts afresh and counts nodes, so that it finds the same on a busy machine as on an idle
  // one. Asking again costs nothing.
  absl::StatusOr<Appraisal> Study(const Game& game, std::vector<Move> moves = {});

  // What a move is worth, by a study of the position after it. Two moves are thus judged by the
  // same lights, whereas a search flatters the move that it chose.
  absl::StatusOr<Appraisal> StudyMove(const Game& game, Move move);
  // The same, if that position is already appraised.
  absl::StatusOr<Appraisal> StudyMove(const Game& game, Move move, Appraisal after);

  // Makes a line long enough to explain: a round after its first move, and no exchange half done.
  absl::Status Lengthen(Game game, std::vector<Move>& line);

 private:
  Limits StudyLimits(const Game& game) const;
  absl::StatusOr<Appraisal> Ask(const Game& game, const Query& query);
  absl::StatusOr<Appraisal> AskOfEachMove(const Game& game, Query query);

  Appraiser appraise_;
  Limits limits_;
  int effort_;
  std::map<std::vector<uint64_t>, Appraisal> studied_;
};

}  // namespace quatro
