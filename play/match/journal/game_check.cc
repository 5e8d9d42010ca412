#include "play/match/journal/game_check.h"

#include <algorithm>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "records/notation.h"
#include "records/tags.h"

namespace quatro {
namespace {

absl::Status CheckForfeits(const PlayedGame& played) {
  for (int last_ply = played.opening_plies; const Forfeit& forfeit : played.forfeits) {
    const auto is_its_resignation = [&](const Elimination& event) {
      return event.ply == forfeit.ply && event.seat == forfeit.seat &&
             event.cause == EliminationCause::kResign;
    };
    if (forfeit.ply <= last_ply ||
        std::ranges::none_of(played.game.eliminations(), is_its_resignation)) {
      return Refusal("the forfeit at ply %d is no resignation of its seat", forfeit.ply);
    }
    if (!IsOneOf(forfeit.cause, {"crash", "hang", "time", "illegal-move"})) {
      return Refusal("%s is no cause of a forfeit", Quoted(forfeit.cause));
    }
    last_ply = forfeit.ply;
  }
  return absl::OkStatus();
}

bool IsAdjudication(std::string_view reason, Variant variant) {
  if (reason == kMaxMovesAdjudication) return true;
  return !ScoresPoints(variant) && IsOneOf(reason, {kDrawAdjudication, kResignAdjudication});
}

// Only one of the last two sides can be given the win.
absl::Status CheckAdjudicatedWin(const PlayedGame& played, SeatSet alive) {
  const Variant variant = played.game.variant();
  for (const Seat seat : alive) {
    const bool has_one_rival = HasTeams(variant) || alive.size() == 2;
    if (has_one_rival && played.result == GameResult::WonBy(SideOf(variant, seat))) {
      return absl::OkStatus();
    }
  }
  return Refusal("the scores are %s, which is no win for one of the last two sides",
                 ResultText(variant, played.result));
}

}  // namespace

absl::Status CheckPlayedGame(const PlayedGame& played) {
  const Game& game = played.game;
  if (played.opening_plies < 0 || played.opening_plies > std::ssize(game.moves())) {
    return Refusal("the opening is longer than the game");
  }
  RETURN_IF_ERROR(CheckForfeits(played));
  const GameStatus status = game.Status();
  if (status.state != GameState::kPlaying) {
    if (played.reason != ToString(status.reason)) {
      return Refusal("the reason is %s, but the moves end the game by %s", Quoted(played.reason),
                     ToString(status.reason));
    }
  } else if (!IsAdjudication(played.reason, game.variant())) {
    return Refusal("the reason is %s, but the moves do not end the game", Quoted(played.reason));
  } else if (played.reason == kResignAdjudication) {
    return CheckAdjudicatedWin(played, status.alive);
  }
  if (played.result == game.Result()) return absl::OkStatus();
  return Refusal("the scores are %s, but the moves give %s",
                 ResultText(game.variant(), played.result),
                 ResultText(game.variant(), game.Result()));
}

}  // namespace quatro
