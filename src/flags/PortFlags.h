// The options that every compile of a port needs; see port-flags.yaml.

#ifndef HIPIFY_FLAGS_PORTFLAGS_H
#define HIPIFY_FLAGS_PORTFLAGS_H

#include "database/tables/PortFlag.h"
#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

namespace hipify {

class Database;

/// Clang's words for one kind of build, which is FlagBuilds::Driver or
/// FlagBuilds::Written. Those that change results come before the warnings.
std::vector<std::string> portFlags(FlagBuilds For, const Database &Db);

/// The words that must come after all others in a build whose files hold \p
/// Texts, because an option in those could undo them.
std::vector<std::string> overridingFlags(llvm::ArrayRef<llvm::StringRef> Texts,
                                         const Database &Db);

} // namespace hipify

#endif
