#include "gui/core/json.h"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "absl/strings/str_format.h"

namespace quatro::gui {

using nlohmann::json;

int64_t ReadInteger(const json& object, const std::string& field, int64_t least, int64_t most) {
  const json& value = object.at(field);
  if (value.is_number_integer() && value.get<int64_t>() >= least && value.get<int64_t>() <= most) {
    return value.get<int64_t>();
  }
  throw std::invalid_argument(
      absl::StrFormat("%s must be a whole number from %d to %d", field, least, most));
}

Variant ReadVariant(const std::string& name) {
  const absl::StatusOr<Variant> variant = ParseVariant(name);
  if (!variant.ok()) throw std::invalid_argument(std::string(variant.status().message()));
  return *variant;
}

std::string Dump(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace quatro::gui
