#ifndef HIPIFY_INDEX_OCCURRENCES_H
#define HIPIFY_INDEX_OCCURRENCES_H

#include "index/Unit.h"

namespace hipify {

/// The uses of vendor names in \p Source, which must have been preprocessed.
std::vector<Occurrence> findOccurrences(const Unit &Source);

/// The vendor names that macro calls in \p Source build by pasting. Marks those
/// of \p Written that a macro pastes or quotes.
std::vector<Occurrence>
findPastedNames(const Unit &Source, llvm::MutableArrayRef<Occurrence> Written);

} // namespace hipify

#endif
