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

  TokenRange expression() const {
    return {Constraint->next().next(), Constraint->next().partner().previous()};
  }
};

/// One of the texts that a statement may have: there are several where an `#if`
/// divides it, or where it comes from the arguments of a macro.
struct AsmText {
  /// The branch of that `#if`, or else the statement's own.
  uint32_t Arm = 0;
  /// The literals that one use of that macro gives; else empty.
  std::string AtUse;
  Translation Translated;
  std::vector<AsmOperand> Operands;
};

struct AsmStatement {
  explicit AsmStatement(TokenRange Keyword) : Keyword(Keyword) {}

  /// `asm` and its qualifiers.
  TokenRange Keyword;
  /// The tokens before its first colon, whatever their arm.
  std::vector<const Token *> Strings;
  /// Those of all its arms, each once.
  std::vector<AsmOperand> Operands;
  /// Whether it has no instructions, and only holds the optimiser back.
  bool IsBarrier = false;
  std::vector<AsmText> Texts;
  /// Why it cannot be ported; empty if it can.
  std::vector<Remark> Obstacles;

  /// The parenthesis that ends it.
  const Token &close() const { return Keyword.Last->next().partner(); }
};

/// The statements for NVIDIA's GPUs in the code that is to be ported.
std::vector<AsmStatement> findAsmStatements(const Unit &Source);

} // namespace hipify::ptx

#endif
