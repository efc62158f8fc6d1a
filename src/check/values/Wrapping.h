// Puts a call of a support function around an expression.

#ifndef HIPIFY_CHECK_VALUES_WRAPPING_H
#define HIPIFY_CHECK_VALUES_WRAPPING_H

#include "check/Inspection.h"

namespace hipify {

/// The tokens that spell just \p Code in a port: the use of a macro, not its
/// body, where the macro gives all of it; and a macro's parameter, not the
/// argument, which may serve elsewhere too. Invalid if there are none.
clang::SourceRange spellingOf(const Inspection &Pass, clang::SourceRange Code);

/// Whether \p Spelling lies in the body of a macro.
bool isInMacroBody(Inspection &Pass, clang::SourceRange Spelling);

/// Makes `hipify_half::Callee(Value)`, and returns whether it could.
bool wrap(Inspection &Pass, const clang::Expr &Value, const llvm::Twine &Callee,
          llvm::StringRef SupportHeader);

} // namespace hipify

#endif
