#include "play/referee.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/status_macros.h"
#include "engine/learning/playout.h"
#include "engine/position.h"
namespace quatro {
namespace {

using std::chrono::nanoseconds;

constexpr Milliseconds kLongStall(500);

// Whether a stall during a move that may last `longest` makes the game unfair. Any stall may have
// decided a loss on time. Otherwise it has to be a good part of the limit, or a busy computer would
// finish no game.
bool SpoilsTheGame(nanoseconds stall, Milliseconds longest, bool is_timed, bool is_late) {
  if (is_timed && is_late) return stall > nanoseconds(0);
  return (is_timed || is_late) && stall >= std::max(kLongStall, longest / 10);
}

bool IsPlayersFault(const absl::Status& status) {
  return absl::IsDeadlineExceeded(status) || absl::IsInvalidArgument(status) ||
         absl::IsUnavailable(status);
}

PerSeat<std::optional<TimeControl>> TimeControls(const GameSetup& setup) {
  PerSeat<std::optional<TimeControl>> controls;
  for (const Seat seat : kSeats) controls[seat] = setup.seats[seat].allowance.time_control;
  return controls;
}

class Referee {
 public:
  Referee(const Game& opening, const GameSetup& setup, std::stop_token stop)
      : setup_(setup),
        stop_(std::move(stop)),
        clocks_(TimeControls(setup)),
        adjudicator_(setup.adjudication, opening),
        played_{.game = opening,
                .opening_plies = static_cast<int>(opening.moves().size()),
                .stats = std::vector<MoveStats>(opening.moves().size())} {}

  absl::StatusOr<PlayedGame> Run() && {
    const GameStatus status = game().Status();
    for (const Seat seat : status.alive - status.zombies) {
      const nanoseconds stalled_before = setup_.time_stalled();
      readiness_[seat] = setup_.seats[seat].player->NewGame(game().variant());
      const nanoseconds stall = setup_.time_stalled() - stalled_before;
      if (absl::IsDeadlineExceeded(readiness_[seat]) && stall >= kLongStall)
        return Abort(seat, stall);
      if (!readiness_[seat].ok() && !IsPlayersFault(readiness_[seat])) return readiness_[seat];
    }
    while (true) {
      if (std::optional<GameEnd> end = adjudicator_.End(game())) {
        played_.result = end->result;
        played_.reason = std::move(end->reason);
        return std::move(played_);
      }
      if (game().ZombieIsToMove()) {
        Play(RandomMove(game(), setup_.seed), {});
      } else {
        RETURN_IF_ERROR(PlayTurn(game().turn()));
      }
    }
  }

 private:
  const Game& game() const { return played_.game; }

  absl::Status PlayTurn(Seat seat) {
    if (const absl::Status& fault = readiness_[seat]; !fault.ok()) {
      return Resign(absl::IsDeadlineExceeded(fault) ? "hang" : "crash",
                    std::string(fault.message()));
    }
    const Allowance& allowance = setup_.seats[seat].allowance;
    const std::optional<Milliseconds> time_limit = TimeLimit(seat);
    const Milliseconds longest = time_limit.value_or(allowance.timeout);
    const nanoseconds stalled_before = setup_.time_stalled();
    absl::StatusOr<Choice> choice = Ask(seat, longest);
    const nanoseconds stall = setup_.time_stalled() - stalled_before;
    if (stop_.stop_requested()) return absl::CancelledError("the game was stopped");
    if (!choice.ok() && !IsPlayersFault(choice.status())) return choice.status();

    const bool is_late =
        choice.ok() ? choice->elapsed > longest : absl::IsDeadlineExceeded(choice.status());
    if (SpoilsTheGame(stall, longest, time_limit.has_value(), is_late)) return Abort(seat, stall);
    if (is_late) {
      return Resign(time_limit ? "time" : "hang",
                    absl::StrFormat("did not move within %d ms", longest.count()));
    }
    if (!choice.ok()) {
      return Resign(absl::IsUnavailable(choice.status()) ? "crash" : "illegal-move",
                    std::string(choice.status().message()));
    }
    clocks_.Charge(seat, choice->elapsed, allowance.margin);
    choice->stats.time = std::chrono::round<Milliseconds>(choice->elapsed);
    Play(choice->move, choice->stats);
    return absl::OkStatus();
  }

  std::optional<Milliseconds> TimeLimit(Seat seat) const {
    const Allowance& allowance = setup_.seats[seat].allowance;
    if (const auto clock = clocks_.Read(seat)) return clock->remaining + allowance.margin;
    if (allowance.move_time) return *allowance.move_time + allowance.margin;
    return std::nullopt;
  }

  absl::StatusOr<Choice> Ask(Seat seat, Milliseconds longest) {
    // The player's time starts only once it has been told the position.
    constexpr Milliseconds kSlack(10);
    const auto& [player, allowance] = setup_.seats[seat];
    const GoRequest request = {
        .limits = {.depth = allowance.depth,
                   .nodes = allowance.nodes,
                   .move_time = allowance.move_time},
        .clocks = clocks_.ReadAll(),
    };
    return player->ChooseMove(game(), request, DeadlineIn(longest + kSlack), stop_);
  }

  absl::Status Resign(std::string cause, std::string_view detail) {
    const Seat seat = game().turn();
    const int ply = static_cast<int>(game().moves().size()) + 1;
    setup_.seats[seat].player->Dismiss();
    played_.forfeits.push_back({ply, seat, std::move(cause), DecodeText(detail)});
    if (setup_.check_forfeit) RETURN_IF_ERROR(setup_.check_forfeit(played_.forfeits.back()));
    Play(Move::Resign(), {});
    return absl::OkStatus();
  }

  absl::Status Abort(Seat seat, nanoseconds stall) const {
    setup_.seats[seat].player->Dismiss();  // It may still be searching.
    return absl::AbortedError(absl::StrFormat("the runner stood still for %.1f s",
                                              std::chrono::duration<double>(stall).count()));
  }

  void Play(Move move, const MoveStats& stats) {
    const Seat mover = game().turn();
    played_.game.Play(move);
    played_.stats.push_back(stats);
    adjudicator_.Observe(game(), mover, stats);
  }

  const GameSetup& setup_;
  std::stop_token stop_;
  GameClocks clocks_;
  Adjudicator adjudicator_;
  PlayedGame played_;
  PerSeat<absl::Status> readiness_;  // A seat that failed to start resigns on its first turn.
};

}  // namespace

absl::StatusOr<PlayedGame> PlayGame(const Game& opening, const GameSetup& setup,
                                    const std::stop_token& stop) {
  return Referee(opening, setup, stop).Run();
}

}  // namespace quatro
