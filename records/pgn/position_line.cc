#include "records/pgn/position_line.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "base/words.h"
#include "records/pgn/comments.h"

namespace quatro {
namespace {

struct PositionLine {
  std::string fen;
  std::string comment;
};

// Takes the words up to the end of the board, which may have spaces round its commas.
std::string_view TakeBoard(Words& words) {
  const std::string_view text = words.rest();
  for (int64_t slashes = 0; !words.empty();) {
    const std::string_view word = words.Take();
    slashes += std::ranges::count(word, '/');
    const bool is_open =
        word.ends_with(',') || word.ends_with('/') || words.Peek().starts_with(',');
    if (slashes >= kBoardSize - 1 && !is_open) break;
  }
  return text.substr(0, text.size() - words.rest().size());
}

// An en passant square looks like the opcodes c0 to c9.
bool IsOpcode(std::string_view word, bool may_be_a_square) {
  return word.size() >= 2 && absl::ascii_isalpha(word[0]) &&
         !(may_be_a_square && absl::ascii_isdigit(word[1]));
}

// Up to the next semicolon that is not in quotes.
std::string_view TakeOperation(std::string_view& text) {
  size_t end = 0;
  for (bool quoted = false; end < text.size() && (quoted || text[end] != ';'); ++end) {
    quoted ^= text[end] == '"';
  }
  const std::string_view operation = Trim(text.substr(0, end));
  text.remove_prefix(std::min(end + 1, text.size()));
  return operation;
}

// Nothing unless an operation follows the position.
std::optional<PositionLine> SplitEpd(std::string_view text) {
  const std::string_view head = Trim(text.substr(0, text.find_first_of(";#")));
  Words words(head);
  PositionLine line = {.fen = std::string(TakeBoard(words))};
  const bool is_qfen = !IsFen4(head);
  std::array<std::string_view, 4> fields = {"", "-", "0", "1"};
  for (size_t index = 0; is_qfen && index < fields.size(); ++index) {
    if (words.empty() || (index > 0 && IsOpcode(words.Peek(), index == 1))) break;
    fields[index] = words.Take();
  }
  const bool is_ended = text.find(';') != std::string_view::npos ||
                        IsOneOf(words.Peek(), {"hmvc", "fmvn", "id", "bm", "am"});
  if (!is_ended || !IsOpcode(words.Peek(), false)) return std::nullopt;

  for (text.remove_prefix(words.rest().data() - text.data()); !text.empty();) {
    const std::string_view operation = TakeOperation(text);
    Words operands(operation);
    if (const std::string_view code = operands.Take(); is_qfen && IsOneOf(code, {"hmvc", "fmvn"})) {
      fields[EqualsIgnoreCase(code, "hmvc") ? 2 : 3] = operands.empty() ? code : operands.rest();
    } else if (!operation.empty()) {
      AppendComment(std::string(operation) + ';', line.comment);
    }
  }
  if (!is_qfen) return line;
  for (const std::string_view field : fields) line.fen += ' ' + std::string(field);
  return line;
}

PositionLine SplitAtComment(std::string_view text) {
  const size_t sign = text.find_first_of(";#");
  PositionLine line = {.fen = std::string(text.substr(0, sign))};
  if (sign != std::string_view::npos) AppendComment(text.substr(sign + 1), line.comment);
  return line;
}

}  // namespace

absl::StatusOr<GameRecord> ReadPositionLine(std::string_view text, const AssumedRules& assumed) {
  const std::optional<PositionLine> epd = SplitEpd(text);
  const PositionLine line = epd ? *epd : SplitAtComment(text);
  ASSIGN_OR_RETURN(const Game game, ReadPosition(line.fen, assumed));
  GameRecord record(game);
  record.notes(GameRecord::kRoot).comment = line.comment;
  return record;
}

}  // namespace quatro
