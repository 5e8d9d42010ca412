// What the readers and writers of a journal's lines share.
#pragma once

#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/json_limits.h"

namespace quatro::journal_json {

using Json = nlohmann::ordered_json;

inline std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// These two throw, as the library does.
inline Json Parse(std::string_view line) {
  const absl::Status status = CheckJsonLimits(line);
  if (!status.ok()) throw std::invalid_argument(std::string(status.message()));
  return Json::parse(line);
}

// The library would cut a fraction or a large number to fit.
inline int WholeNumberAt(const Json& object, const std::string& key) {
  const Json& value = object.at(key);
  constexpr int kMost = std::numeric_limits<int>::max();
  if (value.is_number_integer() && value.get<double>() >= -kMost - 1 &&
      value.get<double>() <= kMost) {
    return value.get<int>();
  }
  throw std::invalid_argument(key + " is not a whole number of 32 bits");
}

template <typename T>
void SetIfAny(Json& object, const char* key, const std::optional<T>& value) {
  if (value) object[key] = *value;
}

}  // namespace quatro::journal_json
