#include "tuning/games/read_games.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

int64_t TotalSize(std::span<const std::string> paths) {
  int64_t total = 0;
  for (const std::string& path : paths) {
    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (!error) total += static_cast<int64_t>(size);
  }
  return total;
}

}  // namespace

absl::StatusOr<Variant> ReadGames(std::span<const std::string> paths, const Console& console,
                                  const GameVisitor& visit) {
  constexpr int kKibibyte = 1024;
  Progress progress(console, "KiB read", TotalSize(paths) / kKibibyte);
  Variant variant{};
  size_t bytes_before = 0;
  for (const std::string& path : paths) {
    ASSIGN_OR_RETURN(GameFileReader reader, GameFileReader::Open(path));
    if (&path == &paths.front()) variant = reader.variant();
    if (reader.variant() != variant) {
      return Refusal("%s holds games of %s, but %s of %s", path, VariantName(reader.variant()),
                     paths.front(), VariantName(variant));
    }
    while (true) {
      ASSIGN_OR_RETURN(const std::optional<StoredGame> game, reader.Next());
      if (!game) break;
      const absl::Status added = visit(reader.head(), *game);
      if (!added.ok()) return Refusal("%s: %s", reader.Place(), added.message());
      progress.Update(static_cast<int64_t>(bytes_before + reader.offset()) / kKibibyte);
    }
    bytes_before += reader.offset();
  }
  return variant;
}

std::vector<PerSeat<float>> BlendTargets(const StoredGame& game, double lambda, double discount) {
  std::vector<PerSeat<float>> targets(game.plies.size() + 1);
  std::copy(game.result.begin(), game.result.end(), targets.back().begin());
  for (size_t ply = game.plies.size(); ply-- > 0;) {
    for (const Seat seat : kSeats) {
      constexpr double kDraw = 500;
      const double later = std::lerp(kDraw, targets[ply + 1][seat], discount);
      targets[ply][seat] = std::lerp(game.plies[ply].expected[seat], later, lambda);
    }
  }
  return targets;
}

}  // namespace quatro
