#ifndef HIPIFY_RULES_LIBRARIES_SOURCESTRINGS_H
#define HIPIFY_RULES_LIBRARIES_SOURCESTRINGS_H

#include "index/Unit.h"

namespace hipify {

/// The literals that make up one string, in order.
struct SourceString {
  llvm::SmallVector<const Token *> Literals;
  /// Whether it is known to be compiled: by a marker, or by where it flows.
  bool IsKernel = false;
};

/// The strings of \p Source that are handed to the run-time compiler, and those
/// that merely read like kernels. Strings marked as data are left out.
std::vector<SourceString> findSourceStrings(const Unit &Source);

} // namespace hipify

#endif
