#ifndef HIPIFY_PROJECT_OUTPUT_DEPFILE_H
#define HIPIFY_PROJECT_OUTPUT_DEPFILE_H

#include "project/output/Plan.h"

namespace hipify {

/// Writes the rules, for Make and Ninja, that tell what each output was made
/// from.
///
/// \p Dependencies has a list for each job, and \p Shared bears on all. If
/// \p Target is given, one rule names it in place of the outputs.
llvm::Error writeDepfile(llvm::StringRef Depfile, const Plan &Planned,
                         llvm::ArrayRef<std::vector<std::string>> Dependencies,
                         llvm::ArrayRef<std::string> Shared,
                         llvm::StringRef Target);

} // namespace hipify

#endif
