// A parallel region is the code that a lane runs from one reconvergence point
// to its next. A work-item loop runs a region for each of the active lanes.

#ifndef HIPIFY_CPU_RETARGET_WORKITEMLOOPS_H
#define HIPIFY_CPU_RETARGET_WORKITEMLOOPS_H

#include "cpu/retarget/DeviceCode.h"

namespace hipify::cpu {

/// The thread's index along x, y and z, and then its lane.
using Position = std::array<llvm::Value *, 4>;

/// Whether \p Call asks for the thread's index or its lane.
bool asksAboutThread(const llvm::CallBase &Call);
void answerQuestions(llvm::Function &F, const Position &Thread);

/// Reads the position from \p Self, a Lane.
Position readPosition(Builder &B, llvm::Value *Self);

/// Whether the variables and values of \p F take at most MostFrameBytes.
bool fitsInFrame(const llvm::Function &F);

/// Gives KernelForm::Step to \p F, which runs one thread so far.
void loopOverLanes(DeviceCode &Code, llvm::Function &F,
                   llvm::ArrayRef<Wait> Waits);

/// The work-item loop that all regions of a kernel share at first.
struct WorkItemLoop {
  /// Computes what is the same for all lanes.
  llvm::BasicBlock *Setup;
  /// Finds the next run of active lanes that stand side by side.
  llvm::BasicBlock *Run;
  /// Starts a lane, and switches to its region.
  llvm::BasicBlock *Top;
  llvm::BasicBlock *NextLane, *NextRun;
  /// The number of the lane, and that of the first lane of its run.
  llvm::Value *Number, *First;
  /// Notes where the lane has stopped, in NextLane.
  llvm::StoreInst *NotePlace;
  /// The address of WaveStep::CommonPlace.
  llvm::Value *CommonPlace;
  /// The rows and the frames, where no two lanes share a byte.
  std::array<const llvm::Value *, 2> OwnMemory;
};

/// Gives regions copies of \p Loop to themselves, unless that would copy much
/// code. Such a loop can be optimised for its region, and may work on vectors.
void separateRegions(const WorkItemLoop &Loop);

/// Tells the vectoriser that the rounds of the loop that ends in \p Latch do
/// not depend on each other, as threads do not. \p Body must use no variable
/// that the rounds share. A \p Width of 0 leaves the choice to it.
void markParallel(llvm::ArrayRef<llvm::BasicBlock *> Body,
                  llvm::Instruction &Latch, unsigned Width);

} // namespace hipify::cpu

#endif
