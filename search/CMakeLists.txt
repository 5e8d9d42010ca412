quatro_library(quatro_search
  SOURCES
    bench.cc budget.cc hash_memory.cc helper_threads.cc leaf_evaluator.cc path.cc searcher.cc
    skill.cc time_plan.cc
    alphabeta/paranoid.cc alphabeta/paranoid_node.cc alphabeta/paranoid_selectivity.cc
    depthfirst/deepening.cc depthfirst/transposition_table.cc depthfirst/tree_search.cc
    maxn/maxn.cc
    mcts/aggression.cc mcts/edges.cc mcts/graph.cc mcts/mcts.cc mcts/playout.cc mcts/puct.cc
    mcts/quiescence.cc mcts/root.cc
    ordering/assists.cc ordering/move_picker.cc ordering/policy.cc ordering/policy_inputs.cc
    ordering/see.cc
    proof/mate_verifier.cc proof/prover.cc
    reporting/publisher.cc reporting/reporter.cc
    tablebase/ending.cc tablebase/guide.cc tablebase/tablebase.cc tablebase/tablebase_player.cc
  LIBRARIES quatro_eval absl::inlined_vector Threads::Threads)
quatro_always_optimise(quatro_search)
