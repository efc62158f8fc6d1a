#ifndef HIPIFY_ANALYSIS_USES_H
#define HIPIFY_ANALYSIS_USES_H

#include "analysis/Inputs.h"
#include "rewrite/Finding.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace hipify {

/// Calls \p Report for each use, in the tree of the pass \p Which, of an
/// overload that CUDA would refuse there. \p UnknownWords are the places where
/// Clang met a word that could be a macro for `__device__`.
void checkUses(clang::ASTContext &Context, const ParseInputs &Inputs,
               Pass Which, llvm::ArrayRef<clang::SourceLocation> UnknownWords,
               llvm::function_ref<void(clang::SourceLocation, Finding)> Report);

} // namespace hipify

#endif
