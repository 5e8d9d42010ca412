#pragma once

#include <optional>
#include <string_view>

namespace quatro::gui {

// A file of gui/page/, which the build has copied into the program. `path` starts with "/".
std::optional<std::string_view> FindPageFile(std::string_view path);

}  // namespace quatro::gui
