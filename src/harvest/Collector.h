#ifndef HIPIFY_HARVEST_COLLECTOR_H
#define HIPIFY_HARVEST_COLLECTOR_H

#include "harvest/Sdk.h"

namespace clang {
class Sema;
} // namespace clang

namespace hipify::harvest {

/// A branch of a conditional in a header, as offsets into its file.
struct Branch {
  llvm::StringRef File;
  unsigned Begin = 0;
  unsigned End = 0;
  llvm::StringRef Condition;
};

/// Adds what a parsed translation unit declares to \p Found.
void collect(clang::Sema &Parsed, llvm::ArrayRef<Branch> Branches,
             const Sdk &Release, const VendorRecipe &How, Declarations &Found);

} // namespace hipify::harvest

#endif
