// The line of an SPSA state that says which run it belongs to.
#pragma once

#include <string>
#include <string_view>

#include "tuning/spsa/spsa.h"

namespace quatro {

std::string SpsaRecipe(const SpsaSettings& settings, const Weights& weights);

// The checksum of the weights that a recipe names.
std::string_view WeightsOfRecipe(std::string_view recipe);

// Whether the user's settings agree. The rest changes from release to release: the weights, even
// the text of a weights file that is named, and the list and order of the search's parameters.
bool IsSameSpsaRun(std::string_view stored, std::string_view recipe);

}  // namespace quatro
