// Decides which operands of an asm statement can stand in the calls themselves.

#ifndef HIPIFY_PTX_OPERANDS_H
#define HIPIFY_PTX_OPERANDS_H

#include "ptx/Spelling.h"

namespace hipify::ptx {

/// Where an operand's expression is evaluated.
enum class Placement : uint8_t {
  InCalls,  ///< Wherever an instruction names it.
  Unused,   ///< Before the instructions, none of which names it.
  Copied,   ///< Before them, into a register.
  Buffered, ///< Before them; its register is stored there after them.
};

struct OperandPlan {
  std::vector<Placement> Places;
  /// The source of the only instruction that also takes its results, if any.
  const Source *InPlace = nullptr;
};

OperandPlan planOperands(const Translation &Translated,
                         llvm::ArrayRef<OperandText> Operands);

/// The steps that read one register, and those that write it. A step stands
/// once for each mention.
struct Accesses {
  std::vector<size_t> Reads, Writes;
};

/// \p Kind and \p Index name an operand or a temporary.
Accesses accessesOf(const Translation &Translated, Term::Kind Kind,
                    unsigned Index);

bool hasBranches(const Translation &Translated);

} // namespace hipify::ptx

#endif
