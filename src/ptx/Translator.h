// Turns the text of an asm statement into C++ that calls hipify_half/ptx.h.

#ifndef HIPIFY_PTX_TRANSLATOR_H
#define HIPIFY_PTX_TRANSLATOR_H

#include "database/Database.h"
#include <optional>
#include <string>
#include <vector>

namespace hipify::ptx {

/// Something to tell users about one instruction, or about the whole text.
struct Remark {
  std::string Subject;
  std::string Message;
};

struct Translation {
  /// A lambda, on one line, that `hipify_half::ptx::run` calls with the
  /// operands as an array of registers. Of no use if there are Obstacles.
  std::string Lambda;
  /// Whether an output may keep its value, because of a guard or a branch.
  bool MaySkipWrites = false;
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
