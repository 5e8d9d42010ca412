#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.h"

namespace quatro {

// The openings of a book, in about as much memory as their text. A Game takes several times that.
class Book {
 public:
  Book(Variant variant, HouseRules house_rules) : variant_(variant), house_rules_(house_rules) {}

  void Add(const Game& game) {
    if (starts_.empty() || starts_.back() != game.start_fen()) starts_.push_back(game.start_fen());
    entries_.push_back({starts_.size() - 1, {game.moves().begin(), game.moves().end()}});
  }

  Variant variant() const { return variant_; }
  const HouseRules& house_rules() const { return house_rules_; }
  bool empty() const { return entries_.empty(); }
  size_t size() const { return entries_.size(); }
  std::string_view start_fen(size_t index) const { return starts_[entries_[index].start]; }
  std::span<const Move> moves(size_t index) const { return entries_[index].moves; }

  // Plays the opening through.
  Game operator[](size_t index) const {
    Game game = Game::FromFen(variant_, start_fen(index), house_rules_).value();
    for (const Move move : moves(index)) game.Play(move);
    return game;
  }

 private:
  struct Entry {
    size_t start = 0;  // Neighbours share it, as games from the array all do.
    std::vector<Move> moves;
  };

  Variant variant_;
  HouseRules house_rules_;
  std::deque<std::string> starts_;
  std::deque<Entry> entries_;
};

}  // namespace quatro
