#include "engine/board/backend.h"
#include "python/binding/binding.h"
#include "quatro/version.h"

NB_MODULE(_core, module) {
  namespace v1 = quatro::v1;
  nanobind::set_leak_warnings(false);  // The moves' objects are kept for good.
  const nanobind::exception<v1::Error> error(module, "Error", PyExc_ValueError);
  error.attr("__doc__") = "Bad input of any kind. The object that was called is left as it was.";
  error.attr("__module__") = "quatro";
  module.attr("VERSION") = v1::Version();
  module.attr("BACKEND") = quatro::kBackendName;
  module.attr("VARIANTS") = nanobind::tuple(nanobind::cast(v1::Variants()));
  v1::BindMove(module);
  v1::BindGame(module);
  v1::BindRecord(module);
  v1::BindSearch(module);
  v1::BindLearning(module);
}
