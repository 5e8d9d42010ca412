// What an engine's lines mean, apart from how they arrive.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "protocol/client/info.h"
#include "protocol/dialect.h"

namespace quatro {

// The answer to `uci`.
struct EngineIdentity {
  std::string name;  // May be empty.
  std::vector<std::string> option_names;
};

EngineIdentity ReadIdentity(std::span<const std::string> lines);

// The cause that the first `info string error:` gives.
std::optional<std::string> FindComplaint(std::span<const std::string> lines);

struct EngineReply {
  std::string best_move;  // As written, and unchecked: read it with Game::ParseMove().
  EngineInfo info;        // The last line with an exact score and `multipv 1`, if there was one.
  std::chrono::nanoseconds elapsed{0};
};

using InfoCallback = std::function<void(const EngineInfo&)>;

// Follows the answer to one `go`. `game` must outlive it.
class ReplyReader {
 public:
  ReplyReader(const Game& game, Dialect dialect, InfoCallback on_info);

  // Gives nothing until a line ends the search.
  std::optional<absl::StatusOr<EngineReply>> Read(std::string_view line);

 private:
  const Game& game_;
  Dialect dialect_;
  InfoCallback on_info_;
  EngineReply reply_;
  std::string complaint_;
};

}  // namespace quatro
