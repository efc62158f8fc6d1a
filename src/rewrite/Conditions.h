// Edits to the conditions of `#if` and related directives.

#ifndef HIPIFY_REWRITE_CONDITIONS_H
#define HIPIFY_REWRITE_CONDITIONS_H

#include "rewrite/RuleContext.h"

namespace hipify {

/// Whether \p Macro is the operand of `defined`, `#ifdef` or `#ifndef`.
bool isDefinedTest(const ScannedFile &File, const Token &Macro);

/// Whether an earlier port has made HIP's host pass decide \p Condition as the
/// device pass does.
bool isPortedForBothPasses(const Database &Db, llvm::ArrayRef<Token> Condition);

/// The token before which what \p Tok uses must be defined: for one in an
/// `#elif`, the `#` of its `#if`.
const Token &firstTestOf(const ScannedFile &File, const Token &Tok);

/// Makes the test of \p Macro hold for \p Other too.
void widenTest(RuleContext &Context, const Token &Macro, llvm::StringRef Other);

} // namespace hipify

#endif
