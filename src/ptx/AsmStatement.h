// Finds the asm statements that hold PTX, and takes them apart.

#ifndef HIPIFY_PTX_ASMSTATEMENT_H
#define HIPIFY_PTX_ASMSTATEMENT_H

#include "index/Unit.h"
#include "ptx/Translator.h"

namespace hipify::ptx {

struct AsmOperand {
  /// The string before the operand's parentheses.
  const Token *Constraint;
  bool IsWritten = false, IsRead = true;
  /// The rest of the constraint: `r` of "=&r".
  llvm::StringRef Letters;
};

/// The statement's text where one arm of an `#if` within it is taken; without
/// such an `#if` there is just one.
struct AsmText {
  /// The strings of that arm, or all of them.
  TokenRange Own;
  Translation Translated;
};

struct AsmStatement {
  explicit AsmStatement(TokenRange Keyword) : Keyword(Keyword) {}

  /// `asm` and its qualifiers.
  TokenRange Keyword;
  /// Every token of the text, whatever its arm.
  std::vector<const Token *> Strings;
  std::vector<AsmOperand> Operands;
  /// The colons, commas and clobbers.
  std::vector<const Token *> Separators;
  /// Whether it has no instructions, and only holds the optimiser back.
  bool IsBarrier = false;
  std::vector<AsmText> Texts;
  /// Why it cannot be ported; empty if it can.
  std::vector<Remark> Obstacles;
};

/// The statements for NVIDIA's GPUs in the code that is to be ported.
std::vector<AsmStatement> findAsmStatements(const Unit &Source);

} // namespace hipify::ptx

#endif
