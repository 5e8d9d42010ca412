// Passing an error up to the caller, in functions that return absl::Status or absl::StatusOr.
#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

//   RETURN_IF_ERROR(file.Lock());
#define RETURN_IF_ERROR(...)                                              \
  do {                                                                    \
    if (absl::Status error_ = (__VA_ARGS__); !error_.ok()) return error_; \
  } while (false)

//   ASSIGN_OR_RETURN(const Move move, game.ParseMove(text));
//
// It is several statements, so it needs braces under an `if` or a loop.
#define ASSIGN_OR_RETURN(target, ...) QUATRO_ASSIGN_AT_LINE(__LINE__, target, __VA_ARGS__)

#define QUATRO_ASSIGN_AT_LINE(line, target, ...) QUATRO_ASSIGN_VIA(line, target, __VA_ARGS__)
#define QUATRO_ASSIGN_VIA(line, target, ...)              \
  auto result_##line = (__VA_ARGS__);                     \
  if (!result_##line.ok()) return result_##line.status(); \
  target = *std::move(result_##line)  // NOLINT(bugprone-macro-parentheses): it may declare.
