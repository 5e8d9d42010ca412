#include "protocol/server/go.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "search/bounds.h"

namespace quatro {
namespace {

constexpr int kMostFaultsNamed = 8;

constexpr std::array<std::string_view, 6> kCountWords = {"depth", "nodes",    "movetime",
                                                         "mate",  "knockout", "movestogo"};

// Unlike ParseInteger(), takes any number of digits.
std::optional<int64_t> ParseWholeNumber(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  const int64_t size = std::min(ParseInteger(digits).value_or(kMostNodes), kMostNodes);
  return word.starts_with('-') ? -size : size;
}

class GoParser {
 public:
  GoParser(Words words, const Game& game) : words_(words), game_(game) {}

  absl::StatusOr<GoCommand> Parse() && {
    while (!words_.empty()) {
      RETURN_IF_ERROR(ReadArgument(words_.Take()));
    }
    SetLimits();
    if (faults_ > kMostFaultsNamed) {
      go_.skipped += absl::StrFormat("; and %d more", faults_ - kMostFaultsNamed);
    }
    if (has_searchmoves_ && go_.limits.root_moves.empty()) return Refuse("searchmoves has no move");
    go_.limits.is_analysis = go_.infinite || !HasLimit();
    if (go_.infinite || HasLimit()) return std::move(go_);
    if (CountClocks() > 0) {
      return Refuse(absl::StrFormat("go has no %ctime, the clock of the player to move",
                                    SeatLetter(game_.variant(), game_.turn())));
    }
    if (faults_ > 0) return Refuse("go has no limit");
    go_.infinite = true;
    return std::move(go_);
  }

 private:
  // Two-player runners say "w" for the first team in every variant.
  bool IsSeatWord(std::string_view word, std::string_view ending) const {
    return word.substr(1) == ending &&
           (word[0] == 'w' ||
            SeatLetters(game_.variant(), SeatSet::All()).find(word[0]) != std::string::npos);
  }

  bool TakesNumber(std::string_view word) const {
    return std::ranges::count(kCountWords, word) > 0 || IsSeatWord(word, "time") ||
           IsSeatWord(word, "inc");
  }

  bool IsKeyword(std::string_view word) const {
    return word == "infinite" || word == "ponder" || word == "searchmoves" || TakesNumber(word);
  }

  absl::Status ReadArgument(std::string_view word) {
    if (TakesNumber(word)) return ReadNumber(word);
    if (word == "infinite") {
      go_.infinite = true;
    } else if (word == "searchmoves") {
      has_searchmoves_ = true;
      while (!words_.empty() && !IsKeyword(words_.Peek())) ReadRootMove(words_.Take());
    } else if (word != "ponder") {
      Skip("unknown word " + Quoted(word));
      if (ParseWholeNumber(words_.Peek())) words_.Take();
    }
    return absl::OkStatus();
  }

  absl::Status ReadNumber(std::string_view name) {
    const std::string_view word = words_.Take();
    const std::optional<int64_t> number = ParseWholeNumber(word);
    if (!number) {
      return Refuse(std::string(name) + " needs a whole number" +
                    (word.empty() ? "" : ", not " + Quoted(word)));
    }
    if (*number < 0 && name == "movestogo") return absl::OkStatus();  // Some runners mean none.
    if (*number < 0 && !IsSeatWord(name, "time")) {
      return Refuse(std::string(name) + " cannot be negative: " + Quoted(word));
    }
    numbers_[std::string(name)] = *number;
    return absl::OkStatus();
  }

  void ReadRootMove(std::string_view word) {
    const absl::StatusOr<Move> move = game_.ParseMove(word);
    if (!move.ok()) {
      Skip("searchmoves: " + std::string(move.status().message()));
    } else if (*move == Move::Resign()) {
      Skip("searchmoves: " + Quoted(word) + " is not a move to search");
    } else if (std::ranges::count(go_.limits.root_moves, *move) == 0) {
      go_.limits.root_moves.push_back(*move);
    }
  }

  void SetLimits() {
    Limits& limits = go_.limits;
    limits.depth = Count<int>("depth", kMostSteps);
    limits.nodes = Count<int64_t>("nodes", kMostNodes);
    limits.mate = Count<int>("mate", kMostSteps);
    limits.knockout = Count<int>("knockout", kMostSteps);
    if (go_.infinite) return;
    limits.move_time = Count<Milliseconds>("movetime", kMostMilliseconds);
    const std::string seat(1, ClockLetter());
    if (!numbers_.contains(seat + "time")) return;
    limits.clock = {Time(seat + "time"), Time(seat + "inc"), Count<int>("movestogo", kMostSteps)};
  }

  template <typename T>
  std::optional<T> Count(const std::string& name, int64_t most) const {
    const auto found = numbers_.find(name);
    if (found == numbers_.end()) return std::nullopt;
    return static_cast<T>(std::clamp<int64_t>(found->second, 1, most));
  }

  Milliseconds Time(const std::string& name) const {
    const auto found = numbers_.find(name);
    if (found == numbers_.end()) return Milliseconds(0);
    return Milliseconds(std::clamp<int64_t>(found->second, 0, kMostMilliseconds));
  }

  char ClockLetter() const {
    const bool by_team = HasTeams(game_.variant()) && CountClocks() == 2 &&
                         numbers_.contains("wtime") && numbers_.contains("btime");
    if (by_team) return game_.turn() % 2 == 0 ? 'w' : 'b';
    return SeatLetter(game_.variant(), game_.turn());
  }

  int64_t CountClocks() const {
    return std::ranges::count_if(
        numbers_, [&](const auto& number) { return IsSeatWord(number.first, "time"); });
  }

  bool HasLimit() const {
    const Limits& limits = go_.limits;
    return limits.depth || limits.nodes || limits.move_time || limits.clock || limits.mate ||
           limits.knockout;
  }

  void Skip(const std::string& fault) {
    if (++faults_ > kMostFaultsNamed) return;
    go_.skipped += (faults_ == 1 ? "" : "; ") + fault;
  }

  // A refusal is one line, so it also tells of what was skipped.
  absl::Status Refuse(const std::string& cause) const {
    return absl::InvalidArgumentError(faults_ == 0 ? cause : go_.skipped + "; " + cause);
  }

  Words words_;
  const Game& game_;
  GoCommand go_;
  std::map<std::string, int64_t> numbers_;
  bool has_searchmoves_ = false;
  int faults_ = 0;
};

}  // namespace

absl::StatusOr<GoCommand> ParseGo(Words words, const Game& game) {
  return GoParser(words, game).Parse();
}

}  // namespace quatro
