#include "play/openings.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <random>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/movegen.h"
#include "records/reader.h"

namespace quatro {
namespace {

std::mt19937_64 MakeRandom(uint64_t seed, uint64_t stream) {
  std::seed_seq words = {seed, seed >> 32, stream, stream >> 32};
  return std::mt19937_64(words);
}

// std::shuffle differs from one standard library to the next.
template <typename T>
void Shuffle(std::vector<T>& items, std::mt19937_64& random) {
  for (size_t count = items.size(); count > 1; --count) {
    std::swap(items[count - 1], items[random() % count]);
  }
}

bool CanCapture(const Position& position) {
  return std::ranges::any_of(MoveList(position), [&](Move move) {
    return position.at(move.to()) || position.EnPassantVictim(move);
  });
}

bool IsLevel(const Game& game) {
  return game.Status().state == GameState::kPlaying && game.eliminations().empty() &&
         NobodyCouldCapture(game.position());
}

bool PlayLevelMove(Game& game, std::mt19937_64& random) {
  std::vector<Move> moves = game.LegalMoves();
  // So that a change in the generator's order leaves the openings as they are.
  std::sort(moves.begin(), moves.end(), [](Move a, Move b) { return a.bits() < b.bits(); });
  Shuffle(moves, random);
  for (const Move move : moves) {
    Game next = game;
    next.Play(move);
    if (!IsLevel(next)) continue;
    game = std::move(next);
    return true;
  }
  return false;
}

absl::StatusOr<Game> BookEntry(const GameRecord& record, Variant variant,
                               std::optional<int> plies) {
  if (record.variant() != variant) {
    return absl::InvalidArgumentError(absl::StrFormat("it is %s, but the match is %s",
                                                      std::string(VariantName(record.variant())),
                                                      std::string(VariantName(variant))));
  }
  Game game = record.start();
  for (const GameRecord::NodeId node : record.MainLine()) {
    if (plies && std::ssize(game.moves()) == *plies) break;
    game.Play(record.move(node));
  }
  if (game.Status().state == GameState::kPlaying) return game;
  return absl::InvalidArgumentError(game.moves().empty()
                                        ? "the game is already over"
                                        : "the game is over; take only its start, with plies=N");
}

}  // namespace

bool NobodyCouldCapture(const Position& position) {
  Diagram diagram = position.ToDiagram();
  for (const Seat seat : position.alive()) {
    diagram.turn = seat;
    if (CanCapture(Position(diagram))) return false;
  }
  return true;
}

Game RandomOpening(Variant variant, uint64_t seed, int64_t round, int plies) {
  std::mt19937_64 random = MakeRandom(seed, round);
  Game game(variant);
  while (std::ssize(game.moves()) < plies) {
    if (!PlayLevelMove(game, random)) game = Game(variant);
  }
  return game;
}

// The order of the latest pass through a shuffled book, which takes as long to draw as the book is.
struct Openings::Pass {
  std::mutex mutex;
  std::optional<size_t> number;
  std::vector<uint32_t> order;
};

Openings::Openings(OpeningSettings settings, Variant variant, uint64_t seed)
    : settings_(std::move(settings)),
      variant_(variant),
      seed_(seed),
      book_(variant),
      pass_(std::make_shared<Pass>()) {}

absl::StatusOr<Openings> Openings::Load(const OpeningSettings& settings, Variant variant,
                                        uint64_t seed) {
  Openings openings(settings, variant, seed);
  if (settings.file.empty()) {
    if (settings.plies.value_or(0) <= kMaxRandomOpeningPlies) return openings;
    return absl::InvalidArgumentError(
        absl::StrFormat("a random opening has at most %d plies", kMaxRandomOpeningPlies));
  }
  const auto refuse = [&](const std::string& cause) {
    return absl::InvalidArgumentError(absl::StrFormat("the book %s: %s", settings.file, cause));
  };
  absl::StatusOr<RecordReader> reader = RecordReader::Open(settings.file, variant);
  if (!reader.ok()) return reader.status();
  while (const std::optional<absl::StatusOr<GameRecord>> record = reader->Next()) {
    if (!record->ok()) return refuse(std::string(record->status().message()));
    const absl::StatusOr<Game> game = BookEntry(**record, variant, settings.plies);
    if (!game.ok()) {
      return refuse(
          absl::StrFormat("entry %d: %s", openings.book_.size() + 1, game.status().message()));
    }
    openings.book_.Add(*game);
  }
  if (settings.start > std::ssize(openings.book_)) {
    return refuse(absl::StrFormat("there is no entry %d to start with", settings.start));
  }
  return openings;
}

Game Openings::ForRound(int64_t round) const {
  if (book_.empty()) {
    return RandomOpening(variant_, seed_, round, settings_.plies.value_or(kDefaultOpeningPlies));
  }
  const size_t place = round + settings_.start - 1;
  if (!settings_.shuffled) return book_[place % book_.size()];
  const std::scoped_lock lock(pass_->mutex);
  if (const size_t number = place / book_.size(); pass_->number != number) {
    pass_->number = number;
    pass_->order.resize(book_.size());
    std::iota(pass_->order.begin(), pass_->order.end(), 0);
    std::mt19937_64 random = MakeRandom(seed_, number);
    Shuffle(pass_->order, random);
  }
  return book_[pass_->order[place % book_.size()]];
}

}  // namespace quatro
