#ifndef HIPIFY_DATABASE_TABLES_SYMBOL_H
#define HIPIFY_DATABASE_TABLES_SYMBOL_H

#include "database/tables/Name.h"
#include "database/tables/Overload.h"

namespace hipify {

/// An identifier of either vendor's headers, with its history. The binary has
/// the fp16, bf16 and fp8 ones that are not functions, switch macros included.
struct Symbol {
  llvm::StringRef Spelling;
  NameKind Kind = NameKind::Function;
  llvm::StringRef Library;
  llvm::ArrayRef<Availability> Cuda;
  llvm::ArrayRef<Availability> Hip;

  static constexpr void fields(auto Field) {
    Field("spelling", &Symbol::Spelling);
    Field("kind", &Symbol::Kind);
    Field("library", &Symbol::Library);
    Field("cuda", &Symbol::Cuda);
    Field("hip", &Symbol::Hip);
  }
};

} // namespace hipify

#endif
