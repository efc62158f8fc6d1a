#ifndef HIPIFY_DATABASE_GRADE_H
#define HIPIFY_DATABASE_GRADE_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace hipify {

/// How faithful the port of one construct is.
enum class Grade : uint8_t {
  Exact,    ///< Same results, by the same means.
  Emulated, ///< Same results, or within a stated bound, by other means.
  Manual,   ///< Not ported: a person has work to do.
};
constexpr llvm::StringRef spellings(Grade) { return "exact emulated manual"; }

} // namespace hipify

#endif
