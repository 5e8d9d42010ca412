#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "eval/terms.h"

namespace quatro {

// A run of a net's values, as a weights file names it.
struct NetRow {
  std::string name;
  int start = 0;
  int size = 0;
  int largest = 0;  // How far from 0 they may lie.
};

// Rows, one after the other.
struct NetRows : std::vector<NetRow> {
  void Add(std::string name, int count, int largest) {
    push_back({std::move(name), empty() ? 0 : back().start + back().size, count, largest});
  }
  // A row for each of the inputs' rows, with a vector for each column.
  void AddInputs(std::span<const TermShape> shapes, int width, int largest) {
    for (const TermShape& shape : shapes) {
      for (int row = 0; row < shape.rows; ++row) {
        Add(shape.RowName(row), shape.columns * width, largest);
      }
    }
  }
};

}  // namespace quatro
