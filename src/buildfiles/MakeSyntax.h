#ifndef HIPIFY_BUILDFILES_MAKESYNTAX_H
#define HIPIFY_BUILDFILES_MAKESYNTAX_H

#include "buildfiles/Words.h"

namespace hipify::make {

enum class Use : uint8_t {
  Value,   ///< Of a variable.
  Command, ///< One command of a recipe or of `$(shell)`.
  Message, ///< Text for people to read.
  Other,   ///< Targets, prerequisites, conditions and names.
};

/// Words that belong together. One that holds a function is kept whole, and the
/// function's arguments are phrases of their own.
struct Phrase {
  Use Kind = Use::Other;
  Words List;
  /// For a value.
  llvm::StringRef Variable;
  /// The function that this is an argument of, if any.
  llvm::StringRef Function;
  /// For an argument, the outermost word that it lies in.
  Span Within;

  bool isNested() const { return Within.End != 0; }
};

struct Makefile {
  /// A phrase comes before those that lie within its words.
  std::vector<Phrase> Phrases;
  /// Where the text starts, after any comments that stand apart at its top.
  uint32_t Start = 0;
};

/// The start of \p Word, a word of a command, that the program gets. A
/// redirection and the `)` of a subshell are the shell's.
llvm::StringRef argumentIn(llvm::StringRef Word);

/// Never fails: what Make would refuse gives phrases of no special use.
/// Functions deeper than MaxBuildNesting are not looked into.
Makefile parse(llvm::StringRef Text);

} // namespace hipify::make

#endif
