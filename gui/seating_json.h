// A seating as JSON, which is the same in a page's request and in the saved game.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "gui/table.h"

namespace quatro::gui {

// The readers throw a std::exception that names the field at fault.
int64_t ReadInteger(const nlohmann::json& object, const std::string& field, int64_t least,
                    int64_t most);
Variant ReadVariant(const std::string& name);
Mode ReadMode(const nlohmann::json& object);
Seating ReadSeating(const nlohmann::json& object, int engine_count);

// {"mode": ..., "players": [{"engine": ..., "level": ...}], "clock": ..., "moveTime": ...}
nlohmann::json SeatingJson(const Seating& seating, Mode mode);

// Takes any bytes in strings: those that are not UTF-8 are replaced.
std::string Dump(const nlohmann::json& value);

}  // namespace quatro::gui
