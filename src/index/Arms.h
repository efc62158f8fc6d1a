// Judges the arms of a conditional: in which passes each is taken, and for whom
// it was written.

#ifndef HIPIFY_INDEX_ARMS_H
#define HIPIFY_INDEX_ARMS_H

#include "index/Preprocessing.h"

namespace hipify {

/// The line that closes \p Arm, or else the one past the file's last.
inline uint32_t endOf(const Outline &Shape, const Branch &Arm) {
  return Arm.Closer ? Arm.Closer : Shape.Lines.size();
}

bool includesHipHeader(const Database &Db, const Outline &Shape,
                       const Branch &Arm);

/// Gives `Chosen` and `KeepsCondition` for each of \p Arms, which make up one
/// conditional.
llvm::SmallVector<BranchState> judgeArms(const Database &Db, MacroTable &Macros,
                                         const Outline &Shape,
                                         llvm::ArrayRef<uint32_t> Arms);

/// Whom an arm was written for, to judge by its own conditional alone.
WrittenFor writtenFor(const Verdict &Chosen);

} // namespace hipify

#endif
