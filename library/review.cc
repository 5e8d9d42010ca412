#include "quatro/review.h"

#include "library/bridge.h"
#include "records/review/annotation.h"
#include "records/review/summary.h"

namespace quatro::v1 {
namespace {

absl::StatusOr<Appraisal> AppraiseWith(quatro::Searcher& searcher, const Signals& signals,
                                       const quatro::Game& game, const Query& query) {
  if (query.is_afresh) searcher.Clear();
  quatro::Limits limits = query.limits;
  limits.is_analysis = true;
  const quatro::Line line = searcher.Search(game, limits, signals).line;
  if (signals.stop) return absl::CancelledError();
  return Appraisal{.depth = line.depth,
                   .centipawns = line.mate ? std::nullopt : std::optional(line.centipawns),
                   .mate = line.mate,
                   .shares = line.shares,
                   .line = line.moves};
}

// `game` stands in that position.
PositionReview ToPromised(const quatro::PositionReview& own, const GameRecord& record,
                          const quatro::Game& game) {
  PositionReview position = {.ply = static_cast<int>(game.moves().size()),
                             .shares = ToParts(own.best.shares),
                             .best = Bridge::Wrap(own.best.line),
                             .centipawns = own.best.centipawns,
                             .mate = own.best.mate};
  if (own.played) {
    position.played = MoveReview{.move = Bridge::Wrap(record.move(own.played->node)),
                                 .seat = game.turn(),
                                 .loss = ToPart(own.played->loss.share),
                                 .cost = own.played->loss.cost,
                                 .verdict = std::string(ToString(own.played->loss.verdict())),
                                 .why = own.played->explanation.why,
                                 .refutation = Bridge::Wrap(own.played->explanation.refutation)};
  }
  return position;
}

}  // namespace

Review ReviewGame(Searcher& searcher, const Record& record, const Limits& limits,
                  const std::function<void(const PositionReview&)>& on_position) {
  if (limits.clock || limits.mate || limits.knockout || !limits.search_moves.empty()) {
    throw Error("a review takes no clock, mate, knockout or search_moves");
  }
  if (!limits.depth && !limits.nodes && !limits.move_time) {
    throw Error("a review needs a depth, nodes or a move_time for each search");
  }
  Signals signals;
  const std::stop_callback on_stop(limits.stop, [&] { signals.stop = true; });
  const auto appraise = [&](const quatro::Game& game, const Query& query) {
    return AppraiseWith(Bridge::Unwrap(searcher), signals, game, query);
  };

  const GameRecord original = Bridge::Unwrap(record);  // The callback may change the caller's.
  GameRecord annotated = original;
  quatro::Game game = original.start();
  std::vector<PositionReview> positions;
  bool complete = false;
  const auto collect = [&](const quatro::PositionReview& own) {
    if (signals.stop) return;
    complete = !own.played;
    Annotate(own, annotated);
    positions.push_back(ToPromised(own, original, game));
    if (own.played) game.Play(original.move(own.played->node));
    if (on_position) on_position(positions.back());
  };
  searcher.Clear();
  // Only a stop makes it fail.
  quatro::ReviewGame(original, appraise, ToOwn(limits, game), {collect}).IgnoreError();
  return {Bridge::Wrap(std::move(annotated)), std::move(positions), complete};
}

std::vector<SeatSummary> Summarise(const Record& record) {
  std::vector<SeatSummary> summaries;
  for (const quatro::SeatSummary& own : quatro::Summarise(Bridge::Unwrap(record))) {
    summaries.push_back({own.moves, own.accuracy, own.inaccuracies, own.mistakes, own.blunders});
  }
  return summaries;
}

}  // namespace quatro::v1
