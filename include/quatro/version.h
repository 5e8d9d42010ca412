#pragma once

#include <string>

namespace quatro::v1 {

// The release that was linked, such as "0.2.0".
std::string Version();

}  // namespace quatro::v1
