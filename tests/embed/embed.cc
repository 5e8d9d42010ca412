// Searches the start position. The progress goes to stderr, and the move to stdout.

#include <quatro/quatro.h>

#include <iostream>

int main() {
  const quatro::Game game;
  quatro::Searcher searcher;
  const quatro::SearchResult result =
      searcher.Search(game, {.depth = 6}, [](const quatro::Line& line) {
        std::cerr << "depth " << line.depth << ": " << line.moves.front() << '\n';
      });
  std::cout << result.move << '\n';
}
