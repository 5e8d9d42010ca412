// What the writers of a journal's lines share.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace quatro::journal_json {

using Json = nlohmann::ordered_json;

inline std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename T>
void SetIfAny(Json& object, const char* key, const std::optional<T>& value) {
  if (value) object[key] = *value;
}

}  // namespace quatro::journal_json
