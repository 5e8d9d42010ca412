#include "protocol/server/measure.h"

#include <cstdint>
#include <optional>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "engine/perft.h"
#include "protocol/server/replies.h"
#include "search/bench.h"

namespace quatro {
namespace {

std::optional<uint64_t> CountByMove(const Game& game, int depth, Dialect dialect,
                                    const Signals& signals, Output& output) {
  if (signals.stop) return std::nullopt;
  if (depth == 0) return 1;
  uint64_t total = 0;
  for (const Move move : game.LegalMoves()) {
    Game next = game;
    next.Play(move);
    const std::optional<uint64_t> count = Perft(next.position(), depth - 1, signals.stop);
    if (!count) return std::nullopt;
    output.Send(absl::StrFormat("%s: %d", MoveText(move, dialect), *count));
    total += *count;
  }
  return total;
}

}  // namespace

absl::Status AnswerPerft(std::string_view depth_text, const Game& game, Dialect dialect,
                         const Signals& signals, Output& output) {
  const int64_t depth = ParseInteger(depth_text).value_or(-1);
  if (depth < 0 || depth > kMaxPerftDepth) {
    return absl::InvalidArgumentError(
        absl::StrFormat("perft needs a depth from 0 to %d%s", kMaxPerftDepth,
                        depth_text.empty() ? "" : ", not " + Quoted(depth_text)));
  }
  if (const auto total = CountByMove(game, static_cast<int>(depth), dialect, signals, output)) {
    output.Send(absl::StrFormat("Nodes searched: %d", *total));
  }
  return absl::OkStatus();
}

void AnswerBench(const Signals& signals, Output& output) {
  const std::optional<BenchTotal> total =
      RunBench(signals, [&](int number, int count, int64_t nodes) {
        output.Send(absl::StrFormat("info string search %d of %d: %d", number, count, nodes));
      });
  if (!total) return;
  output.Send(
      absl::StrFormat("%d nodes %d nps", total->nodes, NodesPerSecond(total->nodes, total->time)));
}

}  // namespace quatro
