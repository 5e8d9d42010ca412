// A move is [PIECE][FILE][RANK][-|x][VICTIM]SQUARE[[=]PROMOTION]. Letter case need not tell a piece
// from a file, so it is read from its end.
#include "engine/notation/written_move.h"

#include <cstddef>
#include <string>

#include "absl/strings/ascii.h"

namespace quatro {
namespace {

bool EndsInLetter(std::string_view text) {
  return !text.empty() && absl::ascii_isalpha(text.back());
}

bool DropLast(std::string_view& text, std::string_view characters) {
  if (text.empty() || characters.find(text.back()) == std::string_view::npos) return false;
  text.remove_suffix(1);
  return true;
}

std::string_view TakeLast(std::string_view& text, size_t count) {
  const std::string_view last = text.substr(text.size() - count);
  text.remove_suffix(count);
  return last;
}

size_t FinalDigits(std::string_view text) {
  return text.size() - (text.find_last_not_of("0123456789") + 1);
}

// 0 if the text names none.
int FileOf(char letter) {
  return Square::Parse(std::string{letter, '1'}).value_or(Square()).file();
}
int RankOf(std::string_view digits) {
  return Square::Parse("a" + std::string(digits)).value_or(Square()).rank();
}

// Takes all that follows the origin.
bool TakeArrival(std::string_view& text, WrittenMove& move) {
  if (EndsInLetter(text)) {
    const char letter = TakeLast(text, 1)[0];
    move.to_one_point_queen = absl::ascii_toupper(letter) == kOnePointQueenLetter;
    move.promotion = move.to_one_point_queen ? kQueen : ParseKind(letter);
    if (!move.promotion) return false;
    DropLast(text, "=");
  }
  if (FinalDigits(text) == text.size()) return false;
  move.to = Square::Parse(TakeLast(text, FinalDigits(text) + 1)).value_or(Square());
  // In "Nbc6" the letter before the square is a file. A victim's follows a rank or a sign.
  if (text.size() > 1 && ParseKind(text.back()) && !ParseKind(text[text.size() - 2])) {
    move.victim = ParseKind(TakeLast(text, 1)[0]);
  }
  move.captures = DropLast(text, "xX");
  if (!move.captures) DropLast(text, "-");
  return static_cast<bool>(move.to);
}

// For a move that begins with one letter. With a rank, "B2c3" is two squares first of all. Without,
// a capital before a square in lower case is a piece's.
std::vector<WrittenMove> AsFileOrMan(char letter, bool has_lower_case, const WrittenMove& move) {
  const bool capital = absl::ascii_isupper(letter);
  const bool has_rank = move.from_rank != 0;
  std::vector<WrittenMove> readings;
  if (FileOf(letter) != 0 && (has_rank || !capital || !has_lower_case)) {
    readings.push_back(move);
    readings.back().from_file = FileOf(letter);
    if (!has_rank) readings.back().kind = kPawn;
  }
  if (ParseKind(letter) && (!has_rank || readings.empty() || (capital && has_lower_case))) {
    readings.push_back(move);
    readings.back().kind = ParseKind(letter);
  }
  return readings;
}

}  // namespace

std::vector<WrittenMove> ScanMove(std::string_view text) {
  const bool has_lower_case = text.find_first_of("abcdefghijklmn") != std::string_view::npos;
  WrittenMove move;
  if (!TakeArrival(text, move)) return {};
  if (FinalDigits(text) > 0) {
    move.from_rank = RankOf(TakeLast(text, FinalDigits(text)));
    if (move.from_rank == 0) return {};
  }
  if (text.empty()) {
    move.kind = kPawn;
    return move.from_rank == 0 || move.captures ? std::vector{move} : std::vector<WrittenMove>();
  }
  if (text.size() == 1) return AsFileOrMan(text[0], has_lower_case, move);
  move.kind = ParseKind(text[0]);
  move.from_file = FileOf(text[1]);
  if (text.size() > 2 || !move.kind || move.from_file == 0) return {};
  return {move};
}

}  // namespace quatro
