// The passes, in the order in which they run. docs/gpu-passes.md describes
// them.

#ifndef HIPIFY_GPU_PASSES_H
#define HIPIFY_GPU_PASSES_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace hipify::gpu {

/// The part that all passes share. None may be skipped, and each may change
/// anything in its function.
template <void (*Run)(llvm::Function &, llvm::FunctionAnalysisManager &)>
struct FunctionPass : llvm::PassInfoMixin<FunctionPass<Run>> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &Analyses) {
    Run(F, Analyses);
    return llvm::PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }
};

/// Marks a kernel that has no launch bounds, so that boundThreads can tell it
/// from one whose bound is 1024.
void noteMissingBounds(llvm::Function &Kernel);

/// Notes a long loop over a local array that has no `#pragma unroll`. Clang may
/// unroll it where nvcc does not, and so keep in registers what nvcc leaves in
/// memory. Its module then has bounds derived only for kernels with products.
void noteArrayLoop(llvm::Loop &Each, unsigned Trips);

/// Asks for such loops to be unrolled in a function with products, whose sums
/// they would keep in memory.
void unrollArrayLoops(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Gives a kernel without launch bounds the bound that its registers have on
/// NVIDIA's GPUs, so that the back end may use more of them.
void boundThreads(llvm::Function &Kernel, llvm::FunctionAnalysisManager &);

/// The header passes PTX's registers as 64 bits, and the optimiser may carry
/// packed halves around a loop so. This gives those 32 again.
void narrowPhis(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Has products whose sums are halves start from zero, and adds and rounds each
/// sum in one instruction.
void fuseHalfSums(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Moves the stores of asynchronous copies behind the arithmetic that follow
/// them, and lowers all those stores.
void overlapCopies(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Wraps a loop that warps may leave at different times around one that they
/// leave together.
void nestDivergentLoops(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Computes products, and what lies between them, in AMD's layout wherever all
/// lanes of the wavefront are present. Lowers the other products.
void keepInAmdLayout(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Has the `ldmatrix` that are left share the addresses that they fetch.
void shareRowAddresses(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Inlines the header's functions that have taken the products' places.
void inlineProductCode(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// Packs pairs of rounded halves as vectors, in a function that had products.
/// It runs last, since the optimiser prefers integers.
void packHalves(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// A lower bound on the 32-bit registers that a thread of \p F needs on
/// NVIDIA's GPUs.
unsigned leastRegisters(llvm::Function &F, llvm::FunctionAnalysisManager &);

/// The vector registers that a thread of \p F can have on its AMD GPU.
unsigned availableRegisters(const llvm::Function &F);

/// Reports \p Text as a remark, at the line of the user's that \p At is from.
void explain(const llvm::Instruction &At, const llvm::Twine &Text);

} // namespace hipify::gpu

#endif
