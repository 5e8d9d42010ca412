#include "eval/weights.h"

#include <utility>

namespace quatro {
namespace {

using std::string_view_literals::operator""sv;

// The files of eval/weights/, as string literals.
constexpr auto kBuiltInTexts = std::to_array<std::string_view>({
#include "eval/built_in_weights.inc"
});
static_assert(kBuiltInTexts.size() == kVariants.size(), "eval/CMakeLists.txt lists the files");

template <int kVariant>
const Weights& ReadOnce() {
  static const Weights kWeights = ReadWeights(kBuiltInTexts[kVariant]).value().front();
  return kWeights;
}

}  // namespace

const Weights& BuiltInWeights(Variant variant) {
  constexpr std::array kReaders = {ReadOnce<0>, ReadOnce<1>, ReadOnce<2>, ReadOnce<3>};
  static_assert(kReaders.size() == kVariants.size());
  return kReaders[static_cast<int>(variant)]();
}

const Net& Weights::NetOrZeros() const {
  static const Net kZeros;
  return net ? *net : kZeros;
}

const PolicyNet& Weights::PolicyOrBuiltIn() const {
  static const PolicyNet kUniform;  // For a new variant, until its first games are played.
  const std::optional<PolicyNet>& found = policy ? policy : BuiltInWeights(variant).policy;
  return found ? *found : kUniform;
}

Weights Weights::WithDuel(Weights duel_weights) const {
  duel_weights.policy.reset();
  duel_weights.duel = nullptr;
  duel_weights.is_duel = true;
  Weights both = *this;
  both.duel = std::make_shared<Weights>(std::move(duel_weights));
  return both;
}

bool Weights::operator==(const Weights& other) const {
  const bool same_duel =
      duel != nullptr && other.duel != nullptr ? *duel == *other.duel : duel == other.duel;
  return variant == other.variant && scale == other.scale && values == other.values &&
         net == other.net && policy == other.policy && is_duel == other.is_duel && same_duel;
}

WeightBook::WeightBook(const std::vector<Weights>& replacements) {
  for (const Weights& weights : replacements) {
    replacements_[static_cast<int>(weights.variant)] = std::make_shared<Weights>(weights);
  }
}

const Weights& WeightBook::of(Variant variant) const {
  const auto& replacement = replacements_[static_cast<int>(variant)];
  return replacement ? *replacement : BuiltInWeights(variant);
}

}  // namespace quatro
