// The calls by which the support headers show the passes their products and
// their asynchronous copies. See detail/matrix/marked_product.h and
// detail/threads/copy.h.

#ifndef HIPIFY_GPU_MARKS_H
#define HIPIFY_GPU_MARKS_H

#include "llvm/IR/IRBuilder.h"

namespace hipify::gpu {

/// The header's functions that can compute a product.
enum class ProductCode : uint8_t {
  Anywhere, ///< In NVIDIA's layout.
  Alone,    ///< Likewise, for a warp that is alone in its wavefront.
  Whole,    ///< Two products, in AMD's layout.
};

/// A 16x8 product of one warp. Its value only serves to name it to ProductSum.
struct Product : llvm::CallInst {
  static bool classof(const llvm::Value *V);

  llvm::Function *code(ProductCode Which) const {
    return llvm::cast<llvm::Function>(
        getArgOperand(static_cast<unsigned>(Which)));
  }
  /// How many blocks each factor has along k.
  unsigned depth() const {
    return llvm::cast<llvm::ConstantInt>(getArgOperand(3))->getZExtValue();
  }
  bool sumsFloats() const {
    return llvm::cast<llvm::ConstantInt>(getArgOperand(20))->isOne();
  }
  /// \p Half is 0 for the upper eight rows, and 1 for the lower.
  llvm::Value *a(unsigned Block, unsigned Half) const {
    return getArgOperand(4 + 2 * Block + Half);
  }
  llvm::Value *b(unsigned Block) const { return getArgOperand(12 + Block); }
  /// What sum \p Index starts from: 2 * half + the lane's column.
  llvm::Use &start(unsigned Index) { return getArgOperandUse(16 + Index); }

  /// Whether its layout has been decided.
  bool isSettled() const { return hasFnAttr("settled"); }
  void settle() { addFnAttr(llvm::Attribute::get(getContext(), "settled")); }
};

/// One of a lane's four results of a Product.
struct ProductSum : llvm::CallInst {
  static bool classof(const llvm::Value *V);

  Product *product() const { return llvm::cast<Product>(getArgOperand(0)); }
  unsigned index() const {
    return llvm::cast<llvm::ConstantInt>(getArgOperand(1))->getZExtValue();
  }
};

/// The lane's number, within the address of a fragment's element. All else in
/// that address is the same throughout the warp.
struct FragmentLane : llvm::CallInst {
  static bool classof(const llvm::Value *V);
};

/// The store to shared memory that ends an asynchronous copy.
struct CopyEnd : llvm::CallInst {
  static bool classof(const llvm::Value *V);

  llvm::Value *target() const { return getArgOperand(0); }
  llvm::Value *data() const { return getArgOperand(1); }
};

/// Removes the `freeze` of arguments that may be unset, from a module with
/// products. The optimiser would push each up through the arithmetic of an
/// address, and drop what is known of that. It only guards against `noundef`.
void thawArguments(llvm::Module &M);

bool hasProducts(const llvm::Module &M);
bool hasMarks(const llvm::Function &F);

/// Whether the optimiser has left the marks as the headers wrote them.
bool hasWellFormedProducts(llvm::Function &F);

/// Calls one of a product's functions, and returns the words of its sums.
llvm::SmallVector<llvm::Value *, 8>
callProductCode(llvm::IRBuilderBase &B, llvm::Function &Code,
                llvm::ArrayRef<llvm::Value *> Rows,
                llvm::ArrayRef<llvm::Value *> Columns,
                llvm::ArrayRef<llvm::Value *> Start);

/// Replaces \p Mark and its sums by a call in NVIDIA's layout.
void lowerProduct(Product &Mark, ProductCode Which);

/// The lane's place in a wavefront of \p Size lanes.
llvm::Value *buildLaneId(llvm::IRBuilderBase &B, unsigned Size);

/// Replaces \p Mark by a plain store.
void lowerCopyEnd(CopyEnd &Mark);

/// Whether \p I only orders the lanes of one wavefront, as `__syncwarp` does.
bool isWavefrontSync(const llvm::Instruction &I);

/// The instructions of \p F that are a \p T, so that a loop may change them.
template <class T> llvm::SmallVector<T *> allOf(llvm::Function &F) {
  llvm::SmallVector<T *> Found;
  for (llvm::BasicBlock &Block : F)
    for (llvm::Instruction &I : Block)
      if (auto *Match = llvm::dyn_cast<T>(&I))
        Found.push_back(Match);
  return Found;
}

} // namespace hipify::gpu

#endif
