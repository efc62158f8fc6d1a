// Programs in Python, Rust and the like, which may hold CUDA in strings.

#ifndef HIPIFY_PROJECT_OTHERLANGUAGES_H
#define HIPIFY_PROJECT_OTHERLANGUAGES_H

#include "report/Report.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>

namespace hipify {

/// A report with a manual finding if \p Text holds CUDA; else nothing.
std::optional<FileReport>
reportOtherLanguage(llvm::StringRef Text,
                    llvm::ArrayRef<std::string> SilencedRules);

} // namespace hipify

#endif
