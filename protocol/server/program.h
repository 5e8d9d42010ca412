#pragma once

#include <istream>
#include <span>
#include <string>

namespace quatro {

// The program `quatro`, which answers on standard output. Gives its exit status.
int RunEngine(std::span<const std::string> arguments, std::istream& input);

}  // namespace quatro
