#ifndef HIPIFY_RULES_CUDASOURCE_H
#define HIPIFY_RULES_CUDASOURCE_H

#include "scan/Unit.h"

namespace hipify {

/// Whether \p Source is CUDA, and neither HIP nor plain C++. Rules that match
/// ordinary C++ leave any other file alone.
inline bool isCudaSource(const Unit &Source) {
  return !Source.isHip() && !Source.occurrences().empty();
}

} // namespace hipify

#endif
