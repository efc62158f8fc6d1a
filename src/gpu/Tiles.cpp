#include "gpu/Tiles.h"
#include "gpu/Passes.h"
#include "llvm/ADT/MapVector.h"
#include <map>

using namespace llvm;

namespace hipify::gpu {

/// Moves \p Early, and what depends on it, down to \p Late. Fails if some of
/// that touches memory.
static bool bringTogether(Product *Early, Product *Late) {
  SmallPtrSet<Value *, 16> Depends = {Early};
  SmallVector<Instruction *> Following;
  for (Instruction *I = Early->getNextNode(); I != Late; I = I->getNextNode()) {
    if (none_of(I->operands(),
                [&](Value *Operand) { return Depends.contains(Operand); }))
      continue;
    if (I->mayReadFromMemory() || I->mayHaveSideEffects())
      return false;
    Depends.insert(I);
    Following.push_back(I);
  }
  Early->moveBefore(Late->getIterator());
  for (Instruction *I : reverse(Following))
    I->moveAfter(Late);
  return true;
}

SmallVector<Tile> formTiles(BasicBlock &Block) {
  // Products that have equally many others before them on their longest chain
  // cannot depend on each other.
  DenseMap<Value *, unsigned> Levels;
  DenseMap<Value *, unsigned> Columns;
  using Rows = SmallVector<Value *, 9>;
  std::map<unsigned,
           MapVector<Rows, SmallVector<Product *>, std::map<Rows, unsigned>>>
      Groups;
  for (Instruction &I : make_range(Block.getFirstNonPHIIt(), Block.end())) {
    unsigned Level = 0;
    for (Value *Operand : I.operands())
      Level = std::max(Level, Levels.lookup(Operand));
    if (auto *Mark = dyn_cast<Product>(&I)) {
      Rows Key = {Mark->code(ProductCode::Whole)};
      for (unsigned Index = 0; Index < 2 * Mark->depth(); ++Index)
        Key.push_back(Mark->a(Index / 2, Index % 2));
      Groups[++Level][Key].push_back(Mark);
      Columns.try_emplace(Mark->b(0), Columns.size());
    }
    Levels[&I] = Level;
  }

  SmallVector<Tile> Tiles;
  for (auto &Level : make_second_range(Groups))
    for (auto &Group : make_second_range(Level)) {
      // Each row then pairs the same columns, in whatever order it takes them.
      stable_sort(Group, [&](const Product *Left, const Product *Right) {
        return Columns[Left->b(0)] < Columns[Right->b(0)];
      });
      for (ArrayRef<Product *> Rest = Group; !Rest.empty();) {
        Product *Left = Rest.consume_front(), *Right = Left;
        if (!Rest.empty() && (Left->comesBefore(Rest.front())
                                  ? bringTogether(Left, Rest.front())
                                  : bringTogether(Rest.front(), Left)))
          Right = Rest.consume_front();
        else
          explain(*Left, "this product fills half a matrix instruction: no "
                         "other with the same A can run beside it");
        Tiles.push_back({Left, Right});
      }
    }
  return Tiles;
}

} // namespace hipify::gpu
