#include "protocol/server/position_keeper.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {

void PositionKeeper::Reset(Variant variant, const HouseRules& house_rules) {
  start_ = Game(variant, house_rules);
  game_ = start_;
  arguments_.clear();
}

void PositionKeeper::Forget() {
  game_.reset();
  arguments_.clear();
}

absl::Status PositionKeeper::Set(std::string_view arguments) {
  absl::Status status;
  if (OnlyAddsMoves(arguments)) {
    status = PlayMoves(Words(arguments.substr(arguments_.size())));
  } else {
    Words words(arguments);
    status = SetStart(words);
    if (status.ok()) status = PlayMoves(words);
  }
  if (status.ok()) {
    arguments_ = game_->moves().empty() ? "" : arguments;
  } else {
    Forget();
  }
  return status;
}

bool PositionKeeper::OnlyAddsMoves(std::string_view arguments) const {
  return !arguments_.empty() && arguments.starts_with(arguments_) &&
         (arguments.size() == arguments_.size() ||
          absl::ascii_isspace(arguments[arguments_.size()]));
}

absl::Status PositionKeeper::SetStart(Words& words) {
  if (words.TakeIf("startpos")) {
    game_ = start_;
  } else if (words.TakeIf("fen")) {
    ASSIGN_OR_RETURN(Game start, Game::FromFen(variant(), words.TakeUpTo("moves"), house_rules()));
    game_ = std::move(start);
  } else {
    return absl::InvalidArgumentError("position needs startpos or fen" +
                                      (words.empty() ? "" : ", not " + Quoted(words.Peek())));
  }
  if (words.empty() || words.TakeIf("moves")) return absl::OkStatus();
  return absl::InvalidArgumentError("only moves may follow startpos, not " + Quoted(words.Peek()));
}

absl::Status PositionKeeper::PlayMoves(Words moves) {
  while (!moves.empty()) {
    const absl::StatusOr<Move> move = game_->ParseMoveOrPass(moves.Take());
    if (!move.ok()) {
      return absl::InvalidArgumentError(
          absl::StrFormat("move %d: %s", game_->moves().size() + 1, move.status().message()));
    }
    game_->Play(*move);
  }
  return absl::OkStatus();
}

}  // namespace quatro
