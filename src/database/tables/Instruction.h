#ifndef HIPIFY_DATABASE_TABLES_INSTRUCTION_H
#define HIPIFY_DATABASE_TABLES_INSTRUCTION_H

#include "database/Grade.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

/// What becomes of one PTX instruction.
struct Instruction {
  llvm::StringRef Ptx;
  llvm::StringRef Hip;
  llvm::StringRef Support;
  Grade Fidelity = Grade::Exact;
  llvm::StringRef Note;

  static constexpr void fields(auto Field) {
    Field("ptx", &Instruction::Ptx);
    Field("hip", &Instruction::Hip);
    Field("support", &Instruction::Support);
    Field("fidelity", &Instruction::Fidelity);
    Field("note", &Instruction::Note);
  }
};

} // namespace hipify

#endif
