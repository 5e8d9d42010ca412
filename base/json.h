// Reading and writing JSON. Each takes nlohmann::json or nlohmann::ordered_json, and the readers
// throw, as that library does.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "absl/strings/str_format.h"
#include "base/json_limits.h"

namespace quatro {

template <typename Json = nlohmann::json>
Json ParseJson(std::string_view text) {
  const absl::Status status = CheckJsonLimits(text);
  if (!status.ok()) throw std::invalid_argument(std::string(status.message()));
  return Json::parse(text);
}

// Takes any bytes in strings: those that are not UTF-8 are replaced. With no `indent`, it gives
// one line.
template <typename Json = nlohmann::json>
std::string Dump(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// The library would cut a fraction or a large number to fit.
template <typename Json = nlohmann::json>
int64_t ReadInteger(const Json& object, const std::string& key, int64_t least, int64_t most) {
  const Json& value = object.at(key);
  if (value.is_number_integer()) {
    const auto number = value.template get<int64_t>();
    const bool wrapped = value.is_number_unsigned() && number < 0;
    if (!wrapped && number >= least && number <= most) return number;
  }
  throw std::invalid_argument(
      absl::StrFormat("%s must be a whole number from %d to %d", key, least, most));
}

template <typename Json>
int ReadInteger(const Json& object, const std::string& key) {
  return static_cast<int>(ReadInteger(object, key, INT32_MIN, INT32_MAX));
}

template <typename Json, typename Value>
void SetIfAny(Json& object, const char* key, const std::optional<Value>& value) {
  if (value) object[key] = *value;
}

}  // namespace quatro
