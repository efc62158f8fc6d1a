#ifndef HIPIFY_VERIFY_WRONGOVERLOADS_H
#define HIPIFY_VERIFY_WRONGOVERLOADS_H

#include "verify/Compile.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace hipify {

/// The places where a port, parsed with the real headers, still uses one of
/// HIP's conversions, operators or functions that differ from CUDA's.
std::vector<CompileError> findWrongOverloads(clang::ASTContext &Context,
                                             const Database &Db);

} // namespace hipify

#endif
