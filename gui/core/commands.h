#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "gui/core/session.h"

namespace quatro::gui {

// Runs inside Session::Change(). It throws for malformed arguments, before it changes anything.
using Command = absl::Status (*)(Session& session, const nlohmann::json& arguments);

// Null if there is none of that name.
Command FindCommand(std::string_view name);

}  // namespace quatro::gui
