#ifndef HIPIFY_INDEX_TYPELINKS_H
#define HIPIFY_INDEX_TYPELINKS_H

#include "llvm/Support/StringSaver.h"
#include <vector>

namespace hipify {

class Database;
class ScannedFile;

/// A name of the project's through which other files may come to a type without
/// spelling it, as `floatX` leads to `half` after `typedef half floatX`.
struct TypeLink {
  llvm::StringRef Name, LeadsTo;
  bool IsAlias = false;
};

/// Each alias, with every word of its definition; and each class or function
/// that holds, takes or returns a narrow float by value, with that type.
std::vector<TypeLink> findTypeLinks(const ScannedFile &File, const Database &Db,
                                    llvm::UniqueStringSaver &Saver);

} // namespace hipify

#endif
