#include "gui/core/game/line_result.h"

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "records/notation.h"

namespace quatro::gui {
namespace {

constexpr std::string_view kResultOpening = "[%result ";

}  // namespace

void LeaveResultAt(NodeId end, GameRecord& record) {
  const std::string result = ResultText(record.variant(), record.result());
  const std::vector<NodeId> twins = TwinsOf(record, end);
  if (twins.empty()) return;
  std::string& comment = record.notes(IsInTree(record, end) ? end : twins.front()).comment;
  CutResult(comment);
  comment = std::string(Trim(absl::StrFormat("%s %s%s]", comment, kResultOpening, result)));
}

void TakeUpResult(GameRecord& record) {
  for (const NodeId twin : TwinsOf(record, EndOfLine(record))) {
    const auto result = ParseResult(record.variant(), CutResult(record.notes(twin).comment));
    if (result) record.result() = result;
  }
}

std::string CutResult(std::string& comment) {
  const size_t start = comment.find(kResultOpening);
  const size_t end = comment.find(']', start);
  if (end == std::string::npos) return "";
  std::string result = comment.substr(0, end).substr(start + kResultOpening.size());
  comment = std::string(Trim(comment.erase(start, end + 1 - start)));
  return result;
}

}  // namespace quatro::gui
