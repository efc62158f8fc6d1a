// Tells from tokens which function bodies cannot bear on a narrow float, so
// that the parse may skip them. It errs on the side of parsing.

#ifndef HIPIFY_ANALYSIS_RELEVANCE_H
#define HIPIFY_ANALYSIS_RELEVANCE_H

#include "index/Outline.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace hipify {

struct ParseInputs;

/// One declaration outside all functions, or one macro.
struct Definition {
  /// For a function with a body: from its first token to its end.
  Span Extent;
  /// Whether its body bears on its users, as that of a template or a macro
  /// does.
  bool IsGeneric = false;
  /// Whether it spells a narrow float's type or function, outside its body and
  /// within it.
  bool HeadIsNarrow = false, BodyIsNarrow = false;
  /// Whether it is a macro that builds names, or a template that is called
  /// without its name.
  bool Pastes = false, IsOperator = false;
  /// The names that lead to it, its class's too; and its other words.
  std::vector<WordId> Declares, Head, Body;

  bool isFunction() const { return Extent.End != 0; }
};

/// By path. Parses of several sources share those of their headers.
using DefinitionsByFile = std::map<std::string, std::vector<Definition>>;

std::vector<Definition> definitionsIn(llvm::StringRef Text, const Database &Db);

class Relevance {
public:
  Relevance(const ParseInputs &Inputs, const DefinitionsByFile &Files);

  /// Whether the function at \p Offset of \p Path names a narrow float, or
  /// something that leads to one. True for a function that tokens do not show.
  bool meetsNarrowFloat(llvm::StringRef Path, uint32_t Offset) const;
  /// Whether it is such a function, or a template that one may instantiate.
  bool mayMatter(llvm::StringRef Path, uint32_t Offset) const;

private:
  const Definition *functionAt(llvm::StringRef Path, uint32_t Offset) const;
  void spreadNarrowness(const ParseInputs &Inputs);
  void spreadUse();

  /// Each file's functions, in order.
  llvm::StringMap<std::vector<const Definition *>> Functions;
  /// With whether the analysis covers its file.
  std::vector<std::pair<const Definition *, bool>> All;
  llvm::DenseSet<const Definition *> Narrow, Used;
  bool EverythingIsUsed = false;
};

} // namespace hipify

#endif
