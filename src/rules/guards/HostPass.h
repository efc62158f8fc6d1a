#ifndef HIPIFY_RULES_GUARDS_HOSTPASS_H
#define HIPIFY_RULES_GUARDS_HOSTPASS_H

#include "index/Unit.h"

namespace hipify {

/// Decides what a test of the architecture should mean in the host pass.
///
/// For nvcc's host pass the architecture is 0, which selects the fallbacks for
/// old GPUs. They are dead there, but collide with HIP's functions. So the host
/// pass follows the device pass, unless host code could tell the difference.
class HostPass {
public:
  explicit HostPass(const Unit &Source) : Source(Source) {}

  /// Whether the conditional that starts with \p FirstArm may choose, in the
  /// host pass, as it does in the device pass.
  bool mayFollowDevicePass(uint32_t FirstArm);

  /// The arms of that conditional that nvcc takes in its host pass alone.
  llvm::SmallVector<uint32_t> ownArms(uint32_t FirstArm) const;

private:
  bool declaresForHost(const Branch &Arm) const;
  bool definesMacroForHost(const Branch &Arm, bool IsOwnArm);

  const Unit &Source;
  /// The identifiers in functions that the host may call; found on first use.
  std::optional<llvm::StringSet<>> HostWords;
};

} // namespace hipify

#endif
