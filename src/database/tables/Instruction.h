#ifndef HIPIFY_DATABASE_TABLES_INSTRUCTION_H
#define HIPIFY_DATABASE_TABLES_INSTRUCTION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

/// What stands at one place among the arguments of a PTX instruction.
enum class ArgumentKind : uint8_t {
  Result,    ///< A register, which gets the function's value.
  Results,   ///< One register or several, passed by address.
  Value,     ///< A register or a constant.
  Values,    ///< One value or several, passed as an array.
  Predicate, ///< A predicate register or its negation.
  Address,   ///< `[base + offset]`
  Label,     ///< Where a branch goes.
  CarryIn,   ///< Not written in the source: the carry flag's value.
  CarryOut,  ///< Not written in the source: the carry flag, by reference.
};

constexpr llvm::StringRef spellings(ArgumentKind) {
  return "result results value values predicate address label carry_in "
         "carry_out";
}

/// Those spellings of an opcode that one support function serves.
struct InstructionForm {
  /// Places separated by spaces: `a|b` must be filled and `a|b?` may be. The
  /// source may give modifiers in any order, types excepted.
  llvm::StringRef Modifiers;
  llvm::ArrayRef<ArgumentKind> Arguments;
  /// What ports call in `hipify_half::ptx`; empty for the opcode, with `_` for
  /// each dot.
  llvm::StringRef Function;
  /// Whether the function needs no modifiers, so that ports leave them out.
  bool NameOnly = false;
  /// How the port differs, which makes it emulated rather than exact.
  llvm::StringRef Note;

  static constexpr void fields(auto Field) {
    Field("modifiers", &InstructionForm::Modifiers);
    Field("arguments", &InstructionForm::Arguments);
    Field("function", &InstructionForm::Function);
    Field("name_only", &InstructionForm::NameOnly);
    Field("note", &InstructionForm::Note);
  }
};

/// A PTX opcode, such as `cvt` or `cp.async`, or a special register, such as
/// `%laneid`. The longest one that a mnemonic starts with is its row.
struct Instruction {
  llvm::StringRef Ptx;
  /// The support header that has its functions, or what Value names.
  llvm::StringRef Header = "ptx.h";
  /// The first that fits is taken.
  llvm::ArrayRef<InstructionForm> Forms;
  /// For a special register, the C++ expression that has its value.
  llvm::StringRef Value;
  /// Modifiers that change no result, and are dropped.
  llvm::ArrayRef<llvm::StringRef> Hints;
  /// A hint that brings a last argument, which is dropped with it.
  llvm::StringRef HintWithArgument;
  /// Whether it is a tensor-core instruction.
  bool Matrix = false;
  /// What to do where no form fits.
  llvm::StringRef Advice;

  static constexpr void fields(auto Field) {
    Field("ptx", &Instruction::Ptx);
    Field("header", &Instruction::Header);
    Field("forms", &Instruction::Forms);
    Field("value", &Instruction::Value);
    Field("hints", &Instruction::Hints);
    Field("hint_with_argument", &Instruction::HintWithArgument);
    Field("matrix", &Instruction::Matrix);
    Field("advice", &Instruction::Advice);
  }
};

} // namespace hipify

#endif
