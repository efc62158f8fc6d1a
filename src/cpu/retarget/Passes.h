// The passes of retargeting, and what they share. Pipeline.cpp has their names
// and their order.

#ifndef HIPIFY_CPU_RETARGET_PASSES_H
#define HIPIFY_CPU_RETARGET_PASSES_H

#include "cpu/retarget/DeviceCode.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace hipify::cpu {

/// Runs a pipeline in the syntax of `opt -passes=`, which may name the passes
/// below.
llvm::Error runPipeline(DeviceCode &Code, llvm::TargetMachine &Target,
                        llvm::StringRef Pipeline);

/// What follows the GPU's optimisation, and makes the code the host's.
std::string loweringPipeline(const RetargetOptions &Options);
/// What follows that, up to the host's code generation.
std::string hostPipeline(const RetargetOptions &Options);

/// Before optimisation: hands the services of the device libraries that need a
/// driver to the runtime, and adds the checks that need the source's calls.
void prepare(DeviceCode &Code);

/// Has lanes reconverge in each round of a loop that strides by the grid's
/// size. A thread that ran such a loop alone would miss the cache at every
/// access.
void interchangeGridLoops(DeviceCode &Code, llvm::Function &F);

/// Gives the module the host's target, and lists its kernels. The passes below
/// need it to have run.
void takeHostTarget(DeviceCode &Code);

/// Spells out what AMD's back end makes of the arithmetic that LLVM leaves
/// open, so that no other back end can choose.
void fixArithmetic(DeviceCode &Code, llvm::Function &F);

/// Replaces the inline assembly whose meaning is known.
void lowerAssembly(DeviceCode &Code, llvm::Function &F);

/// Tells the race detector of each access that may be to shared memory, or that
/// may signal to another warp.
void checkRaces(DeviceCode &Code, llvm::Function &F);

/// Adds to each address that may be outside the block's own memory the distance
/// to its bytes. See DeviceMemory.h in the runtime.
void translateAddresses(DeviceCode &Code, llvm::Function &F);

/// Replaces the intrinsics that are quicker inline than in the runtime.
void lowerIntrinsics(DeviceCode &Code, llvm::Function &F);

/// Lays out shared memory. Fails where a kernel has more than the GPU.
void placeSharedVariables(DeviceCode &Code);

/// Adds the reconvergence points, and leaves to the runtime every instruction
/// that is still AMD's, but for the questions about the thread.
void lowerRuntimeCalls(DeviceCode &Code);

/// Maps the address spaces to the host's memory.
void lowerAddressSpaces(DeviceCode &Code);

/// Gives kernels the form that the runtime calls, mostly a work-item loop, and
/// answers the questions about the thread.
void lowerKernels(DeviceCode &Code);

/// Adds the module's description, and the constructor that registers it.
void describe(DeviceCode &Code);

/// Gives a function the host's calling convention and attributes, and moves its
/// bf16 values as integers.
void adoptHostAbi(DeviceCode &Code, llvm::Function &F);

/// Keeps, of the debug information, only the user's line of each instruction.
void keepOnlyLines(DeviceCode &Code, llvm::Function &F);

/// Takes apart the short vectors, such as `half2`, of kernels whose work-item
/// loops can then be vectorised across threads.
void splitPairs(DeviceCode &Code, llvm::FunctionAnalysisManager &Analyses);

/// Leaves exponentials and logarithms to the runtime, which has them for
/// vectors.
void lowerMath(DeviceCode &Code, llvm::Function &F);

/// After optimisation: writes out the distances that translateAddresses adds.
void expandOffsets(DeviceCode &Code, llvm::Function &F);

/// After vectorisation: spares accesses their masks where those are full.
void bypassMasks(DeviceCode &Code, llvm::Function &F);

// The rest is what one pass asks of another.

/// \p Value, with a subnormal float made zero.
llvm::Value *flushed(Builder &B, llvm::Value *Value);

/// Whether lowerMath gives \p I to the runtime.
bool hasVectorForm(const llvm::Instruction &I);

/// Makes the instructions that only move bf16 values move integers.
void moveBf16AsBits(llvm::Function &F);

} // namespace hipify::cpu

#endif
