#pragma once

#include <stdexcept>
#include <string>

#include "base/json.h"
#include "engine/house_rules.h"
#include "engine/variant.h"

namespace quatro::gui {

// These throw, as the readers of base/json.h do.
inline Variant ReadVariant(const std::string& name) {
  const absl::StatusOr<Variant> variant = ParseVariant(name);
  if (!variant.ok()) throw std::invalid_argument(std::string(variant.status().message()));
  return *variant;
}

inline HouseRules ReadHouseRules(Variant variant, const std::string& text) {
  const absl::StatusOr<HouseRules> rules = ParseHouseRules(variant, text);
  if (!rules.ok()) throw std::invalid_argument(std::string(rules.status().message()));
  return *rules;
}

}  // namespace quatro::gui
