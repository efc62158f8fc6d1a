#ifndef HIPIFY_REWRITE_CUDASOURCE_H
#define HIPIFY_REWRITE_CUDASOURCE_H

#include "index/Unit.h"

namespace hipify {

/// Whether \p Source is CUDA, and neither HIP nor plain C++. Rules that match
/// ordinary C++ leave any other file alone.
inline bool isCudaSource(const Unit &Source) {
  return !Source.isHip() && !Source.occurrences().empty();
}

} // namespace hipify

#endif
