quatro_library(quatro_search
  SOURCES
    bench.cc budget.cc maxn.cc paranoid.cc path.cc reporter.cc searcher.cc table.cc time_plan.cc
    tree_search.cc
  LIBRARIES quatro_eval absl::inlined_vector Threads::Threads)
quatro_always_optimise(quatro_search)
