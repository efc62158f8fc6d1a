// Which pairs of values can be computed on slots, and which should be. Any two
// values are a pair that can be converted, so a poor choice only costs time.

#ifndef HIPIFY_GPU_PAIRS_H
#define HIPIFY_GPU_PAIRS_H

#include "gpu/Lanes.h"

namespace hipify::gpu {

/// Where the slots of a pair come from.
enum class PairKind : uint8_t {
  Converted, ///< From its values in NVIDIA's layout.
  Sums,      ///< From a matrix instruction.
  Loads,     ///< From memory.
  Phis,      ///< These three, from the slots of their operands.
  Elementwise,
  QuadShuffles,
};

/// What is known of a region's values before any is moved.
class PairAnalysis {
public:
  explicit PairAnalysis(const Region &Code);

  /// \p AsRows tells whether the slots are to have the layout of sums.
  PairKind kindOf(Pair Values, bool AsRows);

  /// The pairs that an operation on \p Values reads, in the order of the first
  /// value's operands.
  llvm::SmallVector<Pair, 4> operandsOf(Pair Values) const;

  /// Whether \p V is computed from sums.
  bool followsSums(llvm::Value *V) const { return FromSums.contains(V); }

  /// Whether \p Values are loaded, and at most packed.
  bool isLoaded(Pair Values, unsigned Depth = 0);

  /// The pairs in loops that do the same to the upper and to the lower rows of
  /// some sums, such as their running totals.
  llvm::SmallVector<Pair> rowPairs() const;

private:
  /// Equal for values that are computed alike from the two halves of sums.
  struct Shape {
    size_t Hash = 0;
    /// A bit for each half that the value depends on.
    unsigned Halves = 0;
  };

  void findShape(llvm::Instruction &I);
  PairKind operationOf(Pair Values) const;
  bool needsNoConversion(Pair Values, const llvm::Loop *Around, unsigned Depth);

  const Region &Code;
  llvm::DenseSet<llvm::Value *> FromSums;
  llvm::DenseMap<llvm::Value *, Shape> Shapes;
  llvm::DenseMap<Pair, bool> Free;
};

/// Whether a pair's slots take operand \p Index of \p I as it is.
bool isFixedOperand(const llvm::Instruction &I, unsigned Index);

/// The control of \p V if it is a DPP move within quads, as shuffles become.
std::optional<unsigned> quadControl(llvm::Value *V);

} // namespace hipify::gpu

#endif
