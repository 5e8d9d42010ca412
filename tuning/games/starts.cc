#include "tuning/games/starts.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/refusal.h"
#include "base/stable_hash.h"
#include "base/status_macros.h"
#include "engine/position.h"
#include "eval/attack_map.h"

namespace quatro {
namespace {

std::optional<Game> AfterQuietRandomMove(const Game& game, std::mt19937_64& random) {
  std::vector<Move> moves = game.LegalMoves();
  // So that the move generator's order does not matter.
  std::ranges::sort(moves, {}, [](Move move) { return move.bits(); });
  while (!moves.empty()) {
    std::swap(moves[random() % moves.size()], moves.back());
    const Move move = moves.back();
    moves.pop_back();
    Game next = game;
    next.Play(move);
    if (move.is_promotion() || next.Status().state != GameState::kPlaying ||
        next.position().pieces().size() != game.position().pieces().size()) {
      continue;
    }
    AttackMap attacks;
    attacks.Update(next.position());
    if (!attacks.AttackedByEnemies(game.turn()).contains(move.to())) return next;
  }
  return std::nullopt;
}

}  // namespace

Game AfterQuietRandomMoves(Game game, int plies, std::mt19937_64& random) {
  for (int ply = 0; ply < plies; ++ply) {
    std::optional<Game> next = AfterQuietRandomMove(game, random);
    if (!next) break;
    game = *std::move(next);
  }
  return game;
}

absl::StatusOr<Starts> Starts::Load(const std::string& path, const SelfPlaySettings& play) {
  ASSIGN_OR_RETURN(Openings openings, Openings::Load({.file = path, .shuffled = true}, play.variant,
                                                     play.seed, play.house_rules));
  if (openings.book().empty()) return Refusal("%s has no positions", path);
  return Starts(std::move(openings));
}

std::string Starts::Describe() const {
  const Book& book = openings_.book();
  StableHash hash;
  for (size_t i = 0; i < book.size(); ++i) hash.Add(book[i].Fen() + '\n');
  return absl::StrFormat("starts %s of %d", hash.ToString(), book.size());
}

}  // namespace quatro
