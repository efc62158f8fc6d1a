#ifndef HIPIFY_CHECK_STANDINGS_H
#define HIPIFY_CHECK_STANDINGS_H

#include "check/Inspection.h"

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace hipify {

/// Tells whether a pass reads a place, and emits code for it.
class Standings {
public:
  /// To be called before the parse.
  void watch(clang::Preprocessor &Reader);

  /// One for each of CompileRequest::Asked.
  std::vector<Standing> find(const Inspection &Pass) const;

private:
  class Watcher;
  class Finder;

  /// The start of each file, as often as it is included.
  std::vector<clang::SourceLocation> Entered;
  /// The skipped branches, and the directives in them that were evaluated.
  std::vector<clang::SourceRange> Skipped, Tested;
  llvm::DenseMap<const clang::MacroInfo *, std::vector<clang::SourceLocation>>
      Expansions;
};

} // namespace hipify

#endif
