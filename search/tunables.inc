// The search's parameters: TUNABLE(name, value, least, most, step). SPSA states store the names.
//
// "Units" are the evaluation's, in which a knight is about 300. "Centipawns" are the rough piece
// values of eval/worth.h. A depth limit of 0 switches its technique off.

// Alpha-beta: windows and pruning.
TUNABLE(aspiration_window, 39, 10, 200, 8)    // Units: half the first window's width.
TUNABLE(lazy_margin, 70, 0, 400, 15)          // Units: lazy evaluation's margin at depth 0.
TUNABLE(static_cut_depth, 8, 0, 12, 1)        // Plies: reverse futility pruning's greatest depth.
TUNABLE(static_cut_margin, 115, 20, 250, 10)  // Units a ply: its margin.
TUNABLE(static_cut_percent, 12, 0, 40, 3)     // Of the evaluation's size, added to that margin.
TUNABLE(late_move_depth, 8, 0, 12, 1)         // Plies: late move pruning's greatest depth.
TUNABLE(late_move_base, 4, 1, 20, 1)          // Moves that it always searches; twice without the policy.
TUNABLE(late_move_growth, 6, 2, 40, 2)        // 16ths of a move more, times the depth squared.
TUNABLE(late_move_shortfall, 130, 40, 600, 20)  // Hundredths of log-odds a ply that a move may rank below the best.
TUNABLE(futility_depth, 6, 0, 12, 1)          // Plies: futility pruning's greatest depth.
TUNABLE(futility_base, 114, 0, 400, 20)       // Units: its margin at depth 0.
TUNABLE(futility_margin, 45, 20, 250, 10)     // Units a ply: how that margin grows.
TUNABLE(quiescence_margin, 120, 0, 600, 25)   // Units: delta pruning's margin.

// Alpha-beta: late move reductions, in 16ths of a ply.
TUNABLE(reduction_base, 18, 0, 40, 3)                   // For any late move.
TUNABLE(reduction_growth, 17, 0, 30, 1)                 // Times ln(depth) times ln(move number).
TUNABLE(reduction_if_cut, 12, 0, 40, 3)                 // More at an expected cut node.
TUNABLE(reduction_if_worsening, 4, 0, 32, 3)            // More if not improving.
TUNABLE(reduction_relief_if_pv, 16, 0, 40, 3)           // Less at a PV node.
TUNABLE(reduction_relief_if_forcing, 38, 0, 48, 3)      // Less for a check, or during one.
TUNABLE(reduction_policy_weight, 5, 0, 20, 1)           // More for each unit of log-odds short.
TUNABLE(reduction_history_divisor, 520, 100, 2000, 50)  // History points for one 16th less.

// Alpha-beta: move ordering and the static evaluation.
TUNABLE(history_bonus, 220, 50, 600, 25)          // History points a ply, for a cutoff.
TUNABLE(check_order_bonus, 5613, 0, 16000, 1000)  // History points that a quiet check is given.
TUNABLE(gain_order_weight, 125, 0, 200, 8)        // History points for each unit of known gain.
TUNABLE(threat_order_weight, 17, 0, 60, 3)        // History points for each centipawn rescued.
TUNABLE(reduction_gain_weight, 15, 0, 100, 5)     // 16ths of a ply less for 128 units of gain.
TUNABLE(policy_least_pieces, 16, 0, 100, 4)       // Pieces that the root needs for the policy to be used.
TUNABLE(policy_order_weight, 130, 1, 400, 16)     // History points for a hundredth of its log-odds.
TUNABLE(most_faded, 600, 0, 5000, 100)            // Units of a lead that no progress can fade.
TUNABLE(gain_offset, -37, -150, 50, 10)           // Units added to a known gain; unknown ones are 0.
TUNABLE(tempo, 25, -50, 100, 8)                   // Units for the side to move, where the policy is used.
TUNABLE(correction_weight, 130, 0, 400, 24)       // 256ths of the correction history that apply.

// Depth-first search among three or four rivals.
TUNABLE(trade_margin_among_rivals, 100, 0, 100, 10)  // Centipawns that a good capture must win.
TUNABLE(opps_wide_moves, 24, 4, 100, 4)              // Moves of the enemy who has the free choice.
TUNABLE(opps_narrow_moves, 3, 1, 10, 1)              // Moves of each other enemy.
TUNABLE(maxn_width, 8, 2, 40, 2)                     // Moves of a max-n node below the root.

// MCTS: a node is alarmed if all its moves come out far worse than its value as a leaf.
TUNABLE(alarm_margin, 150, 0, 2000, 50)  // Units: how far.
TUNABLE(tremble, 28, 0, 256, 16)         // 256ths: how often a rival plays by the policy alone.

// MCTS: PUCT selection, the backup and the choice of move.
TUNABLE(prior_temperature, 115, 10, 300, 8)       // Hundredths: the softmax temperature of the policy.
TUNABLE(root_temperature, 130, 10, 300, 8)        // Hundredths: the same at the root.
TUNABLE(root_exploration, 1200, 20, 3000, 60)     // Units: the exploration constant at the root.
TUNABLE(exploration, 350, 20, 2000, 40)           // Units: the same at the root side's other nodes.
TUNABLE(rival_exploration, 520, 20, 2000, 40)     // Units: the same at a rival's nodes.
TUNABLE(first_play_margin, 25, -100, 300, 10)     // Units: first-play urgency, below the best edge.
TUNABLE(backup_temperature, 400, 5, 1000, 12)     // Units of regret that divide an edge's weight by e.
TUNABLE(first_sight_visits, 1, 0, 20, 1)          // Visits that a node's value as a leaf counts for.
TUNABLE(choice_doubt, 900, 0, 3000, 150)          // Units over the root of visits, taken off a move.
TUNABLE(rerank_visits, 64, 0, 2000, 24)           // Visits after which any node is widened.
TUNABLE(repetition_percent, 25, 0, 100, 10)       // Percent: how far a repetition counts as a draw.
TUNABLE(repetition_toll_percent, 25, 0, 100, 10)  // Percent of that draw that the repeater forfeits.
TUNABLE(batch_visits, 24, 2, 1000, 4)             // Visits of an edge for each further playout in a batch.
TUNABLE(largest_batch, 64, 1, 1000, 8)            // Playouts that leave the root together.
TUNABLE(leaf_strikes, 4, 0, 8, 1)                 // Plies of quiescence search.
TUNABLE(leaf_least_gain, 50, -100, 300, 25)       // Centipawns that a capture there must win.

// MCTS: progressive widening, at each doubling of `rerank_visits`, and sooner if a node is alarmed.
TUNABLE(widening_moves, 5, 0, 7, 1)          // Untried moves that replace a node's worst.
TUNABLE(alarm_widening_visits, 8, 4, 99, 4)  // Visits between the widenings of an alarmed node.

// Assists, which let another player checkmate within the round.
TUNABLE(assist_moves, 3, 1, 8, 1)         // The most that a node gives special treatment.
TUNABLE(assist_depth, 3, 1, 12, 1)        // Alpha-beta: the least depth at which it looks for them.
TUNABLE(assist_visits, 6, 0, 32, 2)       // MCTS: visits after which a node does.
TUNABLE(assist_lead, 380, -100, 900, 40)  // Hundredths of log-odds: how far they then lead its ranking.

// `Aggression` at its default: the units that it may pay for each trait of a move.
TUNABLE(capture_bonus, 30, 0, 200, 8)      // Among four: a capture that loses no material.
TUNABLE(trade_bonus, 7, 0, 60, 2)          // More for each pawn's worth that it takes.
TUNABLE(contact_bonus, 14, 0, 100, 4)      // Coming to attack a piece that it could trade itself for.
TUNABLE(approach_bonus, 4, 0, 20, 1)       // Each step nearer to a rival's king.
TUNABLE(king_hunt_bonus, 110, 0, 400, 20)  // Among three: coming to attack a square next to that king.
TUNABLE(pawn_move_bonus, 14, 0, 100, 4)    // A pawn's step.
TUNABLE(undo_penalty, 20, 0, 200, 8)       // Taking back its own last move; subtracted.
TUNABLE(among_four_percent, 260, 0, 400, 20)  // Of all these among four, where the net offers few trades.
