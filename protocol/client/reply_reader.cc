#include "protocol/client/reply_reader.h"

#include <utility>

#include "base/text.h"
#include "base/words.h"

namespace quatro {
namespace {

constexpr std::string_view kErrorMark = "error:";

// What follows `prefix`, if the text starts with it.
std::optional<std::string_view> After(std::string_view prefix, std::string_view text) {
  text = Trim(text);
  if (!text.starts_with(prefix)) return std::nullopt;
  return Trim(text.substr(prefix.size()));
}

// The same for two words, with any white space round them.
std::optional<std::string_view> After(std::string_view first, std::string_view second,
                                      std::string_view text) {
  Words words(text);
  if (!words.TakeIf(first) || !words.TakeIf(second)) return std::nullopt;
  return words.rest();
}

// An engine of the titan dialect may call the game won while it has yet to take the king.
absl::StatusOr<EngineReply> ClaimedWin(const Game& game, std::string_view claim) {
  for (const Move move : game.LegalMoves()) {
    if (game.PieceAt(move.to()).is_royal()) return EngineReply{move.ToString()};
  }
  return absl::InvalidArgumentError("gave no move, but said " + Quoted(claim));
}

}  // namespace

EngineIdentity ReadIdentity(std::span<const std::string> lines) {
  EngineIdentity identity;
  for (const std::string& line : lines) {
    if (const auto name = After("id", "name", line)) identity.name = *name;
    if (const auto option = After("option", "name", line)) {
      identity.option_names.emplace_back(Words(*option).TakeUpTo("type"));
    }
  }
  return identity;
}

std::optional<std::string> FindComplaint(std::span<const std::string> lines) {
  for (const std::string& line : lines) {
    if (const auto cause = After(kErrorMark, After("info", "string", line).value_or(""))) {
      return std::string(*cause);
    }
  }
  return std::nullopt;
}

ReplyReader::ReplyReader(const Game& game, Dialect dialect, InfoCallback on_info)
    : game_(game), dialect_(dialect), on_info_(std::move(on_info)) {}

std::optional<absl::StatusOr<EngineReply>> ReplyReader::Read(std::string_view line) {
  if (const std::optional<std::string_view> rest = After("bestmove", line)) {
    reply_.best_move = rest->substr(0, rest->find_first_of(" \t"));
    if (reply_.best_move != "(none)" || complaint_.empty()) return reply_;
    return absl::InvalidArgumentError("refused to search: " + complaint_);
  }
  // No `bestmove` need follow this.
  if (dialect_ == Dialect::kTitan && line.starts_with(kGameCompleted)) {
    return ClaimedWin(game_, line);
  }
  std::optional<EngineInfo> info = ParseInfo(line);
  if (!info) return std::nullopt;
  if (on_info_) on_info_(*info);
  if (complaint_.empty()) complaint_ = After(kErrorMark, info->text).value_or("");
  if (info->has_score() && !info->is_bound && info->multi_pv == 1) reply_.info = *std::move(info);
  return std::nullopt;
}

}  // namespace quatro
