#include "quatro/search.h"

#include "python/binding/binding.h"
#include "quatro/review.h"
#include "search/bounds.h"

namespace quatro::v1 {
namespace {

// By their names in Limit, with times in milliseconds. They fit their types.
using LimitValues = std::map<std::string, int64_t>;

Limits ToLimits(const LimitValues& values, const std::stop_source& stop) {
  Limits limits = {.stop = stop.get_token()};
  for (const auto& [name, value] : values) {
    if (name == "depth") limits.depth = value;
    if (name == "nodes") limits.nodes = value;
    if (name == "mate") limits.mate = value;
    if (name == "knockout") limits.knockout = value;
    if (name == "time") limits.move_time = Milliseconds(value);
    if (name == "clock") limits.clock = {Milliseconds(value), Milliseconds(values.at("inc"))};
  }
  return limits;
}

Searcher MakeSearcher(const nb::dict& options) {
  const auto take = [&]<typename T>(const char* name, std::optional<T>& value) {
    if (options.contains(name)) value = nb::cast<T>(options[name]);
  };
  SearcherOptions wanted;
  take("Algorithm", wanted.algorithm);
  take("Threads", wanted.threads);
  take("Hash", wanted.hash_mib);
  take("Skill Level", wanted.skill_level);
  take("Seed", wanted.seed);
  take("Aggression", wanted.aggression);
  std::optional<std::string> path;
  take("EvalFile", path);
  Searcher searcher(wanted);
  if (path && !path->empty()) {
    Bridge::Unwrap(searcher).options().weights = WeightBook(ValueOrThrow(ReadWeightsFile(*path)));
  }
  return searcher;
}

void SetMode(Searcher& searcher, int lines, bool is_analysis) {
  SearchOptions& options = Bridge::Unwrap(searcher).options();
  options.multi_pv = InRange("multipv", lines, 1, kMaxMultiPv);
  options.analyse_mode = is_analysis;
}

nb::tuple DescribeLine(const Line& line) {
  return nb::make_tuple(ToList(line.moves), line.rank, line.depth, line.centipawns, line.mate,
                        line.knockout, line.shares, line.nodes, line.time.count());
}

std::optional<std::string_view> DescribeProof(std::optional<Proof> proof) {
  if (!proof) return std::nullopt;
  if (proof == Proof::kUnknown) return "unknown";
  return proof == Proof::kFound ? "found" : "none";
}

// This and RunReview() let other threads run, so `game` must be a copy that none of them has.
nb::tuple RunSearch(Searcher& searcher, const Game& game, const LimitValues& values,
                    const std::vector<quatro::Move>& root_moves, const std::stop_source& stop,
                    const nb::callable& report) {
  Limits limits = ToLimits(values, stop);
  limits.search_moves = Bridge::Wrap(root_moves);
  const SearchResult result = [&] {
    const nb::gil_scoped_release release;
    return searcher.Search(game, limits, [&](const Line& line) {
      const nb::gil_scoped_acquire acquire;
      report(DescribeLine(line));
    });
  }();
  return nb::make_tuple(ToPython(result.move), DescribeProof(result.mate_proof),
                        DescribeProof(result.knockout_proof));
}

nb::tuple DescribePosition(const PositionReview& position) {
  nb::object played = nb::none();
  if (const std::optional<MoveReview>& move = position.played) {
    played = nb::make_tuple(ToPython(move->move), move->seat, move->loss, move->cost, move->verdict,
                            move->why, ToList(move->refutation));
  }
  return nb::make_tuple(position.ply, position.shares, ToList(position.best), position.centipawns,
                        position.mate, played);
}

Record RunReview(Searcher& searcher, const Record& record, const LimitValues& values,
                 const std::stop_source& stop, const nb::callable& report) {
  const nb::gil_scoped_release release;
  const auto on_position = [&](const PositionReview& position) {
    const nb::gil_scoped_acquire acquire;
    report(DescribePosition(position));
  };
  return ReviewGame(searcher, record, ToLimits(values, stop), on_position).record;
}

nb::list DescribeSummaries(const Record& record) {
  nb::list summaries;
  for (const SeatSummary& one : Summarise(record)) {
    summaries.append(
        nb::make_tuple(one.moves, one.accuracy, one.inaccuracies, one.mistakes, one.blunders));
  }
  return summaries;
}

}  // namespace

void BindSearch(nb::module_& module) {
  module.def("summarise", DescribeSummaries);
  nb::class_<std::stop_source>(module, "Stop")
      .def(nb::init<>())
      .def("request", [](std::stop_source& stop) { stop.request_stop(); });
  nb::class_<Searcher>(module, "Searcher")
      .def_static("create", MakeSearcher)
      .def("set_mode", SetMode)
      .def("clear", &Searcher::Clear)
      .def("search", RunSearch)
      .def("review", RunReview);
}

}  // namespace quatro::v1
