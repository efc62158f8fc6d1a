#ifndef HIPIFY_HARVEST_DERIVE_H
#define HIPIFY_HARVEST_DERIVE_H

#include "database/tables/Release.h"
#include "database/tables/Symbol.h"
#include "harvest/Recipe.h"

namespace hipify::harvest {

/// A row for each CUDA name among \p Symbols, with the HIP name that the
/// recipe's pairings find for it.
std::vector<Name> deriveNames(llvm::ArrayRef<Symbol> Symbols,
                              llvm::ArrayRef<Release> Releases,
                              const Recipe &How, llvm::BumpPtrAllocator &Arena);

} // namespace hipify::harvest

#endif
