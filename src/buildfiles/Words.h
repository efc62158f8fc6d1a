// What Make and CMake have in common: lists of words, held in variables.

#ifndef HIPIFY_BUILDFILES_WORDS_H
#define HIPIFY_BUILDFILES_WORDS_H

#include "lex/ScannedFile.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <vector>

namespace hipify {

/// How deep references, functions and generator expressions may nest.
inline constexpr unsigned MaxBuildNesting = 64;

inline llvm::StringRef textOf(llvm::StringRef Text, Span Range) {
  return Text.slice(Range.Begin, Range.End);
}

inline Span spanIn(llvm::StringRef Text, llvm::StringRef Part) {
  const auto Begin = static_cast<uint32_t>(Part.data() - Text.data());
  return {Begin, Begin + static_cast<uint32_t>(Part.size())};
}

/// Neighbouring words, so that an option's value is the word after it.
using Words = std::vector<Span>;

/// The length of the `$(...)`, `${...}`, `$ENV{...}` or `$<...>` that \p Text
/// starts with; 0 if it starts with none, or if that is not closed.
size_t referenceLength(llvm::StringRef Text);

/// Each run of letters, digits and `_` in \p Text, with any `::` inside it.
std::vector<llvm::StringRef> identifiersIn(llvm::StringRef Text);

/// The variables that \p Text refers to, at any depth.
std::vector<llvm::StringRef> variablesIn(llvm::StringRef Text);

/// Which words each variable of a project may hold. Scopes, order and
/// conditions are ignored.
class Variables {
public:
  void assign(llvm::StringRef Name, llvm::StringRef Word);
  /// Records that \p Name is set, perhaps to nothing.
  void define(llvm::StringRef Name) { Values[Name]; }
  /// Records that \p Name gets the words of the variable \p Source.
  void copy(llvm::StringRef Name, llvm::StringRef Source);

  bool isDefined(llvm::StringRef Name) const { return Values.contains(Name); }
  llvm::ArrayRef<llvm::StringRef> wordsOf(llvm::StringRef Name) const;
  /// The words that the variables in \p Word may give it, however indirectly.
  std::vector<llvm::StringRef> wordsBehind(llvm::StringRef Word) const;

  /// \p Names, and the variables whose values end up in them other than by way
  /// of \p Barred, which are left out.
  llvm::StringSet<> feeding(llvm::StringSet<> Names,
                            const llvm::StringSet<> &Barred = {}) const;
  /// \p Names, and the variables in which their values end up.
  llvm::StringSet<> fedBy(llvm::StringSet<> Names) const;
  /// The variables that are given a word for which \p Matches holds.
  llvm::StringSet<>
  holding(llvm::function_ref<bool(llvm::StringRef)> Matches) const;

private:
  using Relation = llvm::StringMap<std::vector<llvm::StringRef>>;
  static llvm::StringSet<> closure(llvm::StringSet<> Names,
                                   const Relation &Edges,
                                   const llvm::StringSet<> &Barred = {});

  Relation Values, Sources, Users;
};

} // namespace hipify

#endif
