#ifndef HIPIFY_HARVEST_SURFACE_H
#define HIPIFY_HARVEST_SURFACE_H

#include "harvest/Sdk.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace hipify::harvest {

/// Types are spelled by their shape, such as `const void *` or `enum`, so that
/// the two vendors' compare equal where the same code compiles against both.
struct Function {
  std::string Result;
  std::vector<std::string> Parameters;
  unsigned Required = 0;
  bool OnHost = false, OnDevice = false, IsTemplate = false;
  /// The result and the parameters as its declaration spells them.
  std::string WrittenResult;
  std::vector<std::string> WrittenTypes, ParameterNames;
};

struct Type {
  std::string Shape;
  /// In bytes; 0 for an incomplete type.
  uint64_t Size = 0, Alignment = 0;
  bool IsAggregate = false, IsAlias = false;
  /// For an alias of an enumeration, the enumeration's own name.
  std::string Tag;
  std::vector<std::string> Enumerators;
  /// Shapes by name. The members of a member union are `outer.inner`.
  std::map<std::string, std::string> Fields;
};

/// What some headers declare in the global namespace and in `hipify_half`.
struct Surface {
  std::map<std::string, std::vector<Function>> Functions;
  std::map<std::string, Type> Types;
  std::map<std::string, int64_t> Enumerators;
  /// The macros that the headers below the given folders define, each with its
  /// body, or with `(` if it has parameters.
  std::map<std::string, std::string> Macros;
  /// The names that are visible in the namespace that was asked for, and those
  /// among them that are namespaces.
  std::set<std::string> Members, InnerNamespaces;
};

/// Clang's arguments for the host's pass over the headers of \p Release.
std::vector<std::string> argumentsFor(const Sdk &Release);

/// Parses \p Source with Clang's \p Arguments.
llvm::Expected<Surface> readSurface(llvm::StringRef Source,
                                    std::vector<std::string> Arguments,
                                    llvm::ArrayRef<std::string> MacroFolders,
                                    llvm::StringRef Namespace = {});

} // namespace hipify::harvest

#endif
