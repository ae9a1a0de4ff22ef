#pragma once

#include "model/error.hpp"

#include <otf2/otf2.h>

#include <memory>

namespace linkcast::otf2 {

inline void check(OTF2_ErrorCode code, std::string_view what) {
  if (code != OTF2_SUCCESS)
    throw bad_input("cannot read {}: {}", what, OTF2_Error_GetDescription(code));
}

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* pointer, void (*release)(T*)) {
  return {pointer, release};
}

}  // namespace linkcast::otf2
