// Looks PTX instructions up in the instruction table.

#ifndef HIPIFY_PTX_FORMS_H
#define HIPIFY_PTX_FORMS_H

#include "database/Database.h"
#include "database/tables/Instruction.h"
#include "ptx/Parser.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace hipify::ptx {

/// The row of the longest opcode that \p Mnemonic starts with, or null.
const Instruction *findOpcode(const Database &Db, llvm::StringRef Mnemonic);

/// A statement, as the form that it fits sees it.
struct Match {
  const InstructionForm *Form;
  /// In the form's order, without the hints.
  llvm::SmallVector<llvm::StringRef> Modifiers;
  llvm::ArrayRef<Argument> Arguments;
};

/// The first form of \p Opcode that \p Parsed, a statement of \p Whole, fits.
std::optional<Match> matchForm(const Instruction &Opcode,
                               const Statement &Parsed, const Program &Whole);

/// Whether the assembly \p Text is recognisably PTX, rather than a CPU's or an
/// AMD GPU's.
bool looksLikePtx(const Database &Db, llvm::StringRef Text);

} // namespace hipify::ptx

#endif
