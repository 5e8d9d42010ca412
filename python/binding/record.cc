#include "python/binding/binding.h"
#include "records/notation.h"
#include "records/reader.h"

namespace quatro::v1 {
namespace {

// `source` is a path as a string, or a file's bytes. An entry is a record, or what is wrong with
// it.
nb::list ReadEntries(const nb::object& source, std::string_view variant,
                     std::string_view house_rules) {
  const Variant preferred = ValueOrThrow(ParseVariant(variant));
  const HouseRules rules = ValueOrThrow(ParseHouseRules(preferred, house_rules));
  nb::bytes bytes;
  RecordReader reader =
      nb::try_cast(source, bytes)
          ? RecordReader({bytes.c_str(), bytes.size()}, preferred, rules)
          : ValueOrThrow(RecordReader::Open(nb::cast<std::string>(source), preferred, rules));
  nb::list entries;
  while (std::optional<absl::StatusOr<GameRecord>> entry = reader.Next()) {
    if (entry->ok()) {
      entries.append(Bridge::Wrap(**std::move(entry)));
    } else {
      entries.append(std::string(entry->status().message()));
    }
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
  return entries;
}

std::string ResultOf(const Record& record) {
  return ResultText(Bridge::Unwrap(record).variant(), Bridge::Unwrap(record).result());
}

}  // namespace

void BindRecord(nb::module_& module) {
  module.def("read_records", ReadEntries);
  nb::class_<Record>(module, "Record")
      .def(nb::init<const Game&>())
      .def("copy", [](const Record& record) { return record; })
      .def("start",
           [](const Record& record) { return Bridge::Wrap(Bridge::Unwrap(record).start()); })
      .def("final_game", &Record::FinalGame)
      .def("scores", &Record::Scores)
      .def("result", ResultOf)
      .def("player_name", &Record::PlayerName)
      .def("set_player_name", &Record::SetPlayerName)
      .def("tags", &Record::Tags)
      .def("set_tag", &Record::SetTag)
      .def("comment", &Record::Comment)
      .def("set_comment", &Record::SetComment)
      .def("pgn", &Record::ToPgn)
      .def("pgn4", &Record::ToPgn4);
}

}  // namespace quatro::v1
