#ifndef HIPIFY_DATABASE_GRADE_H
#define HIPIFY_DATABASE_GRADE_H

#include <cstdint>

namespace hipify {

/// How faithful the port of one construct is.
enum class Grade : uint8_t {
  Exact,    ///< Same results, by the same means.
  Emulated, ///< Same results, or within a stated bound, by other means.
  Manual,   ///< Not ported: a person has work to do.
};

} // namespace hipify

#endif
