// Ways to get past what the missing headers would have declared.

#ifndef HIPIFY_ANALYSIS_RECOVERY_H
#define HIPIFY_ANALYSIS_RECOVERY_H

#include "database/Database.h"
#include "clang/Basic/SourceLocation.h"
#include <set>
#include <vector>

namespace clang {
class FunctionDecl;
class Sema;
} // namespace clang

namespace hipify {

/// Has \p Semantics take an undeclared name for one of the stubs' fallbacks,
/// or for a type, constant or function of which nothing is known. Names that
/// can only be macros for specifiers go to \p Specifiers, and those of types
/// that are not a vendor's to \p Types.
void guessUndeclaredNames(clang::Sema &Semantics, const Database &Db,
                          std::set<std::string> &Specifiers,
                          std::set<std::string> &Types);

/// What the parse has tried to instantiate, and where that went wrong.
struct Instantiations {
  std::vector<clang::FunctionDecl *> Functions;
  std::vector<clang::SourceLocation> Errors;
};

/// Instantiates what errors have kept from it, and tells whether there was any.
/// This cuts statements out of templates.
bool salvageInstances(clang::Sema &Semantics, Instantiations &Tried);

} // namespace hipify

#endif
