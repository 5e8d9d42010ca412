#include "search/tablebase/tablebase_player.h"

#include <algorithm>
#include <tuple>

#include "engine/movegen.h"
#include "eval/worth.h"
#include "search/ordering/see.h"

namespace quatro {
namespace {

// The most that fit seven bits and six. The no-progress limit comes before either.
constexpr int kMostMovesOfOnePiece = 126;
constexpr int kMostMovesOfAPair = 62;

// A pair with a mating piece follows that piece's table, and one without a bishop does not win.
bool IsWorthATable(const Material& material) {
  return !material.second ||
         (material.first == kBishop && std::ranges::count(kMatingKinds, *material.second) == 0);
}

bool HasThePiece(const Position& position, Seat seat) { return position.pieces(seat).size() > 1; }

// The table knows nothing of repetitions. Its lines never repeat themselves, so they are safe
// unless some position has already stood twice.
bool HasRepeated(const Game& game) {
  const std::span<const uint64_t> keys = game.keys_since_progress();
  for (size_t i = 1; i < keys.size(); ++i) {
    if (std::find(keys.begin(), keys.begin() + i, keys[i]) != keys.begin() + i) return true;
  }
  return false;
}

bool CanBeDrawnAtOnce(const Game& game) {
  const std::vector<Move> replies = game.LegalMoves();
  return std::any_of(replies.begin(), replies.end(), [&](Move reply) {
    Game next = game;
    next.Play(reply);
    return next.Status().state == GameState::kDrawn;
  });
}

}  // namespace

// The plies until the game is won, with the best play of both, if it is.
std::optional<int> TablebasePlayer::PliesToWin(const Position& position) const {
  if (position.is_won()) return 0;
  const std::optional<Ending> ending = Ending::Of(position);
  if (!ending) return std::nullopt;
  if (HasThePiece(position, position.turn())) return BestChoice(position).plies;
  const std::optional<int> moves = table_->MovesToLose(*ending);
  return moves ? std::optional(2 * *moves) : std::nullopt;
}

// For a position that is won with best play: the quickest win, or the longest defence.
TablebasePlayer::Choice TablebasePlayer::BestChoice(const Position& position) const {
  const bool attacking = HasThePiece(position, position.turn());
  Choice best;
  Position child;
  for (const Move move : MoveList(position)) {
    child.MakeMove(position, move);
    const std::optional<int> plies = PliesToWin(child);
    if (plies && (!best.plies || (*plies + 1 < *best.plies) == attacking))
      best = {move, *plies + 1};
  }
  return best;
}

Finding TablebasePlayer::ProbeMove(const Game& game, Move move) const {
  Game next = game;
  next.Play(move);
  // Of moves that draw, those that keep a piece or take one come first.
  Finding finding = {
      .root_move = {.line = {move}, .depth = 1, .effort = See(game.position(), move)}};
  const std::optional<int> rest = PliesToWin(next.position());
  if (!rest || next.Status().state == GameState::kDrawn) return finding;

  const int plies = *rest + 1;
  const bool winning = *rest == 0 || HasThePiece(game.position(), game.turn());
  const bool repeated = *rest > 0 && HasRepeated(game);
  if (repeated && winning && CanBeDrawnAtOnce(next)) return finding;
  finding.root_move.depth = plies;
  finding.root_move.effort = 0;
  if (game.quiet_count() + *rest >= 2 * kQuietMovesEach && *rest > 0) {
    // Too slow against the best defence, and so a draw; but still the way to try.
    finding.root_move.effort = winning ? 2 * kMaxPly - plies : plies - 2 * kMaxPly;
    finding.root_move.depth = std::max(2 * kQuietMovesEach - game.quiet_count(), 1);
    return finding;
  }
  finding.root_move.score = winning ? WinAt(plies) : LossAt(plies);
  if (!repeated) finding.mate = winning ? (plies + 1) / 2 : -plies / 2;
  return finding;
}

void TablebasePlayer::CompleteLine(const Position& root, RootMove& judged) const {
  Position position = root;
  for (int ply = 1; ply < judged.depth; ++ply) {
    position.MakeMove(Position(position), judged.line.back());
    judged.line.push_back(BestChoice(position).move);
  }
}

const Tablebase* TablebasePlayer::TableOf(const Material& material, Budget& budget) {
  while (!table_ || table_->material() != material || !table_->is_complete()) {
    if (budget.IsHalfSpent()) return nullptr;
    if (table_ && table_->material() == material) {
      table_->Step();
      continue;
    }
    table_.emplace(material, material.second ? kMostMovesOfAPair : kMostMovesOfOnePiece);
    if (!table_->has_memory()) {
      table_.reset();
      return nullptr;
    }
  }
  return &*table_;
}

void TablebasePlayer::FreeLargeTable() {
  if (table_ && table_->material().second) table_.reset();
}

std::vector<Finding> TablebasePlayer::Probe(const Game& game, std::span<const Move> moves,
                                            size_t count, Budget& budget) {
  const std::optional<Ending> ending = Ending::Of(game.position());
  if (!ending) FreeLargeTable();
  if (!ending || !IsWorthATable(ending->material) || TableOf(ending->material, budget) == nullptr)
    return {};
  std::vector<Finding> findings;
  for (const Move move : moves) findings.push_back(ProbeMove(game, move));
  std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
    return std::tie(a.root_move.score, a.root_move.effort) >
           std::tie(b.root_move.score, b.root_move.effort);
  });
  findings.resize(std::min(count, findings.size()));
  for (Finding& finding : findings) CompleteLine(game.position(), finding.root_move);
  return findings;
}

}  // namespace quatro
