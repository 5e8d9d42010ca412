#include <iostream>
#include <string>
#include <vector>

#include "protocol/server/program.h"

int main(int argc, char** argv) {
  // Reading must not flush the stream that other threads write to.
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  return quatro::RunEngine(std::vector<std::string>(argv + 1, argv + argc), std::cin);
}
