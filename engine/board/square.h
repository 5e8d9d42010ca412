#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace quatro {

inline constexpr int kBoardSize = 14;

// A displacement on the board.
struct Step {
  int files = 0;
  int ranks = 0;

  constexpr int offset() const { return ranks * 16 + files; }
  constexpr Step operator+(Step other) const { return {files + other.files, ranks + other.ranks}; }
  constexpr Step operator-() const { return {-files, -ranks}; }
  constexpr bool operator==(const Step&) const = default;
};

// A cell of a 16x16 grid: the 14x14 board with a border all round. Files and ranks count from 1,
// so a1 is (1, 1). The default square lies in the border and stands for "none".
class Square {
 public:
  static constexpr int kCount = 256;

  constexpr Square() = default;
  constexpr explicit Square(int index) : index_(static_cast<uint8_t>(index)) {}
  constexpr Square(int file, int rank) : Square(rank * 16 + file) {}

  // Reads "a1" to "n14", in either letter case.
  static std::optional<Square> Parse(std::string_view text);

  static constexpr bool IsInside(int file, int rank) {
    return file >= 1 && file <= kBoardSize && rank >= 1 && rank <= kBoardSize;
  }

  constexpr int index() const { return index_; }
  constexpr int file() const { return index_ & 15; }
  constexpr int rank() const { return index_ >> 4; }
  constexpr bool is_inside() const { return IsInside(file(), rank()); }
  constexpr explicit operator bool() const { return index_ != 0; }

  // Where the square lands when the board is turned a quarter clockwise: a1 goes to a14.
  constexpr Square Turned() const { return {rank(), kBoardSize + 1 - file()}; }

  // The border catches a single step. A longer one can wrap round: check it with IsInside().
  constexpr Square operator+(Step step) const { return Square(index_ + step.offset()); }
  constexpr Square operator-(Step step) const { return Square(index_ - step.offset()); }
  constexpr Step operator-(Square from) const {
    return {file() - from.file(), rank() - from.rank()};
  }
  constexpr bool operator==(const Square&) const = default;

  std::string ToString() const;

 private:
  uint8_t index_ = 0;
};

}  // namespace quatro
