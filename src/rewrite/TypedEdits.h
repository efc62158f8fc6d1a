// What the rules that act on the analysis have in common.

#ifndef HIPIFY_REWRITE_TYPEDEDITS_H
#define HIPIFY_REWRITE_TYPEDEDITS_H

#include "analysis/FactKind.h"
#include "analysis/TypeFacts.h"
#include "rewrite/RuleContext.h"

namespace hipify {

/// A fact, and the tokens that it is about.
struct PlacedFact {
  const TypeFact &Fact;
  TokenRange Tokens;
};

/// The facts of \p Kinds in code that is to be ported. For edits, there is one
/// for each range, and those that straddle an `#if`
/// are reported instead.
std::vector<PlacedFact> factsOf(RuleContext &Context,
                                std::initializer_list<FactKind> Kinds);

/// The ported spelling of the type that \p Fact takes from the source.
std::string anchoredType(const RuleContext &Context, const TypeFact &Fact);

/// The qualified name of \p Helper from `half_forms.h`, which is then included.
std::string useHelper(RuleContext &Context, llvm::StringRef Helper,
                      const Token &User);

/// Wraps the tokens of each fact of \p Kind in a call of \p Helper.
void wrapEach(RuleContext &Context, FactKind Kind, llvm::StringRef Helper);

} // namespace hipify

#endif
