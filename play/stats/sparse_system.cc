#include "play/stats/sparse_system.h"

#include <Eigen/SparseCholesky>
#include <iterator>

namespace quatro {

struct SparseSystem::Factors {
  Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver;
};

SparseSystem::SparseSystem(const Columns& columns) : factors_(std::make_unique<Factors>()) {
  Eigen::SparseMatrix<double> matrix(std::ssize(columns), std::ssize(columns));
  for (int column = 0; column < matrix.cols(); ++column) {
    matrix.startVec(column);
    for (const auto& [row, value] : columns[column]) matrix.insertBack(row, column) = value;
  }
  matrix.finalize();
  factors_->solver.compute(matrix);
}

SparseSystem::~SparseSystem() = default;

std::vector<double> SparseSystem::Solve(std::span<const double> right) const {
  const Eigen::VectorXd solution =
      factors_->solver.solve(Eigen::VectorXd::Map(right.data(), std::ssize(right)));
  return {solution.begin(), solution.end()};
}

}  // namespace quatro
