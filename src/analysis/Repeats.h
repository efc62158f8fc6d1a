#ifndef HIPIFY_ANALYSIS_REPEATS_H
#define HIPIFY_ANALYSIS_REPEATS_H

#include "llvm/ADT/FoldingSet.h"
#include <set>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace hipify {

/// Whether a template argument of \p Instance, or of a class or function around
/// it, is or may lead to a class.
bool hasClassArgument(const clang::FunctionDecl &Instance);

/// Tells which instances of a template can show nothing new.
///
/// Kernels are instantiated for every combination of block size, tile size and
/// so on, which takes most of a parse. An instance is a repeat if another has
/// had the same types and flags, and each of its numbers has been tried with
/// them.
class RepeatFilter {
public:
  /// Remembers \p Instance.
  bool isRepeat(const clang::FunctionDecl &Instance);

private:
  std::set<llvm::FoldingSetNodeID> Tried;
};

} // namespace hipify

#endif
