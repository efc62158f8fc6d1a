#ifndef HIPIFY_SCAN_CARRIERS_H
#define HIPIFY_SCAN_CARRIERS_H

#include "llvm/Support/StringSaver.h"
#include <vector>

namespace hipify {

class Database;
class ScannedFile;

/// A name of the project's through which other files may come to a type without
/// spelling it.
struct Carrier {
  llvm::StringRef Name, Carried;
};

/// Each alias, with every word of its definition; and each class or function
/// that holds, takes or returns a narrow float by value, with that type.
std::vector<Carrier> findCarriers(const ScannedFile &File, const Database &Db,
                                  llvm::UniqueStringSaver &Saver);

} // namespace hipify

#endif
