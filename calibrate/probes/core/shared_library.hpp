#pragma once

#include <dlfcn.h>

#include <string>

#include "core/errors.hpp"

namespace linkcast::probes {

/// Finds a function in a library that only some machines have, and keeps the library loaded.
/// Linking to it instead would stop the probe from starting, and so from saying what is missing.
template <class Function>
Function* load_function(const char* library, const char* name) {
  void* handle = dlopen(library, RTLD_NOW);
  void* function = handle == nullptr ? nullptr : dlsym(handle, name);
  if (function == nullptr) throw Unavailable(dlerror());
  return reinterpret_cast<Function*>(function);
}

}  // namespace linkcast::probes
