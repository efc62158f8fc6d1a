// Reconvergence points are where the lanes of a wavefront wait for each other.
// They are numbered along the control flow, so running the lanes at the lowest
// first lets lanes diverge and reconverge as they do on the GPU.

#ifndef HIPIFY_CPU_RETARGET_RECONVERGENCE_H
#define HIPIFY_CPU_RETARGET_RECONVERGENCE_H

#include "cpu/retarget/DeviceCode.h"

namespace hipify::cpu {

struct ReconvergencePoint {
  /// The lanes reconverge before this instruction.
  llvm::Instruction *At;
  /// They only wait for each other, and then each goes on by itself.
  bool OnlyWaits;
  /// It lies in a loop that does little but wait for memory to change.
  bool Spins = false;
};

/// The points of \p F in their order. \p CallReconverges says of a call whether
/// its callee has any.
std::vector<ReconvergencePoint> findReconvergencePoints(
    llvm::Function &F,
    llvm::function_ref<bool(const llvm::Instruction &)> CallReconverges);

/// The name under which the runtime knows a call, or else an empty one.
llvm::StringRef instructionName(const llvm::CallBase &Call,
                                bool WithTypes = false);

/// Whether \p I reads what another thread may write, and a branch may follow.
bool polls(const llvm::Instruction &I);

} // namespace hipify::cpu

#endif
