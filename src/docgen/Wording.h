#ifndef HIPIFY_DOCGEN_WORDING_H
#define HIPIFY_DOCGEN_WORDING_H

#include "database/Database.h"
#include "database/tables/Release.h"

namespace hipify::docgen {

llvm::StringRef titleOf(Vendor Whose);
llvm::StringRef titleOf(const Library &Part);

/// Such as `device only, sm_80, deprecated`. \p Brief has `D` for the sides,
/// and nothing for an absence.
std::string describe(const Availability &Entry, bool Brief = false);

/// Where ported code gets \p Row from: `native`, `supplied by fp16.h`.
std::string describeProvision(const Database &Db, const Overload &Row);

} // namespace hipify::docgen

#endif
