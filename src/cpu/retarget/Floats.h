// What the passes over floating-point arithmetic share.

#ifndef HIPIFY_CPU_RETARGET_FLOATS_H
#define HIPIFY_CPU_RETARGET_FLOATS_H

#include "cpu/retarget/Passes.h"

namespace hipify::cpu {

/// \p Element, or a vector of it if \p Shape is a vector.
inline llvm::Type *like(const llvm::Value *Shape, llvm::Type *Element) {
  return Shape->getType()->getWithNewType(Element);
}

inline llvm::Type *elementOf(const llvm::Value *V) {
  return V->getType()->getScalarType();
}

inline llvm::Value *fma(Builder &B, llvm::Value *X, llvm::Value *Y,
                        llvm::Value *Z) {
  return B.CreateIntrinsic(X->getType(), llvm::Intrinsic::fma, {X, Y, Z});
}

/// Turns atomic arithmetic on bf16 into loops.
void expandBf16Atomics(llvm::Function &F);

/// Computes bf16 in float and rounds again, as the GPU does.
void widenBf16(llvm::Function &F);

/// Writes out the roundings to 16 bits, and the widening of bf16.
void expandConversions(llvm::Function &F);

} // namespace hipify::cpu

#endif
