// Where `ldmatrix` stays in NVIDIA's layout, each lane fetches the address of a
// row from another. A tile's addresses differ by constants, which need neither
// a permutation nor a register of their own.

#include "gpu/Marks.h"
#include "gpu/Passes.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hipify::gpu {

/// Returns \p V less its constant terms, and adds those to \p Offset.
static Value *withoutConstants(IRBuilderBase &B, Value *V, APInt &Offset,
                               unsigned Depth = 0) {
  Value *Left = nullptr, *Right = nullptr;
  constexpr unsigned MostDepth = 4;
  if (Depth == MostDepth || !match(V, m_AddLike(m_Value(Left), m_Value(Right))))
    return V;
  Value *NewLeft = withoutConstants(B, Left, Offset, Depth + 1);
  if (const auto *Number = dyn_cast<ConstantInt>(Right)) {
    Offset += Number->getValue();
    return NewLeft;
  }
  Value *NewRight = withoutConstants(B, Right, Offset, Depth + 1);
  return NewLeft == Left && NewRight == Right ? V
                                              : B.CreateAdd(NewLeft, NewRight);
}

void shareRowAddresses(Function &F, FunctionAnalysisManager &) {
  for (IntToPtrInst *Pointer : allOf<IntToPtrInst>(F)) {
    Value *Source = nullptr, *Row = nullptr, *Within = nullptr;
    Instruction *Fetch = nullptr;
    if (!match(Pointer->getOperand(0),
               m_c_Add(m_CombineAnd(m_Intrinsic<Intrinsic::amdgcn_ds_bpermute>(
                                        m_Value(Source), m_Value(Row)),
                                    m_Instruction(Fetch)),
                       m_Value(Within))))
      continue;
    IRBuilder<> B(Fetch);
    APInt Offset(32, 0);
    Value *Base = withoutConstants(B, Row, Offset);
    if (Base == Row)
      continue;
    Value *Shared =
        B.CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute, {Source, Base});
    B.SetInsertPoint(Pointer);
    Pointer->replaceAllUsesWith(B.CreatePtrAdd(
        B.CreateIntToPtr(B.CreateAdd(Shared, Within), Pointer->getType()),
        B.getInt(Offset)));
  }
}

} // namespace hipify::gpu
