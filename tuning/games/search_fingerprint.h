#pragma once

#include <string>

#include "engine/variant.h"
#include "search/searcher.h"

namespace quatro {

// A hash of the search's parameters and of what it finds in a few tiny fixed searches, with four,
// three and two players left. It is the same on every machine, and changes with the search and the
// evaluation by itself. It misses a change that none of those searches feels.
std::string SearchFingerprint(Variant variant, Searcher& searcher);

}  // namespace quatro
