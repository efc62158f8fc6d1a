#ifndef HIPIFY_DRIVER_TRANSLATEFLAGS_H
#define HIPIFY_DRIVER_TRANSLATEFLAGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace hipify {

class Database;

struct TranslatedFlags {
  /// The HIP compiler's arguments, not quoted.
  std::vector<std::string> Words;
  /// What was dropped or changed in a way that users should know of.
  std::vector<std::string> Notes;
};

/// Words that are not known as nvcc's pass through. Fails if a value is
/// missing.
llvm::Expected<TranslatedFlags> translateFlags(llvm::ArrayRef<std::string> Nvcc,
                                               const Database &Db);

} // namespace hipify

#endif
