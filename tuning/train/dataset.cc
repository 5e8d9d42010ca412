#include "tuning/train/dataset.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "engine/game.h"
#include "eval/drawn_material.h"
#include "eval/evaluate.h"
#include "eval/shares.h"
#include "eval/terms/mop_up.h"
#include "eval/terms/points.h"
#include "tuning/games/read_games.h"

namespace quatro {
namespace {

constexpr size_t kSamplesInAChunk = 48;
static_assert(kNetInputCount <= std::numeric_limits<uint16_t>::max());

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
  GamePacker(std::vector<Usage>& usage, bool duels) : usage_(usage), duels_(duels) {}

  void Add(const Position& position, const PerSeat<float>& target) {
    if (duels_ && position.alive().size() != 2) return;
    map_.Update(position);
    // While mopping up takes over, the counts are not whole.
    if (FindHunt(map_, duels_).part > 0) return;
    constexpr int kAnyScale = 1000;
    const bool is_by_places = game_.is_by_places = position.rules().scores_points;
    game_.is_duel = duels_;
    const SeatSet sides = is_by_places ? SeatSet::All() : position.sides();
    Sample sample = {.target = AmongSides(position.variant(), target, sides),
                     .opening = static_cast<float>(Phase(position)) / kFullPhase,
                     .sharpness = static_cast<float>(kAnyScale) / ScaleIn(position, kAnyScale),
                     .sides = sides,
                     .seats = Contenders(position)};
    for (const Seat seat : kSeats) sample.outscored[seat] = Outscored(position, seat);
    for (const Feature& feature : NetInputs(map_, duels_)) {
      if (duels_ && IsSquareInput(feature.weight)) continue;
      counts_[feature.seat].push_back(
          {static_cast<uint16_t>(feature.weight), static_cast<int16_t>(feature.count)});
      Usage& usage = usage_[feature.weight];
      usage.squares += feature.count * feature.count;
      ++usage.features;
    }
    for (const Seat seat : sample.seats) sample.change_counts[seat] = NoteChanges(seat);
    game_.samples.push_back(sample);
  }

  // The samples so far, if there are any. The next one starts from nothing.
  void Finish(Variant variant, const PerSeat<float>& result, std::vector<PackedGame>& games) {
    if (game_.samples.empty()) return;
    game_.result = AmongSides(variant, result, game_.samples.front().sides);
    games.push_back(game_);  // A copy has no spare capacity.
    game_ = {};
    last_counts_ = {};
  }

  size_t size() const { return game_.samples.size(); }

 private:
  using Counts = std::vector<CountChange>;

  uint16_t NoteChanges(Seat seat) {
    const size_t before = game_.changes.size();
    for (const auto [weight, count] : counts_[seat]) changes_[weight] += count;
    for (const auto [weight, count] : last_counts_[seat]) changes_[weight] -= count;
    for (const Counts* counts : {&counts_[seat], &last_counts_[seat]}) {
      for (const CountChange one : *counts) {
        if (changes_[one.weight] == 0) continue;
        game_.changes.push_back({one.weight, std::exchange(changes_[one.weight], 0)});
      }
    }
    last_counts_[seat].swap(counts_[seat]);
    counts_[seat].clear();
    return static_cast<uint16_t>(game_.changes.size() - before);
  }

  std::vector<Usage>& usage_;
  bool duels_;
  AttackMap map_;
  PerSeat<Counts> counts_;
  PerSeat<Counts> last_counts_;
  std::array<int16_t, kNetInputCount> changes_{};  // All 0 between calls.
  PackedGame game_;
};

int64_t CountBytes(std::span<const PackedGame> games) {
  size_t bytes = games.size_bytes();
  for (const PackedGame& game : games) {
    bytes += game.samples.capacity() * sizeof(Sample);
    bytes += game.changes.capacity() * sizeof(CountChange);
  }
  return static_cast<int64_t>(bytes);
}

}  // namespace

absl::Status AddToDataset(const StoredGame& game, const Sampling& sampling, Dataset& dataset,
                          const HouseRules& house_rules) {
  ASSIGN_OR_RETURN(Game replay, Game::FromFen(dataset.variant, game.start_fen, house_rules));
  const std::vector<PerSeat<float>> targets =
      BlendTargets(game, sampling.lambda, sampling.duels ? sampling.discount : 1);
  const bool held_out = IsHeldOut(game, sampling.held_out);
  std::vector<PackedGame> chunks;
  GamePacker packer(dataset.usage, sampling.duels);
  AttackMap map;
  size_t next_sample = 0;
  for (size_t ply = 0; ply < game.plies.size(); ++ply) {
    const Move move = game.plies[ply].move;
    if (!replay.IsLegal(move)) return Refusal("move %d is not legal", ply + 1);
    const std::vector<StoredGame::Visits>& visits = game.plies[ply].visits;
    if (!visits.empty() && sampling.with_policy && !sampling.duels) {
      map.Update(replay.position());
      absl::StatusOr<PolicySample> sample = MakePolicySample(map, visits);
      if (!sample.ok()) return Refusal("move %d: %s", ply + 1, sample.status().message());
      (held_out ? dataset.policy_held_out : dataset.policy_training).push_back(*std::move(sample));
    }
    if (ply >= next_sample && IsQuiet(replay.position(), move)) {
      packer.Add(replay.position(), targets[ply]);
      next_sample = ply + sampling.stride;
      if (!held_out && packer.size() == kSamplesInAChunk) {
        packer.Finish(dataset.variant, targets.back(), chunks);
      }
    }
    replay.Play(move);
  }
  packer.Finish(dataset.variant, targets.back(), chunks);
  dataset.training_games += held_out || chunks.empty() ? 0 : 1;
  std::ranges::move(chunks, std::back_inserter(held_out ? dataset.held_out : dataset.training));
  return absl::OkStatus();
}

absl::StatusOr<Dataset> LoadDataset(std::span<const std::string> paths, const Sampling& sampling,
                                    const Console& console) {
  Dataset dataset;
  RETURN_IF_ERROR(ReadGames(paths, console, [&](const GameFileHead& head, const StoredGame& game) {
                    dataset.variant = head.variant;
                    return AddToDataset(game, sampling, dataset, head.house_rules);
                  }).status());
  return dataset;
}

std::vector<PackedGame> BeforeDuels(std::span<const PackedGame> games) {
  std::vector<PackedGame> cut;
  for (PackedGame game : games) {
    while (!game.samples.empty() && game.samples.back().seats.size() == 2) {
      for (const uint16_t count : game.samples.back().change_counts) {
        game.changes.resize(game.changes.size() - count);
      }
      game.samples.pop_back();
    }
    if (!game.samples.empty()) cut.push_back(std::move(game));
  }
  return cut;
}

int64_t CountSamples(std::span<const PackedGame> games) {
  int64_t count = 0;
  for (const PackedGame& game : games) count += std::ssize(game.samples);
  return count;
}

absl::Status CheckSize(const Dataset& dataset) {
  if (dataset.training_games >= 2 && dataset.held_out.size() >= 2) return absl::OkStatus();
  return Refusal("too few games: %d to fit and %d to hold out, and each needs 2 or more",
                 dataset.training_games, dataset.held_out.size());
}

std::string Describe(const Dataset& dataset) {
  const int64_t samples = CountSamples(dataset.training) + CountSamples(dataset.held_out);
  const int64_t bytes = CountBytes(dataset.training) + CountBytes(dataset.held_out);
  return absl::StrFormat("%s: %d games fitted and %d held out; %d positions, of %d bytes each.\n",
                         VariantName(dataset.variant), dataset.training_games,
                         dataset.held_out.size(), samples, bytes / samples);
}

}  // namespace quatro
