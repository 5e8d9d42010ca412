// The engine's side of the protocol.
//
// Three threads share the work. One reads lines, and acts at once on those that overtake the
// queue: `stop`, `ponderhit` and `quit`. One carries out the rest in order. One searches.
#pragma once

#include <istream>
#include <ostream>
#include <string>

namespace quatro {

// Answers commands until `quit` or the end of input. If `output` fails, the program ends.
void Serve(std::istream& input, std::ostream& output);

// Carries out one command to its end. Returns false if it was refused.
bool RunCommand(std::string command, std::ostream& output);

}  // namespace quatro
