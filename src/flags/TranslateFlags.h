#ifndef HIPIFY_FLAGS_TRANSLATEFLAGS_H
#define HIPIFY_FLAGS_TRANSLATEFLAGS_H

#include "flags/NvccLine.h"

namespace hipify {

struct TranslatedFlags {
  /// The HIP compiler's arguments, not quoted.
  std::vector<std::string> Words;
  /// What was dropped or changed in a way that users should know of.
  std::vector<std::string> Notes;
};

/// Adds the translation of \p Argument, which is one of \p Line's.
void translateArgument(const NvccArgument &Argument, const NvccLine &Line,
                       const Database &Db, TranslatedFlags &Result);

/// Inputs pass through, and so do the options of a C++ compiler that Clang
/// knows. What every port needs comes last. Fails where parseNvccLine does.
llvm::Expected<TranslatedFlags> translateFlags(llvm::ArrayRef<std::string> Nvcc,
                                               const Database &Db);

/// \p Word, in quotes if a shell needs them.
std::string shellWord(llvm::StringRef Word);

} // namespace hipify

#endif
