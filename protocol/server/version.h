#pragma once

#include <string>

namespace quatro {

// "Quatro 1.2.3".
inline std::string NameAndVersion() { return "Quatro " QUATRO_VERSION; }

}  // namespace quatro
