#ifndef HIPIFY_VERIFY_WRONGOVERLOADS_H
#define HIPIFY_VERIFY_WRONGOVERLOADS_H

#include "verify/Compile.h"

namespace clang {
class ASTContext;
class SourceLocation;
class SourceManager;
} // namespace clang

namespace hipify {

/// Whether \p Where is in HIP's headers or in the support headers, which use
/// HIP's overloads where those are right.
bool mayUseHipsOverloads(clang::SourceLocation Where,
                         const clang::SourceManager &Sources);

/// The places where a port, parsed with the real headers, still uses one of
/// HIP's conversions, operators or functions that differ from CUDA's.
std::vector<CompileError> findWrongOverloads(clang::ASTContext &Context,
                                             const Database &Db);

} // namespace hipify

#endif
