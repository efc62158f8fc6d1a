// Where the two vendors keep a tile's values, and how values get from the one
// layout to the other.
//
// NVIDIA's lane 4 * row + word holds a word of each of two blocks of 8 rows.
// AMD's lane has one of all 16 rows, and so needs only one of those two values,
// but of several of NVIDIA's lanes: of both warps with 64 lanes, and of
// neighbouring words with 32. So each pair of values becomes a few *slots*.
// Elementwise code is the same on slots as on pairs.

#ifndef HIPIFY_GPU_LANES_H
#define HIPIFY_GPU_LANES_H

#include "gpu/Regions.h"

namespace hipify::gpu {

/// A value of the first block of 8 rows or columns, and its like in the second.
using Pair = std::pair<llvm::Value *, llvm::Value *>;
using Slots = llvm::SmallVector<llvm::Value *, 4>;

/// What each lane holds in the slots of a pair.
struct Layout {
  /// Whether the lane holds the second value of the pair.
  llvm::Value *Second = nullptr;
  /// For each slot, the lane that has its value in NVIDIA's layout.
  Slots Sources;
  /// With two slots: the lane that holds the first value of this one's pair,
  /// and the bit in which the holder of the second differs.
  llvm::Value *Holder = nullptr;
  unsigned SecondBit = 0;
};

/// Builds the code that moves values between the lanes of a region.
class Lanes {
public:
  explicit Lanes(const Region &Code);

  /// For A and the sums, and for B. In these, a pair has two slots.
  Layout Rows, Columns;
  /// Only for gfx11, where each lane gives all four words of a row.
  Layout WideRows, WideColumns;
  const bool IsWave64, IsGfx11;

  /// Whether values of this type can cross lanes.
  static bool canMove(llvm::Type *T);

  /// The slots of \p Values, which are in NVIDIA's layout.
  Slots convert(Pair Values, const Layout &To);
  /// The inverse, for two slots.
  Pair convertBack(llvm::IRBuilderBase &B, const Slots &Values,
                   const Layout &From);
  /// From a layout of two slots to the wide one.
  Slots widen(const Slots &Narrow);
  /// What DPP's permutation \p Control of each quad does to slots of Rows.
  Slots permuteQuads(llvm::IRBuilderBase &B, const Slots &Values,
                     unsigned Control);

  /// The value that \p V has in lane \p Source. It is computed as early as it
  /// can be, and without a permutation inside a loop if that can be avoided.
  llvm::Value *inLane(llvm::Value *V, llvm::Value *Source, unsigned Depth = 0);
  /// What to pass to inLane for \p Address, in place of a slot's \p Source. For
  /// a fragment's address, only the lane's own part is then taken from there.
  llvm::Value *sourceFor(llvm::Value *Address, llvm::Value *Source);
  /// The lane that a `ds_bpermute` reads for lane \p Source.
  llvm::Value *sourceOf(llvm::CallInst &Permute, llvm::Value *Source);
  /// \p V with \p Bits cleared, also as early as it can be.
  llvm::Value *withoutBits(llvm::Value *V, const llvm::APInt &Bits);
  /// \p V as a `ds_bpermute` that all lanes run; or null.
  llvm::CallInst *asPermute(llvm::Value *V) const;

private:
  llvm::Value *permute(llvm::IRBuilderBase &B, llvm::Value *V,
                       llvm::Value *Source);
  llvm::Value *fromOtherRow(llvm::IRBuilderBase &B, llvm::Value *V);
  llvm::Value *computeInLane(llvm::Value *V, llvm::Value *Source,
                             unsigned Depth);

  void findFragmentOffsets();

  const Region &Code;
  llvm::Value *Lane = nullptr;
  llvm::DenseMap<Pair, llvm::Value *> Moved, Masked;
  /// What plain arithmetic makes of a FragmentLane.
  llvm::SmallSetVector<llvm::Value *, 16> FragmentOffsets;
  /// For each result of sourceFor, the first lane of its warp.
  llvm::DenseMap<llvm::Value *, llvm::Value *> FirstLanes;
};

/// Builds the addresses from which the slots of two loads can be loaded, before
/// \p B's place. What does not change in a loop is left for LICM to hoist, and
/// constants for the instruction's offset.
Slots slotAddresses(llvm::IRBuilderBase &B, Pair Addresses, const Layout &To,
                    Lanes &Wavefront, const Region &Code);

} // namespace hipify::gpu

#endif
