#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "search/context.h"
#include "search/report.h"

namespace quatro {

// A root move, with whatever has been proved about it.
struct Finding {
  RootMove root_move;
  std::optional<int> mate;
  std::optional<int> knockout;
};

// Turns what a search has found into the lines and the result that its caller sees.
class Reporter {
 public:
  Reporter(const SearchContext& context, int pawn_worth, const LineCallback& on_line,
           std::function<int()> hashfull)
      : context_(context),
        pawn_worth_(pawn_worth),
        on_line_(on_line),
        hashfull_(std::move(hashfull)) {}

  void Report(const Finding& finding, int rank);

  // From the last line of rank 1.
  SearchResult Result() const;

 private:
  Shares ExpectedPlaces(const Finding& finding) const;
  Shares ExpectedShares(const Finding& finding) const;

  const SearchContext& context_;
  int pawn_worth_;
  const LineCallback& on_line_;
  std::function<int()> hashfull_;
  Line best_;
};

}  // namespace quatro
