// The rules of Quatrochess that people read in more than one way.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/piece.h"
#include "engine/variant.h"

namespace quatro {

// When a player without a move is judged: straight after any move, or when its turn comes.
enum class MateRule : uint8_t { kAtOnce, kOnTurn };

// Who gets the pieces of a player who goes out. kPartner is the rule in teams, and no house rule.
enum class HeirRule : uint8_t { kMover, kChecker, kPartner };

struct HouseRules {
  MateRule mate = MateRule::kAtOnce;
  HeirRule heir = HeirRule::kMover;
  KindSet promotion = KindSet::UpTo(kGiraffe);

  constexpr bool operator==(const HouseRules&) const = default;
  constexpr bool are_default() const { return *this == HouseRules(); }

  // A different number for each choice of rules, and 0 for the defaults.
  constexpr uint64_t code() const {
    return static_cast<uint64_t>(mate) | static_cast<uint64_t>(heir) << 8 |
           uint64_t{promotion.bits() ^ HouseRules().promotion.bits()} << 16;
  }

  // The rules that differ from their defaults: "mate=on-turn heir=checker promotion=QRBN", or "".
  std::string ToString() const;
};

// Reads such words in any order and letter case. The error names the word at fault, or says that
// the variant takes none but the defaults.
absl::StatusOr<HouseRules> ParseHouseRules(Variant variant, std::string_view text);
absl::Status CheckHouseRules(Variant variant, const HouseRules& rules);

}  // namespace quatro
