#ifndef HIPIFY_RULES_SYNTAX_CONSTANTS_H
#define HIPIFY_RULES_SYNTAX_CONSTANTS_H

#include "index/Unit.h"
#include "rules/syntax/Names.h"
#include <array>

namespace hipify {

/// Computes the integer expressions whose values one file shows: numbers,
/// macros, `sizeof` of the common types, variables that are never changed, and
/// the parameters of templates that the file gives arguments. Tokens can be
/// wrong about those, so a value may raise a doubt, and must not cause an edit.
class Constants {
public:
  /// The values of template parameters; for a type, its size.
  using Instance = llvm::StringMap<int64_t>;
  using Dimensions = std::array<std::optional<int64_t>, 3>;

  explicit Constants(const Unit &Source)
      : Source(Source), Declared(Source.file()) {}

  /// The instances of the template around \p Use. There is always one that
  /// knows no parameter.
  std::vector<Instance> instancesAt(const Token &Use) {
    return instancesAt(Use, 0);
  }
  std::optional<int64_t> valueOf(TokenRange Expression, const Instance &In);
  std::optional<int64_t> sizeOf(TokenRange Type, const Instance &In);
  /// Whether \p Expression is computed from a parameter of its function, so
  /// that no compiler knows its value either.
  bool dependsOnParameter(TokenRange Expression);
  /// For a `dim3`, or a number that stands for one.
  Dimensions dimensionsOf(TokenRange Expression, const Instance &In);

  Names &names() { return Declared; }

private:
  std::vector<Instance> instancesAt(const Token &Use, unsigned Level);
  Instance bind(const TemplateHead &Template,
                llvm::ArrayRef<TokenRange> Arguments, const Instance &Outer);
  std::optional<TokenRange> fixedValueOf(llvm::StringRef Name,
                                         const Token &Use);
  std::optional<int64_t> sizeOf(llvm::ArrayRef<std::string> Type,
                                const Instance &In) const;

  const Unit &Source;
  Names Declared;
  unsigned Depth = 0;
  /// The evaluations left, against definitions that grow exponentially.
  long Budget = 200000;
};

} // namespace hipify

#endif
