// The module on its way to the host, and what will describe it to the runtime.

#ifndef HIPIFY_CPU_RETARGET_DEVICECODE_H
#define HIPIFY_CPU_RETARGET_DEVICECODE_H

#include "cpu/Abi.h"
#include "cpu/retarget/Retarget.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace hipify::cpu {

using Builder = llvm::IRBuilder<>;

/// Declarations with this prefix are instructions of the runtime's own.
inline constexpr llvm::StringLiteral RuntimePrefix = "on.cpu.";
/// The function that gives the distance from an address to its bytes.
inline constexpr llvm::StringLiteral OffsetQuestion = "on.cpu.offset";

/// Metadata on a value or a branch that is the same in all lanes that use it
/// together.
inline constexpr llvm::StringLiteral UniformMark = "on.cpu.uniform";
/// Metadata on the loads and stores that keep such a value between regions.
inline constexpr llvm::StringLiteral UniformSlotMark = "on.cpu.uniform.slot";

/// A load or a store of a lane's register that is to lie in WaveRows.
struct RowAccess {
  llvm::Instruction *By;
  uint64_t Register;
};

/// A block at whose end lanes wait, and the index of their RuntimeCall.
struct Wait {
  llvm::BasicBlock *Block;
  uint64_t Call;
  std::vector<RowAccess> InRows;
};

struct KernelInfo {
  uint64_t MaxThreads = 1024;
  KernelForm Form = KernelForm::Block;
  /// Its work-item loop has no loop inside, and may work on vectors.
  bool IsOneParallelLoop = false;
  /// For KernelForm::Step.
  std::vector<Wait> Waits;
  uint64_t SharedBytes = 0, DynamicSharedStart = 0;
  std::vector<Range> SharedVariables, Arguments;
};

struct DeviceCode {
  llvm::Module &M;
  const RetargetOptions &Options;
  llvm::TargetMachine &Host;
  unsigned WaveSize;
  /// Why the module cannot run on the CPU. No pass runs once it is set.
  std::string Failure;
  /// By this Clang tells sources apart.
  std::string UnitHash;
  llvm::MapVector<llvm::Function *, KernelInfo> Kernels;
  std::vector<llvm::Constant *> Variables, FunctionShared, Calls;
  /// Stands for the array of Calls until that is complete.
  llvm::GlobalVariable *CallTable = nullptr;
  llvm::StringMap<llvm::Constant *> Strings;
  /// By the entry blocks of their functions.
  llvm::MapVector<llvm::BasicBlock *, llvm::WeakTrackingVH> RunningLanes;

  llvm::Constant *string(llvm::StringRef Text);
  llvm::Constant *number(uint64_t Value) const;
  /// One of Abi.h's records.
  static llvm::Constant *record(llvm::ArrayRef<llvm::Constant *> Fields);
  /// The address of a constant array of records.
  llvm::Constant *table(llvm::ArrayRef<llvm::Constant *> Records);
  /// The address of one of the Calls.
  llvm::Constant *call(uint64_t Index) const;

  /// The address of a field of the thread's Context.
  llvm::Value *contextField(Builder &B, size_t Offset);
  /// Reads a field of the Context that is fixed while a function runs.
  llvm::Value *readContext(Builder &B, llvm::Type *Type, size_t Offset);
  /// The address of the thread's Lane: one value for all of a function.
  llvm::Value *runningLane(Builder &B);

  /// Declares a function from \p Type to \p Type that has no effects.
  llvm::Function *declarePure(llvm::StringRef Name, llvm::Type *Type) const;

  /// Inserts a call of the runtime's instruction \p Name.
  llvm::CallInst *callRuntime(Builder &B, const llvm::Twine &Name,
                              llvm::ArrayRef<llvm::Value *> Operands = {});

  /// Whether \p At is in ROCm's headers or another library's.
  bool isInLibrary(const llvm::DILocation &At) const;
  /// The line of the user's code into which \p At was inlined, or null.
  const llvm::DILocation *usersLine(const llvm::DILocation *At) const;
  /// `file:line` of the user's code that \p I belongs to.
  std::string locationOf(const llvm::Instruction &I) const;
};

/// The function that \p Call names. HIP's headers and the device libraries
/// disagree on some functions' types, which getCalledFunction would mind.
inline llvm::Function *calleeOf(const llvm::CallBase &Call) {
  return llvm::dyn_cast<llvm::Function>(Call.getCalledOperand());
}

inline bool asksOffset(const llvm::Instruction &I) {
  const auto *Call = llvm::dyn_cast<llvm::CallBase>(&I);
  return Call && Call->getCalledOperand()->getName() == OffsetQuestion;
}

/// Whether \p I calls a function or the runtime, which may ask for the thread.
inline bool callsOut(const llvm::Instruction &I) {
  return llvm::isa<llvm::CallBase>(I) && !llvm::isa<llvm::IntrinsicInst>(I) &&
         !asksOffset(I);
}

/// The address of a load, a store or an atomic, or the target of a copy.
inline llvm::Use &addressOf(llvm::Instruction &I) {
  return I.getOperandUse(llvm::isa<llvm::StoreInst>(I) ? 1 : 0);
}

/// Whether the GPU's pointers of this type have 32 bits: those to shared and to
/// private memory.
bool isShortPointer(const llvm::Type *Type);

/// A function's instructions, so that the caller may change them as it goes.
std::vector<llvm::Instruction *> instructionsOf(llvm::Function &F);

/// Gives the uses of \p I to \p With, if that is not null, and erases \p I.
void replace(llvm::Instruction &I, llvm::Value *With);

/// The functions that a call of \p F may run, itself included. Null stands for
/// those that other sources define.
llvm::SmallPtrSet<llvm::Function *, 8> reachableFrom(llvm::Function &F);

} // namespace hipify::cpu

#endif
