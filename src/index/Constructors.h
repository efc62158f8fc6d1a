#ifndef HIPIFY_INDEX_CONSTRUCTORS_H
#define HIPIFY_INDEX_CONSTRUCTORS_H

#include "lex/Token.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

class ScannedFile;

/// Adds to \p Types the classes of \p File whose default construction does
/// something, and the classes and aliases that are built on one of \p Types.
void addConstructedTypes(const ScannedFile &File, llvm::StringSet<> &Types);

/// Whether the name \p Type is one of \p Types, or has one for an argument.
bool namesOneOf(TokenRange Type, const llvm::StringSet<> &Types);

} // namespace hipify

#endif
