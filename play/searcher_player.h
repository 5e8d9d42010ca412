#pragma once

#include "play/player.h"
#include "search/searcher.h"

namespace quatro {

// Fails if the search had no legal move.
absl::StatusOr<Choice> ChoiceOf(const SearchResult& result);

// Our own search, on the calling thread. It keeps to its limits, so it needs no deadline.
class SearcherPlayer final : public Player {
 public:
  // For its options and the size of its transposition table.
  Searcher& searcher() { return searcher_; }

  absl::Status NewGame(Variant variant) override;
  absl::StatusOr<Choice> ChooseMove(const Game& game, const GoRequest& request, Deadline deadline,
                                    const std::stop_token& stop) override;

 private:
  Searcher searcher_;
};

}  // namespace quatro
