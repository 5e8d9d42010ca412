// Stands in a wheel for quatro._core, which is built once for each level of x86-64, and hands over
// to the build for the highest level that this processor has.

#include <Python.h>
#include <dlfcn.h>

#include <filesystem>

#include "packaging/highest_level.h"

PyMODINIT_FUNC PyInit__core() {  // NOLINT(readability-identifier-naming): Python looks for it.
  Dl_info own{};
  dladdr(reinterpret_cast<void*>(&PyInit__core), &own);
  const std::filesystem::path file = own.dli_fname;
  const std::filesystem::path build = file.parent_path() / quatro::HighestLevel() / file.filename();
  void* library = dlopen(build.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* init = library == nullptr ? nullptr : dlsym(library, "PyInit__core");
  if (init == nullptr) return PyErr_Format(PyExc_ImportError, "cannot load quatro: %s", dlerror());
  return reinterpret_cast<PyObject* (*)()>(init)();
}
