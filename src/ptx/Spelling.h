// Writes a translated asm statement as C++ on the author's operands.

#ifndef HIPIFY_PTX_SPELLING_H
#define HIPIFY_PTX_SPELLING_H

#include "ptx/Layout.h"
#include "ptx/Translator.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace hipify::ptx {

/// The expression of one operand. The defaults are right for any input.
struct OperandText {
  /// As the argument of a call, and as the left side of an assignment.
  std::string Argument, Target;
  bool IsWritten = false;
  /// Whether its constraint demands a constant.
  bool IsConstant = false;
  /// Whether it only names a variable, a member of one or a number, so that it
  /// may be evaluated any number of times.
  bool IsName = false;
  /// Whether it changes a variable that another operand names. C++ leaves their
  /// order open, but the port keeps them from left to right.
  bool AffectsOthers = false;
};

/// The names that mean something else where the statement stands.
struct Surroundings {
  /// Whether a local variable of this name could hide something, or be hidden.
  llvm::function_ref<bool(llvm::StringRef)> IsTaken;
  llvm::function_ref<bool(llvm::StringRef)> IsMacro;
  bool InMacro = false;
  llvm::ArrayRef<llvm::StringRef> MacroParameters;
};

/// The statements for \p Translated. As in the asm statement, each operand is
/// evaluated once, inputs have the values that they had before it, and no
/// instruction sees a write to an output other than through its register.
Code spell(const Translation &Translated, llvm::ArrayRef<OperandText> Operands,
           const Surroundings &Around);

} // namespace hipify::ptx

#endif
