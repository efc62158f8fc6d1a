#ifndef HIPIFY_RULES_DIALECT_VECTORVARIABLES_H
#define HIPIFY_RULES_DIALECT_VECTORVARIABLES_H

#include "rules/dialect/VectorTypes.h"
#include "llvm/ADT/DenseSet.h"
#include <vector>

namespace hipify {

/// The variables and members that a file declares with a vector type.
class VectorVariables {
public:
  struct Variable {
    const Token *Type = nullptr;
    /// 0 for a variable of another type, which may hide a vector.
    unsigned Length = 0;
    /// How many subscripts lead to a value of that type.
    unsigned Levels = 0;
    /// Where its name can be used.
    const Token *First = nullptr, *Last = nullptr;
  };

  VectorVariables(const ScannedFile &File, const VectorTypes &Types);

  /// The vector that \p Use names. Null where it is being declared, and for a
  /// member of another object.
  const Variable *usedAt(const Token &Use) const;

private:
  void add(const Token &Name, Variable Declared);

  llvm::StringMap<std::vector<Variable>> ByName;
  llvm::DenseSet<const Token *> Declarators;
};

} // namespace hipify

#endif
