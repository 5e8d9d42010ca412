#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "quatro/game.h"

namespace quatro::v1 {

// These mean what the engine's options do. One that is left out has the engine's default.
struct SearcherOptions {
  // "auto", "best-first", "maxn", "paranoid", "brs+" or "opps".
  std::optional<std::string> algorithm{};
  std::optional<int> threads{};
  std::optional<int> hash_mib{};
  std::optional<int> lines{};        // How many of the best moves to report on.
  std::optional<int> skill_level{};  // From 0 to 20, the best.
  std::optional<uint64_t> seed{};  // Unless 0, it makes a lowered level or a zombie repeat itself.
  // Among three or four rivals: from 0, which plays for the score alone and suits analysis, to 100.
  std::optional<int> aggression{};
};

// The clock of the player to move.
struct Clock {
  std::chrono::milliseconds remaining{};
  std::chrono::milliseconds increment{};
};

// What ends a search: whichever comes first. At least one must be given.
struct Limits {
  std::optional<int> depth{};  // In plies; for "best-first", each doubles the work.
  std::optional<int64_t> nodes{};
  std::optional<std::chrono::milliseconds> move_time{};
  std::optional<Clock> clock{};  // The search decides how much of it to spend.
  std::stop_token stop{};        // For another thread, or the callback, to end the search.
  // The prover: until a win within so many rounds is proved, as Line::mate then says, or disproved.
  std::optional<int> mate{};
  std::optional<int> knockout{};     // Likewise for putting one enemy out, and Line::knockout.
  std::vector<Move> search_moves{};  // To choose among; empty for all. It is no limit by itself.
};

// What a search expects, from the side of the player to move.
struct Line {
  std::vector<Move> moves;  // Never empty.
  int rank = 1;             // 1 for the best move, up to SearcherOptions::lines.
  int depth = 0;
  int centipawns = 0;  // 0 is an equal share among the living. Of no meaning beside `mate`.
  // Proved: its side wins within so many rounds or, if negative, can be put out within them.
  std::optional<int> mate;
  std::vector<double> shares;  // By seat: the expected parts of one point.
  int64_t nodes = 0;
  std::chrono::milliseconds time{};
  std::optional<int> knockout{};  // Proved: its side puts an enemy out within so many rounds.
};

// The prover's answer.
enum class Proof : uint8_t {
  kFound,
  kNone,     // It is proved that there is none within those rounds.
  kUnknown,  // Another limit ended the search first.
};

struct SearchResult {
  Move move;  // In "4pc-ffa" it is "resign" if that is best, and a zombie's is made by lot.
  Line line;  // The last of rank 1.
  std::optional<Proof> mate_proof{};      // If Limits::mate was given.
  std::optional<Proof> knockout_proof{};  // If Limits::knockout was.
};

// Chooses moves, and keeps what it learns from one search to the next. Use each searcher from one
// thread at a time; different ones may search at once.
class Searcher {
 public:
  Searcher();
  explicit Searcher(const SearcherOptions& options);

  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(Searcher&& other) noexcept;
  ~Searcher();

  // Searches on the calling thread, and calls `on_line` there with each line that it finds: at
  // least once, however soon it is stopped. If the callback throws, the search ends and the
  // exception is passed on. A game without a legal move is an error.
  SearchResult Search(const Game& game, const Limits& limits,
                      const std::function<void(const Line&)>& on_line = {});

  // Forgets all that was learnt. With one thread and no limit of time, a search then repeats.
  void Clear();

 private:
  friend struct Bridge;
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace quatro::v1
