// The way between the promised types and the engine's own, many of which share a name. Here `Game`
// is the promised one, and `quatro::Game` the engine's.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "base/refusal.h"
#include "engine/game.h"
#include "quatro/error.h"
#include "quatro/game.h"
#include "quatro/record.h"
#include "quatro/search.h"
#include "records/record.h"
#include "search/searcher.h"

namespace quatro::v1 {

struct Game::State {
  quatro::Game game;
};

struct Record::State {
  GameRecord record;
};

struct Searcher::State {
  quatro::Searcher searcher;
};

struct Bridge {
  static Move Wrap(quatro::Move move) { return Move(move.ToString()); }
  static std::vector<Move> Wrap(std::span<const quatro::Move> moves) {
    std::vector<Move> wrapped;
    wrapped.reserve(moves.size());
    for (const quatro::Move move : moves) wrapped.push_back(Wrap(move));
    return wrapped;
  }
  static Game Wrap(quatro::Game game) {
    return Game(std::make_unique<Game::State>(Game::State{std::move(game)}));
  }
  static Record Wrap(GameRecord record) {
    return Record(std::make_unique<Record::State>(Record::State{std::move(record)}));
  }

  static const quatro::Game& Unwrap(const Game& game) { return game.state_->game; }
  static quatro::Game& Unwrap(Game& game) { return game.state_->game; }
  static const GameRecord& Unwrap(const Record& record) { return record.state_->record; }
  static quatro::Searcher& Unwrap(Searcher& searcher) { return searcher.state_->searcher; }
};

quatro::Limits ToOwn(const Limits& limits, const quatro::Game& game);

inline double ToPart(int thousandths) { return thousandths / 1000.0; }

inline std::vector<double> ToParts(const Thousandths& shares) {
  std::vector<double> parts;
  for (const int share : shares) parts.push_back(ToPart(share));
  return parts;
}

inline Error ToError(const absl::Status& status) { return Error{std::string(status.message())}; }

template <typename T>
T ValueOrThrow(absl::StatusOr<T> result) {
  if (!result.ok()) throw ToError(result.status());
  return *std::move(result);
}

template <typename T>
T InRange(const char* name, T value, int64_t least, int64_t most) {
  if (value >= least && value <= most) return value;
  throw ToError(Refusal("%s is %d, not from %d to %d", name, value, least, most));
}

}  // namespace quatro::v1
