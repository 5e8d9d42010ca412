quatro_library(quatro_search
  SOURCES
    bench.cc budget.cc hash_memory.cc helper_threads.cc path.cc searcher.cc skill.cc time_plan.cc
    alphabeta/paranoid.cc alphabeta/paranoid_node.cc alphabeta/paranoid_selectivity.cc
    bestfirst/best_first.cc bestfirst/edge.cc bestfirst/graph.cc bestfirst/leaf.cc
    bestfirst/playout.cc
    depthfirst/deepening.cc depthfirst/transposition_table.cc depthfirst/tree_search.cc
    endings/ending_table.cc endings/endings.cc endings/mann_guide.cc
    maxn/maxn.cc
    ordering/move_picker.cc ordering/see.cc ordering/self_interest.cc
    proof/mate_verifier.cc proof/prover.cc
    reporting/publisher.cc reporting/reporter.cc
  LIBRARIES quatro_eval absl::inlined_vector Threads::Threads)
quatro_always_optimise(quatro_search)
