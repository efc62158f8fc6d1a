// Turns the text of an asm statement into calls of the functions in
// hipify_half/ptx/. Spelling.h writes them as C++.

#ifndef HIPIFY_PTX_TRANSLATOR_H
#define HIPIFY_PTX_TRANSLATOR_H

#include "database/Database.h"
#include "ptx/Parser.h"
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hipify::ptx {

/// Something to tell users about one instruction, or about the whole text.
struct Remark {
  std::string Subject;
  std::string Message;
};

/// One argument of a call.
struct Source {
  std::vector<Expression> Elements;
  /// Whether it stands in braces.
  bool IsList = false;
  /// Whether the function can write its results there instead.
  bool MayTakeResults = false;
};

/// One instruction. The text of a number or a special register is C++.
struct Step {
  /// The labels before it that something branches to.
  std::vector<std::string> Labels;
  Expression Guard;
  /// Where a branch goes. It has no Function, nor have labels that end a text.
  std::string Target;
  std::string Function, Modifiers;
  /// Operands and temporaries.
  std::vector<Term> Results;
  /// Whether the results are the first argument rather than the call's value.
  bool PassesResults = false;
  std::vector<Source> Sources;
  /// Whether it accesses memory or orders accesses.
  bool TouchesMemory = false;
};

/// Of no use if there are Obstacles.
struct Translation {
  std::vector<Step> Steps;
  /// The `.reg` registers, and those that stand for `_` and for the carry.
  std::vector<Temporary> Temporaries;
  std::optional<unsigned> Carry;
  /// The support headers that have the functions.
  std::set<llvm::StringRef> Headers;
  /// The mnemonics of the tensor-core instructions that were translated.
  std::vector<std::string> MatrixInstructions;
  /// What is emulated rather than exact.
  std::vector<Remark> Differences;
  std::vector<Remark> Obstacles;
};

/// \p Ties has an entry for each operand. That of an input with a constraint
/// such as "0" is the operand whose register it shares.
Translation translate(const Database &Db, llvm::StringRef Text,
                      llvm::ArrayRef<std::optional<unsigned>> Ties);

/// Says that \p Text cannot be read because of \p Problem. It names the first
/// instruction that would have no translation anyway, or else the first.
Remark unreadable(const Database &Db, llvm::StringRef Text,
                  const llvm::Twine &Problem);

} // namespace hipify::ptx

#endif
