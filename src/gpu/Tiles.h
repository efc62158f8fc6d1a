// Two products of 16x8 with the same A are one of 16x16, which is what AMD's
// instructions compute.

#ifndef HIPIFY_GPU_TILES_H
#define HIPIFY_GPU_TILES_H

#include "gpu/Marks.h"

namespace hipify::gpu {

/// A product that has no neighbour is both.
struct Tile {
  Product *Left, *Right;
};

/// Pairs the products of \p Block, and moves the two of each tile next to each
/// other. No tile depends on itself, or on one that follows it in the result.
llvm::SmallVector<Tile> formTiles(llvm::BasicBlock &Block);

} // namespace hipify::gpu

#endif
