#ifndef HIPIFY_BUILDFILES_CMAKESYNTAX_H
#define HIPIFY_BUILDFILES_CMAKESYNTAX_H

#include "buildfiles/Words.h"

namespace hipify::cmake {

struct Argument {
  /// With its quotes or brackets, and without them.
  Span Whole;
  llvm::StringRef Value;
};

struct Command {
  /// In lower case.
  std::string Name;
  /// From the name to the closing parenthesis.
  Span Whole;
  std::vector<Argument> Arguments;

  /// Empty past the last argument.
  llvm::StringRef operator[](size_t Position) const {
    return Position < Arguments.size() ? Arguments[Position].Value : "";
  }
};

struct Script {
  /// Empty if the text is not valid.
  std::vector<Command> Commands;
  /// What is wrong, if anything, and where.
  std::string Fault;
  uint32_t FaultOffset = 0;
};

Script parse(llvm::StringRef Text);

/// The languages that a generator expression keeps words for.
enum class Language : uint8_t { Any, Cuda, Other };

struct WordRun {
  Words List;
  Language For = Language::Any;
};

/// Splits \p Arguments at blanks and semicolons. Each `$<condition:` and its
/// `>` start another run.
std::vector<WordRun> splitWords(llvm::StringRef Text,
                                llvm::ArrayRef<Argument> Arguments);

} // namespace hipify::cmake

#endif
