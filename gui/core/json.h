// Reading and writing the values of JSON.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "engine/variant.h"

namespace quatro::gui {

// The readers throw a std::exception that names the field at fault.
int64_t ReadInteger(const nlohmann::json& object, const std::string& field, int64_t least,
                    int64_t most);
Variant ReadVariant(const std::string& name);

// Takes any bytes in strings: those that are not UTF-8 are replaced.
std::string Dump(const nlohmann::json& value);

}  // namespace quatro::gui
