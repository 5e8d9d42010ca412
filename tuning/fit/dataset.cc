#include "tuning/fit/dataset.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <limits>
#include <numeric>

#include "base/refusal.h"
#include "engine/game.h"
#include "eval/evaluate.h"
#include "eval/shares.h"

namespace quatro {
namespace {

static_assert(kWeightCount <= std::numeric_limits<uint16_t>::max());

// The living sides' parts of `shares`, made to sum to 1.
PerSide<float> AmongSides(Variant variant, const PerSeat<float>& shares, SeatSet sides) {
  constexpr float kCrumb = 1e-6F;
  PerSide<float> parts{};
  for (const Seat side : sides) {
    for (const Seat seat : SideOf(variant, side)) parts[side] += shares[seat] + kCrumb;
  }
  const float total = std::accumulate(parts.begin(), parts.end(), 0.0F);
  for (float& part : parts) part /= total;
  return parts;
}

// One for each ply, and last the result.
std::vector<PerSeat<float>> BlendTargets(const StoredGame& game, double lambda) {
  std::vector<PerSeat<float>> targets(game.plies.size() + 1);
  std::copy(game.result.begin(), game.result.end(), targets.back().begin());
  for (size_t ply = game.plies.size(); ply-- > 0;) {
    for (const Seat seat : kSeats) {
      targets[ply][seat] =
          std::lerp(game.plies[ply].expected[seat], targets[ply + 1][seat], lambda);
    }
  }
  return targets;
}

// Whether a search would trust the evaluation here.
bool IsQuiet(const Position& position, Move move) {
  return !position.in_check().contains(position.turn()) && move != Move::Resign() &&
         !position.at(move.to()) && !move.is_promotion() && !position.EnPassantVictim(move) &&
         !IsDrawnMaterial(position);
}

// It depends on the game alone, so a game stays on its side whatever it is fitted with.
bool IsHeldOut(const StoredGame& game, double part) {
  return std::ldexp(Checksum(game.start_fen), -32) < part;
}

// Turns one game's positions into samples.
class GamePacker {
 public:
  explicit GamePacker(std::vector<Usage>& usage) : usage_(usage) {}

  void Add(const Position& position, const PerSeat<float>& target) {
    const std::vector<Feature> features = Features(position);
    // While mopping up takes over, the counts are not whole.
    if (std::ranges::any_of(features, [](const Feature& one) { return one.part != kWholeFeature; }))
      return;
    constexpr int kAnyScale = 1000;
    Sample sample = {.target = AmongSides(position.variant(), target, position.sides()),
                     .opening = static_cast<float>(Phase(position)) / kFullPhase,
                     .sharpness = static_cast<float>(kAnyScale) / ScaleIn(position, kAnyScale),
                     .sides = position.sides()};
    const bool teams = HasTeams(position.variant());
    for (const Feature& feature : features) {
      const int count = teams && feature.seat % 2 == 1 ? -feature.count : feature.count;
      counts_[teams ? 0 : feature.seat][feature.weight] += count;
      Usage& usage = usage_[feature.weight];
      usage.counts[0] += feature.count * sample.opening;
      usage.counts[1] += feature.count * (1 - sample.opening);
      usage.squares += feature.count * feature.count;
      ++usage.features;
    }
    for (const Seat side : teams ? SeatSet::Of(0) : sample.sides) {
      sample.change_counts[side] = NoteChanges(side);
    }
    game_.samples.push_back(sample);
  }

  PackedGame Finish(Variant variant, const PerSeat<float>& result) {
    game_.result = AmongSides(variant, result, game_.samples.front().sides);
    return game_;  // A copy has no spare capacity.
  }

  bool empty() const { return game_.samples.empty(); }

 private:
  using Counts = std::array<int16_t, kWeightCount>;

  uint16_t NoteChanges(Seat side) {
    const size_t before = game_.changes.size();
    for (uint16_t weight = 0; weight < kWeightCount; ++weight) {
      const auto change = static_cast<int16_t>(counts_[side][weight] - last_counts_[side][weight]);
      if (change != 0) game_.changes.push_back({weight, change});
    }
    last_counts_[side] = counts_[side];
    counts_[side] = {};
    return static_cast<uint16_t>(game_.changes.size() - before);
  }

  std::vector<Usage>& usage_;
  PerSide<Counts> counts_{};
  PerSide<Counts> last_counts_{};
  PackedGame game_;
};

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

absl::Status AddToDataset(const StoredGame& game, const Sampling& sampling, Dataset& dataset,
                          const HouseRules& house_rules) {
  absl::StatusOr<Game> replay = Game::FromFen(dataset.variant, game.start_fen, house_rules);
  if (!replay.ok()) return replay.status();
  const std::vector<PerSeat<float>> targets = BlendTargets(game, sampling.lambda);
  GamePacker packer(dataset.usage);
  size_t next_sample = 0;
  for (size_t ply = 0; ply < game.plies.size(); ++ply) {
    const Move move = game.plies[ply].move;
    if (!replay->IsLegal(move)) return Refusal("move %d is not legal", ply + 1);
    if (ply >= next_sample && IsQuiet(replay->position(), move)) {
      packer.Add(replay->position(), targets[ply]);
      next_sample = ply + sampling.stride;
    }
    replay->Play(move);
  }
  if (packer.empty()) return absl::OkStatus();
  (IsHeldOut(game, sampling.held_out) ? dataset.held_out : dataset.training)
      .push_back(packer.Finish(dataset.variant, targets.back()));
  return absl::OkStatus();
}

absl::StatusOr<Dataset> LoadDataset(std::span<const std::string> paths, const Sampling& sampling,
                                    const Console& console) {
  constexpr int kKibibyte = 1024;
  Progress progress(console, "KiB read", TotalSize(paths) / kKibibyte);
  Dataset dataset;
  size_t bytes_before = 0;
  for (const std::string& path : paths) {
    absl::StatusOr<GameFileReader> reader = GameFileReader::Open(path);
    if (!reader.ok()) return reader.status();
    if (&path == &paths.front()) dataset.variant = reader->variant();
    if (reader->variant() != dataset.variant) {
      return Refusal("%s holds games of %s, but %s of %s", path, VariantName(reader->variant()),
                     paths.front(), VariantName(dataset.variant));
    }
    while (true) {
      const absl::StatusOr<std::optional<StoredGame>> game = reader->Next();
      if (!game.ok()) return game.status();
      if (!*game) break;
      const absl::Status added =
          AddToDataset(**game, sampling, dataset, reader->head().house_rules);
      if (!added.ok()) return Refusal("%s: %s", reader->Place(), added.message());
      progress.Update(static_cast<int64_t>(bytes_before + reader->offset()) / kKibibyte);
    }
    bytes_before += reader->offset();
  }
  return dataset;
}

int64_t CountSamples(std::span<const PackedGame> games) {
  int64_t count = 0;
  for (const PackedGame& game : games) count += std::ssize(game.samples);
  return count;
}

int64_t CountBytes(std::span<const PackedGame> games) {
  size_t bytes = games.size_bytes();
  for (const PackedGame& game : games) {
    bytes += game.samples.capacity() * sizeof(Sample);
    bytes += game.changes.capacity() * sizeof(CountChange);
  }
  return static_cast<int64_t>(bytes);
}

}  // namespace quatro
