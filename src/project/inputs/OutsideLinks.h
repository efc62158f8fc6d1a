#ifndef HIPIFY_PROJECT_INPUTS_OUTSIDELINKS_H
#define HIPIFY_PROJECT_INPUTS_OUTSIDELINKS_H

#include "index/Snapshot.h"
#include "project/inputs/Inputs.h"
#include <set>

namespace hipify {

/// A mirror must not publish whatever a link in the tree happens to lead to.
/// Of the inputs that lie beyond such a link, this keeps the sources with CUDA
/// that are compiled themselves, and what any source includes. It replaces the
/// others by as few links as it can.
/// Gives the first such link that stands for a source, or nothing.
std::string keepOutsideAsLinks(std::vector<Input> &Inputs, Snapshot &Files);

/// \p Roots, and those of \p Candidates that they may include, directly or not:
/// in any branch, and with any search path.
std::set<llvm::StringRef>
withIncluded(llvm::ArrayRef<llvm::StringRef> Roots,
             llvm::ArrayRef<llvm::StringRef> Candidates, Snapshot &Files);

} // namespace hipify

#endif
