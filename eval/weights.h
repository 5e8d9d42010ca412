#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/position.h"
#include "eval/net/net.h"
#include "eval/net/policy_net.h"
#include "eval/terms.h"

namespace quatro {

// The phase runs from kFullPhase, with all pieces on the board, down to 0.
inline constexpr int kFullPhase = 256;

// A weight, or a sum of weights, for the opening and for the ending.
struct Tapered {
  int opening = 0;
  int ending = 0;

  void Add(const Tapered& weight, int count) {
    opening += weight.opening * count;
    ending += weight.ending * count;
  }
  int At(int phase) const {
    const int64_t blend = int64_t{opening} * phase + int64_t{ending} * (kFullPhase - phase);
    return static_cast<int>(blend / kFullPhase);
  }
  bool operator==(const Tapered&) const = default;
};

// One variant's weights.
struct Weights {
  static constexpr int kLargest = 10'000;

  Variant variant{};
  // The lead in strength that multiplies a side's odds by e.
  int scale = 0;
  std::array<Tapered, kWeightCount> values{};
  std::optional<Net> net;           // Without one, the evaluation is linear.
  std::optional<PolicyNet> policy;  // A duel's weights have none of their own.
  // If set, it takes over when two players are left. Its strengths are brought to this scale.
  std::shared_ptr<const Weights> duel;
  bool is_duel = false;  // Only a duel's weights count the terms of eval/terms/duel.h.

  const Tapered& at(Term term, int row = 0, int column = 0) const {
    return values[WeightIndex(term, row, column)];
  }
  const Net& NetOrZeros() const;
  const PolicyNet& PolicyOrBuiltIn() const;
  // Those that evaluate this position: the duel's, or these.
  const Weights& For(const Position& position) const {
    return duel != nullptr && position.alive().size() == 2 ? *duel : *this;
  }
  // These, with other weights for when two players are left.
  Weights WithDuel(Weights duel_weights) const;
  bool operator==(const Weights& other) const;
};

const Weights& BuiltInWeights(Variant variant);

// The weights in use: those built in, but for the variants that were given others.
class WeightBook {
 public:
  WeightBook() = default;
  explicit WeightBook(const std::vector<Weights>& replacements);

  const Weights& of(Variant variant) const;
  // True for copies of one book.
  bool operator==(const WeightBook&) const = default;

 private:
  std::array<std::shared_ptr<const Weights>, kVariants.size()> replacements_;
};

// Reads the text of a weights file, which holds one variant or several. A term that the file's
// release did not have is 0, but for `mop-up`, which is then the built-in one. An error names the
// line.
absl::StatusOr<std::vector<Weights>> ReadWeights(std::string_view text);
inline constexpr size_t kMostWeightsMebibytes = 32;
// The same from a file, which an error names too.
absl::StatusOr<std::vector<Weights>> ReadWeightsFile(const std::string& path);

std::string WriteWeights(const Weights& weights);

}  // namespace quatro
