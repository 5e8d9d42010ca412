#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace quatro {

// Linear equations whose matrix is symmetric and positive definite, factorised once. It keeps
// Eigen, which is slow to compile, in one file.
class SparseSystem {
 public:
  // For each column, its entries by row. Only those on and below the diagonal are read.
  using Columns = std::vector<std::map<int, double>>;

  explicit SparseSystem(const Columns& columns);
  ~SparseSystem();

  std::vector<double> Solve(std::span<const double> right) const;

 private:
  struct Factors;

  std::unique_ptr<Factors> factors_;
};

}  // namespace quatro
