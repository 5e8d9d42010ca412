quatro_library(quatro_search
  SOURCES
    bench.cc budget.cc crew.cc deepening.cc ending_table.cc endings.cc exchange.cc mate_verifier.cc
    maxn.cc move_picker.cc paranoid.cc paranoid_node.cc paranoid_selectivity.cc path.cc prover.cc
    reporter.cc searcher.cc skill.cc table.cc time_plan.cc tree_search.cc
  LIBRARIES quatro_eval absl::inlined_vector Threads::Threads)
quatro_always_optimise(quatro_search)
