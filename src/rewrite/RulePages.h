// The pages of `docs/rules/` are the one list of the rules' names.

#ifndef HIPIFY_REWRITE_RULEPAGES_H
#define HIPIFY_REWRITE_RULEPAGES_H

#include "base/EmbeddedFile.h"
#include <vector>

namespace hipify {

/// In alphabetical order.
std::vector<llvm::StringRef> ruleNames();

/// The page of the rule \p Name, or else that of the retired rules if it lists
/// the name; otherwise empty. Users may name every rule that has a page.
llvm::StringRef rulePage(llvm::StringRef Name);

} // namespace hipify

#endif
