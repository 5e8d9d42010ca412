// Quatro as a library: positions, legal moves, records, searches and reviews. Include this header.
//
//   quatro::Game game;
//   game.Play("a5a7");
//   std::cout << quatro::Searcher().Search(game, {.depth = 6}).move << '\n';
//
// What these headers declare keeps compiling, and keeps its meaning. A class may gain methods, and
// a struct may gain members at its end, so name the members that you set or read.
#pragma once

#include "quatro/error.h"
#include "quatro/evaluation.h"
#include "quatro/game.h"
#include "quatro/record.h"
#include "quatro/review.h"
#include "quatro/search.h"
#include "quatro/version.h"

namespace quatro {

using namespace v1;  // NOLINT(google-build-using-namespace): quatro::Game is quatro::v1::Game.

}  // namespace quatro
