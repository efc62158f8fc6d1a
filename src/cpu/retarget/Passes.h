// The steps of retargeting, in their order, and what they share.

#ifndef HIPIFY_CPU_RETARGET_PASSES_H
#define HIPIFY_CPU_RETARGET_PASSES_H

#include "cpu/Abi.h"
#include "cpu/retarget/Retarget.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace hipify::cpu {

using Builder = llvm::IRBuilder<>;

/// Declarations with this prefix are instructions of the runtime's own.
inline constexpr llvm::StringLiteral RuntimePrefix = "on.cpu.";

/// A load or a store of a lane's register that is to lie in WaveRows.
struct RowAccess {
  llvm::Instruction *By;
  uint64_t Register;
};

/// A block at whose end lanes wait, and the index of that site.
struct Wait {
  llvm::BasicBlock *Block;
  uint64_t Site;
  std::vector<RowAccess> InRows;
};

struct KernelInfo {
  uint64_t MaxThreads = 1024;
  KernelForm Form = KernelForm::Block;
  /// For KernelForm::Step.
  std::vector<Wait> Waits;
  uint64_t SharedBytes = 0, DynamicSharedStart = 0;
  std::vector<Range> SharedVariables, Arguments;
};

/// The module on its way, and what will describe it to the runtime.
struct DeviceCode {
  llvm::Module &M;
  const RetargetOptions &Options;
  unsigned WaveSize = 64;
  llvm::MapVector<llvm::Function *, KernelInfo> Kernels;
  std::vector<llvm::Constant *> Variables, FunctionShared, Sites;
  /// Stands for the array of Sites until that is complete.
  llvm::GlobalVariable *SiteTable = nullptr;
  llvm::StringMap<llvm::Constant *> Strings;
  /// By the entry blocks of their functions.
  llvm::MapVector<llvm::BasicBlock *, llvm::WeakTrackingVH> RunningLanes;

  llvm::Constant *string(llvm::StringRef Text);
  llvm::Constant *number(uint64_t Value) const;
  /// One of Abi.h's records.
  static llvm::Constant *record(llvm::ArrayRef<llvm::Constant *> Fields);
  /// The address of a constant array of records.
  llvm::Constant *table(llvm::ArrayRef<llvm::Constant *> Records);
  /// The address of one of the Sites.
  llvm::Constant *site(uint64_t Index) const;

  /// The address of a field of the thread's Context.
  llvm::Value *contextField(Builder &B, size_t Offset);
  /// Reads a field of the Context that is fixed while a function runs.
  llvm::Value *readContext(Builder &B, llvm::Type *Type, size_t Offset);
  /// The address of the thread's Lane: one value for all of a function.
  llvm::Value *runningLane(Builder &B);

  /// Inserts a call of the runtime's instruction \p Name.
  llvm::CallInst *callRuntime(Builder &B, const llvm::Twine &Name,
                              llvm::ArrayRef<llvm::Value *> Operands = {});
};

/// The function that \p Call names. HIP's headers and the device libraries
/// disagree on some functions' types, which getCalledFunction would mind.
inline llvm::Function *calleeOf(const llvm::CallBase &Call) {
  return llvm::dyn_cast<llvm::Function>(Call.getCalledOperand());
}

/// `file:line` of the user's code that \p I belongs to.
std::string locationOf(const llvm::Instruction &I);

/// A function's instructions, so that the caller may change them as it goes.
std::vector<llvm::Instruction *> instructionsOf(llvm::Function &F);

/// Gives the uses of \p I to \p With, if that is not null, and erases \p I.
void replace(llvm::Instruction &I, llvm::Value *With);

/// The functions that a call of \p F may run, itself included. Null stands for
/// those that other sources define.
llvm::SmallPtrSet<llvm::Function *, 8> reachableFrom(llvm::Function &F);

/// Before optimisation: hands the services of the device libraries that need a
/// driver to the runtime, and adds the checks that need the source's calls.
void prepare(DeviceCode &Code);

/// Spells out what AMD's back end makes of the arithmetic that LLVM leaves
/// open, so that no other back end can choose.
void fixArithmetic(DeviceCode &Code, llvm::Function &F);

/// \p Value, with a subnormal float made zero.
llvm::Value *flushed(Builder &B, llvm::Value *Value);

/// Replaces the inline assembly whose meaning is known.
void lowerAssembly(DeviceCode &Code, llvm::Function &F);

/// Replaces the intrinsics that are quicker inline than in the runtime.
void lowerIntrinsics(DeviceCode &Code, llvm::Function &F);

/// Lays out shared memory. Fails where a kernel has more than the GPU.
llvm::Error placeSharedVariables(DeviceCode &Code);

/// Adds the places where lanes meet, and leaves to the runtime every
/// instruction that is still AMD's, but for the questions about the thread.
void lowerSites(DeviceCode &Code);

/// Maps the address spaces to the host's memory.
void lowerMemory(DeviceCode &Code);

/// Gives kernels the form that the runtime calls, and answers the questions
/// about the thread.
void lowerKernels(DeviceCode &Code);

/// Whether the variables and values of \p F take at most MostFrameBytes.
bool fitsInFrame(const llvm::Function &F);

/// Gives KernelForm::Step to \p F, which runs one thread so far.
void loopOverLanes(DeviceCode &Code, llvm::Function &F,
                   llvm::ArrayRef<Wait> Waits);

/// Gives each short stretch, such as one between two shuffles, a copy of
/// \p Loop to itself: choosing it for each lane would cost as much as running
/// it. The blocks of \p Loop find a run of lanes, choose the stretch, go to the
/// next lane and go to the next run.
void separateShortStretches(std::array<llvm::BasicBlock *, 4> Loop,
                            llvm::ArrayRef<const llvm::Value *> OwnMemory);

/// Whether \p F calls a function or the runtime.
bool callsOut(llvm::Function &F);

/// Makes the instructions that only move bf16 values move integers.
void moveBf16AsBits(llvm::Function &F);

/// Whether \p Call asks for the thread's index or its lane.
bool asksAboutThread(const llvm::CallBase &Call);

/// Adds the module's description, and the constructor that registers it.
void describe(DeviceCode &Code);

} // namespace hipify::cpu

#endif
