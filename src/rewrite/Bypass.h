#ifndef HIPIFY_REWRITE_BYPASS_H
#define HIPIFY_REWRITE_BYPASS_H

#include "lex/Token.h"
#include "rewrite/Port.h"

namespace hipify {

/// Reserves for NVIDIA the branches that the target selects, that cannot be
/// ported, and whose conditional ends in a portable branch that does the same
/// job. That settles which branches HIP compiles, before any rule edits.
void bypassUnportableBranches(Unit &Source, const PortOptions &Options);

/// The tokens at which \p Source has code that cannot be ported.
std::vector<const Token *> obstaclesIn(const Unit &Source,
                                       const PortOptions &Options);

/// Whether \p Code, with its macros expanded, traps or fails an assertion.
bool givesUp(const Unit &Source, llvm::ArrayRef<Token> Code);

} // namespace hipify

#endif
