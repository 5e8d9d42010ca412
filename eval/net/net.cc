#include "eval/net/net.h"

#include <cassert>

namespace quatro {
namespace {

std::vector<NetRow> ListNetRows() {
  std::vector<NetRow> rows;
  int start = 0;
  const auto add = [&](std::string name, int size) {
    rows.push_back({std::move(name), start, size});
    start += size;
  };
  for (const auto shapes : {std::span<const TermShape>(kTerms), {kNetOnlyInputs}}) {
    for (const TermShape& shape : shapes) {
      for (int row = 0; row < shape.rows; ++row) {
        add(shape.RowName(row), shape.columns * Net::kWidth);
      }
    }
  }
  add("biases", Net::kWidth);
  add("hidden", Net::kHidden * Net::kHeadInputs);
  add("hidden-biases", Net::kHidden);
  add("outputs", Net::kHidden);
  assert(start == Net::kSize);
  return rows;
}

}  // namespace

std::span<const NetRow> NetRows() {
  static const std::vector<NetRow> kRows = ListNetRows();
  return kRows;
}

}  // namespace quatro
