#include "quatro/version.h"

namespace quatro::v1 {

std::string Version() { return QUATRO_VERSION; }

}  // namespace quatro::v1
