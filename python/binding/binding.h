// The module quatro._core: the library, in plain values. The package around it gives them their
// classes and python-chess's names, and quatro/_core.pyi their types.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "library/bridge.h"

namespace quatro::v1 {

namespace nb = nanobind;

// Python's Move is the engine's own. Each has one object, which makes a list of them cheap.
nb::object ToPython(quatro::Move move);
nb::object ToPython(const Move& move);

template <typename Moves>
nb::list ToList(const Moves& moves) {
  nb::list list;
  for (const auto& move : moves) list.append(ToPython(move));
  return list;
}

// The inverse of PlaneIndex().
Square SquareNumbered(int number);

void BindMove(nb::module_& module);
void BindGame(nb::module_& module);
void BindRecord(nb::module_& module);
void BindSearch(nb::module_& module);
void BindLearning(nb::module_& module);

}  // namespace quatro::v1
