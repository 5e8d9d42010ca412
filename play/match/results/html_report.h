#pragma once

#include <string>
#include <string_view>

#include "play/match/results/standings.h"

namespace quatro {

// A page that needs no other file and runs no script. While `is_running` it reloads itself.
std::string HtmlReport(const Standings& standings, const std::string& title, bool is_running);

// From the start of a file.
bool IsHtmlReport(std::string_view head);

}  // namespace quatro
