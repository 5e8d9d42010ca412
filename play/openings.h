#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "play/book.h"

namespace quatro {

inline constexpr int kDefaultOpeningPlies = 8;
inline constexpr int kMaxRandomOpeningPlies = 40;

// Whoever had the turn.
bool NobodyCouldCapture(const Position& position);

// Random moves that leave the game level: nothing is taken, and no seat could take anything. They
// depend on the arguments alone, on every machine.
Game RandomOpening(Variant variant, uint64_t seed, int64_t round, int plies = kDefaultOpeningPlies,
                   HouseRules house_rules = {});

struct OpeningSettings {
  std::string file;            // See book_file.h. Empty for random moves.
  bool shuffled = false;       // Each pass through the book is in a new order.
  std::optional<int> plies;    // How many random moves, or the most to take from a record.
  int start = 1;               // The book's entry to begin with.
  std::string installed_book;  // "level" or "sharp", in the place of `file`.
};

// The opening of each round.
class Openings {
 public:
  // Refuses a book with an entry that is unreadable, of another variant, or already over.
  static absl::StatusOr<Openings> Load(const OpeningSettings& settings, Variant variant,
                                       uint64_t seed, HouseRules house_rules = {});

  // Rounds count from 0. A book that runs out starts again.
  Game ForRound(int64_t round) const;

  const Book& book() const { return book_; }

 private:
  struct Pass;

  Openings(Book book, OpeningSettings settings, uint64_t seed);

  OpeningSettings settings_;
  uint64_t seed_;
  Book book_;
  std::shared_ptr<Pass> pass_;
};

}  // namespace quatro
