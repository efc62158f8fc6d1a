#ifndef HIPIFY_RULES_SYNTAX_LAUNCHES_H
#define HIPIFY_RULES_SYNTAX_LAUNCHES_H

#include "index/Unit.h"
#include "lex/Syntax.h"

namespace hipify {

/// `kernel<<<grid, block, bytes, stream>>>(arguments)`
struct Launch {
  /// The two runs of chevrons, however they are split.
  TokenRange Open, Close;

  TokenRange kernel() const {
    return {startOfPostfixExpression(Open.First->previous()),
            Open.First->previous()};
  }
  llvm::SmallVector<TokenRange> configuration() const {
    return splitArguments(*Open.Last, *Close.First);
  }
  /// The `(` of the arguments.
  const Token &call() const { return Close.Last->next(); }
};

/// The launches in the code that is to be ported, macros included.
std::vector<Launch> findLaunches(const Unit &Source);

} // namespace hipify

#endif
