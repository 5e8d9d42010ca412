#include "play/match/output_check.h"

#include <algorithm>
#include <string_view>

#include "base/os/output_file.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/match/engine_log.h"
#include "play/match/results/csv_report.h"
#include "play/match/results/html_report.h"
#include "records/pgn/lexer.h"

namespace quatro {
namespace {

// Other text may stand among the games, and the first tag may be torn.
bool HoldsRecords(std::string_view head) {
  if (head.starts_with('[') && head.find('\n') == std::string_view::npos) return true;
  return Trim(head).empty() || std::ranges::any_of(Split(head, '\n'), [](std::string_view line) {
           line = Trim(line);
           return Lexer(line).AtTag() || (line.starts_with("1.") && StartsWithMoves(line));
         });
}

}  // namespace

absl::Status CheckMatchOutputs(const MatchSettings& settings) {
  RETURN_IF_ERROR(CheckOutput(settings.html_path, {"a page of results", IsHtmlReport}));
  RETURN_IF_ERROR(CheckOutput(settings.csv_path, {"a CSV file of results", IsCsvReport}));
  RETURN_IF_ERROR(CheckKind(settings.pgn_path, {"a file of game records", HoldsRecords}));
  return CheckKind(settings.log_path, {"a log of engines", IsEngineLog});
}

}  // namespace quatro
