// AMD's layout spreads a warp's values over all lanes of the wavefront, so it
// can be used only where all of them are present. A region is code in which
// one test at the entry settles that.

#ifndef HIPIFY_GPU_REGIONS_H
#define HIPIFY_GPU_REGIONS_H

#include "gpu/Marks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PassManager.h"

namespace hipify::gpu {

using BlockSet = llvm::SmallSetVector<llvm::BasicBlock *, 16>;

/// The version of some code that only a whole wavefront enters. The function is
/// in LCSSA form, and its control flow must not change while this is in use.
struct Region {
  llvm::BasicBlock *Entry = nullptr;
  /// The blocks that all lanes run together, in reverse post-order. The region
  /// may have others between them.
  BlockSet Full;
  /// The values that are the same in all lanes. It has none that is made later.
  llvm::DenseSet<const llvm::Value *> Uniform;
  const llvm::DominatorTree *Dominators = nullptr;
  const llvm::LoopInfo *Loops = nullptr;

  bool isUniform(const llvm::Value *V) const {
    return llvm::isa<llvm::Constant>(V) || Uniform.contains(V);
  }
  /// Whether \p V is an instruction that all lanes run together.
  bool isFull(llvm::Value *V) const {
    auto *I = llvm::dyn_cast<llvm::Instruction>(V);
    return I && Full.contains(I->getParent());
  }
  /// The first place in the region at which all of \p Values are there. One of
  /// them must be dominated by the others.
  llvm::BasicBlock::iterator after(llvm::ArrayRef<llvm::Value *> Values) const;
};

unsigned wavefrontSize(const llvm::Function &F);
bool isGfx11(const llvm::Function &F);

/// Makes two versions of the outermost code that can be a region and has
/// products which are not settled yet. Lowers those in the version for fewer
/// lanes, and settles the others. Returns nothing if none are left.
std::optional<Region> makeRegion(llvm::Function &F,
                                 llvm::FunctionAnalysisManager &Analyses);

} // namespace hipify::gpu

#endif
