#ifndef HIPIFY_RULES_DIALECT_VECTORTYPES_H
#define HIPIFY_RULES_DIALECT_VECTORTYPES_H

#include "llvm/ADT/StringMap.h"
#include <string>
#include <vector>

namespace hipify {

class Database;
class ScannedFile;
struct Token;

/// The names that a file has for vector types such as `float4`.
class VectorTypes {
public:
  VectorTypes(const ScannedFile &File, const Database &Db);

  /// How many elements the type that \p Tok names has; 0 if it is no vector.
  unsigned lengthOf(const Token &Tok) const;

private:
  const Database &Db;
  llvm::StringMap<unsigned> Aliases;
};

/// CUDA's own names for vector types.
std::vector<std::string> vectorTypeNames(const Database &Db);

} // namespace hipify

#endif
