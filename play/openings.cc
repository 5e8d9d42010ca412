#include "play/openings.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <random>
#include <utility>

#include "base/os/command_line.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "engine/movegen.h"
#include "play/book_file.h"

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

// Empty for random openings.
absl::StatusOr<std::string> BookPath(const OpeningSettings& settings, Variant variant) {
  if (settings.installed_book.empty()) return settings.file;
  if (settings.installed_book == "level") {
    return FindDataFile("books/" + std::string(VariantName(variant)) + ".txt");
  }
  if (variant == Variant::kQuatrochess) return FindDataFile("books/sharp.txt");
  return Refusal("the book sharp is only for quatrochess; for %s, use book=level",
                 VariantName(variant));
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

Game RandomOpening(Variant variant, uint64_t seed, int64_t round, int plies,
                   HouseRules house_rules) {
  std::mt19937_64 random = MakeRandom(seed, round);
  Game game(variant, house_rules);
  while (std::ssize(game.moves()) < plies) {
    if (!PlayLevelMove(game, random)) game = game.AtStart();
  }
  return game;
}

// The order of the latest pass through a shuffled book, which takes as long to draw as the book is.
struct Openings::Pass {
  std::mutex mutex;
  std::optional<size_t> number;
  std::vector<uint32_t> order;
};

Openings::Openings(Book book, OpeningSettings settings, uint64_t seed)
    : settings_(std::move(settings)),
      seed_(seed),
      book_(std::move(book)),
      pass_(std::make_shared<Pass>()) {}

absl::StatusOr<Openings> Openings::Load(const OpeningSettings& settings, Variant variant,
                                        uint64_t seed, HouseRules house_rules) {
  Book book(variant, house_rules);
  ASSIGN_OR_RETURN(const std::string path, BookPath(settings, variant));
  if (!path.empty()) RETURN_IF_ERROR(ReadBook(path, settings.plies, book));
  if (book.empty() && settings.plies > kMaxRandomOpeningPlies) {
    return Refusal("a random opening has at most %d plies", kMaxRandomOpeningPlies);
  }
  if (!book.empty() && settings.start > std::ssize(book)) {
    return Refusal("the book %s: there is no entry %d to start with",
                   settings.file.empty() ? settings.installed_book : settings.file, settings.start);
  }
  return Openings(std::move(book), settings, seed);
}

Game Openings::ForRound(int64_t round) const {
  if (book_.empty()) {
    return RandomOpening(book_.variant(), seed_, round,
                         settings_.plies.value_or(kDefaultOpeningPlies), book_.house_rules());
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
