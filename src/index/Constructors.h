#ifndef HIPIFY_INDEX_CONSTRUCTORS_H
#define HIPIFY_INDEX_CONSTRUCTORS_H

#include "llvm/ADT/StringSet.h"

namespace hipify {

class ScannedFile;

/// Adds to \p Types the classes of \p File whose default construction does
/// something, and the classes and aliases that are built on one of \p Types.
void addConstructedTypes(const ScannedFile &File, llvm::StringSet<> &Types);

} // namespace hipify

#endif
