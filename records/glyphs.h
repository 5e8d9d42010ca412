// The signs that annotators set after a move, and PGN's numbers for them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace quatro {

// "$14", or a sign such as "?!", "+-" or "±".
std::optional<int> ParseNag(std::string_view text);

// The length of the sign that ends a word, or 0. "a5a7+-" ends in one, and "a5a7+" does not.
size_t FinalGlyphSize(std::string_view word);

}  // namespace quatro
