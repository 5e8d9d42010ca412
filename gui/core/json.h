#pragma once

#include <stdexcept>
#include <string>

#include "base/json.h"
#include "engine/variant.h"

namespace quatro::gui {

// Throws, as the readers of base/json.h do.
inline Variant ReadVariant(const std::string& name) {
  const absl::StatusOr<Variant> variant = ParseVariant(name);
  if (!variant.ok()) throw std::invalid_argument(std::string(variant.status().message()));
  return *variant;
}

}  // namespace quatro::gui
