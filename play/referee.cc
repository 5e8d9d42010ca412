#include "play/referee.h"

#include <utility>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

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
    for (const Seat seat : game().Status().alive) {
      readiness_[seat] = setup_.seats[seat].player->NewGame(game().variant());
      if (!readiness_[seat].ok() && !IsPlayersFault(readiness_[seat])) return readiness_[seat];
    }
    while (true) {
      if (std::optional<GameEnd> end = adjudicator_.End(game())) {
        played_.result = end->result;
        played_.reason = std::move(end->reason);
        return std::move(played_);
      }
      RETURN_IF_ERROR(PlayTurn(game().turn()));
    }
  }

 private:
  const Game& game() const { return played_.game; }

  absl::Status PlayTurn(Seat seat) {
    if (const absl::Status& fault = readiness_[seat]; !fault.ok()) {
      Resign(absl::IsDeadlineExceeded(fault) ? "hang" : "crash", std::string(fault.message()));
      return absl::OkStatus();
    }
    const Allowance& allowance = setup_.seats[seat].allowance;
    const std::optional<Milliseconds> time_limit = TimeLimit(seat);
    const Milliseconds longest = time_limit.value_or(allowance.timeout);
    absl::StatusOr<Choice> choice = Ask(seat, longest);
    if (stop_.stop_requested()) return absl::CancelledError("the game was stopped");
    if (!choice.ok() && !IsPlayersFault(choice.status())) return choice.status();

    if (absl::IsDeadlineExceeded(choice.status()) || (choice.ok() && choice->elapsed > longest)) {
      Resign(time_limit ? "time" : "hang",
             absl::StrFormat("did not move within %d ms", longest.count()));
    } else if (!choice.ok()) {
      Resign(absl::IsUnavailable(choice.status()) ? "crash" : "illegal-move",
             std::string(choice.status().message()));
    } else {
      clocks_.Charge(seat, choice->elapsed, allowance.margin);
      choice->stats.time = std::chrono::round<Milliseconds>(choice->elapsed);
      if (setup_.on_move) setup_.on_move(game(), *choice);
      Play(choice->move, choice->stats);
    }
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

  void Resign(std::string cause, std::string_view detail) {
    const Seat seat = game().turn();
    const int ply = static_cast<int>(game().moves().size()) + 1;
    setup_.seats[seat].player->Dismiss();
    played_.forfeits.push_back({ply, seat, std::move(cause), DecodeText(detail)});
    Play(Move::Resign(), {});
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
