// What the chosen CUDA release and GPU do not allow of an overload.

#ifndef HIPIFY_ANALYSIS_RESTRICTIONS_H
#define HIPIFY_ANALYSIS_RESTRICTIONS_H

#include "database/Database.h"
#include "database/Target.h"
#include <vector>

namespace hipify {

/// HIP's older bf16 type, which is not CUDA's.
inline constexpr llvm::StringLiteral LegacyBfloat16 = "hip_bfloat16";

struct Restrictions {
  /// The later release that adds it; else empty.
  llvm::StringRef AddedIn;
  /// The later GPU that it needs, as `__CUDA_ARCH__`; else 0.
  unsigned NeededArch = 0;
  bool IsDeviceOnly = false;

  bool concernDevice() const { return !AddedIn.empty() || NeededArch != 0; }
  bool operator==(const Restrictions &) const = default;
};

Restrictions restrictionsOf(const Overload &Row, const Target &For,
                            const Database &Db);

/// The restricted operators, constructors and conversions of the 16-bit types.
std::vector<const Overload *> restrictedOperators(const Target &For,
                                                  const Database &Db);

} // namespace hipify

#endif
