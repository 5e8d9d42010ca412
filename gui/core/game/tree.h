// Questions about a record's tree of moves.
#pragma once

#include <vector>

#include "records/record.h"

namespace quatro::gui {

using NodeId = GameRecord::NodeId;

// The last node of the main line.
NodeId EndOfLine(const GameRecord& record);

// The nodes that lead to `node`: without the root, and with `node` last.
std::vector<NodeId> PathTo(const GameRecord& record, NodeId node);

// The nodes of the tree, each before its children. Unlike their numbers, the order survives as PGN.
std::vector<NodeId> DepthFirst(const GameRecord& record);

// False for a number that was never a node, and for a node that has been cut out.
bool IsInTree(const GameRecord& record, NodeId node);

// The nodes that make the same move from the same position, `node` among them if it is in the tree.
std::vector<NodeId> TwinsOf(const GameRecord& record, NodeId node);

// The start of the variation next to the one that holds `node`, or `node` if there is none.
// `offset` is 1 for the next and -1 for the one before.
NodeId NeighbourLine(const GameRecord& record, NodeId node, int offset);

// How deep the variations would nest in PGN.
int DeepestNesting(const GameRecord& record);

}  // namespace quatro::gui
