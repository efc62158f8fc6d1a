#include "gpu/Marks.h"
#include "gpu/Passes.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hipify::gpu {

static StringRef calleeName(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee ? Callee->getName() : "";
}

bool Product::classof(const Value *V) {
  return calleeName(V) == "hipify_half.product";
}

bool ProductSum::classof(const Value *V) {
  return calleeName(V) == "hipify_half.sum";
}

bool FragmentLane::classof(const Value *V) {
  return calleeName(V) == "hipify_half.fragment_lane";
}

bool CopyEnd::classof(const Value *V) {
  return calleeName(V).starts_with("hipify_half.end_copy.");
}

void thawArguments(llvm::Module &M) {
  Function *Sum = M.getFunction("hipify_half.sum");
  if (!Sum)
    return;
  Sum->addRetAttr(Attribute::NoUndef);
  const auto TakesUnset = [](const Use &Reading) {
    const auto *Call = dyn_cast<CallInst>(Reading.getUser());
    return Call && Call->isArgOperand(&Reading) &&
           !Call->isPassingUndefUB(Call->getArgOperandNo(&Reading));
  };
  for (Function &F : M)
    for (FreezeInst *Frozen : allOf<FreezeInst>(F))
      if (all_of(Frozen->uses(), TakesUnset)) {
        Frozen->replaceAllUsesWith(Frozen->getOperand(0));
        Frozen->eraseFromParent();
      }
}

bool hasProducts(const llvm::Module &M) {
  return M.getFunction("hipify_half.product") != nullptr;
}

bool hasMarks(const Function &F) {
  return any_of(instructions(F), IsaPred<Product, FragmentLane, CopyEnd>);
}

bool hasWellFormedProducts(Function &F) {
  return all_of(allOf<Product>(F),
                [](const Product *Mark) {
                  return all_of(
                             make_range(Mark->op_begin(), Mark->op_begin() + 3),
                             IsaPred<Function>) &&
                         isa<ConstantInt>(Mark->getArgOperand(3)) &&
                         isa<ConstantInt>(Mark->getArgOperand(20)) &&
                         all_of(Mark->users(), IsaPred<ProductSum>);
                }) &&
         all_of(allOf<ProductSum>(F), [](const ProductSum *Sum) {
           return isa<Product>(Sum->getArgOperand(0)) &&
                  isa<ConstantInt>(Sum->getArgOperand(1));
         });
}

SmallVector<Value *, 8> callProductCode(IRBuilderBase &B, Function &Code,
                                        ArrayRef<Value *> Rows,
                                        ArrayRef<Value *> Columns,
                                        ArrayRef<Value *> Start) {
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  Type *Word = B.getInt32Ty();
  SmallVector<Value *, 3> Arguments;
  AllocaInst *Array = nullptr;
  for (const ArrayRef<Value *> Words : {Rows, Columns, Start}) {
    Array = IRBuilder<>(&Entry, Entry.begin())
                .CreateAlloca(ArrayType::get(Word, Words.size()));
    for (const auto &[Index, Each] : enumerate(Words))
      B.CreateStore(Each, B.CreateConstGEP1_32(Word, Array, Index));
    Arguments.push_back(B.CreateAddrSpaceCast(Array, B.getPtrTy()));
  }
  CallInst *Call = B.CreateCall(&Code, Arguments);
  Call->setCallingConv(Code.getCallingConv());
  Call->addFnAttr(Attribute::AlwaysInline);
  SmallVector<Value *, 8> Sums;
  for (unsigned Index = 0; Index < Start.size(); ++Index)
    Sums.push_back(
        B.CreateLoad(Word, B.CreateConstGEP1_32(Word, Array, Index)));
  return Sums;
}

void lowerProduct(Product &Mark, ProductCode Which) {
  SmallVector<Value *> Rows, Columns, Start;
  for (unsigned Block = 0; Block < Mark.depth(); ++Block) {
    Rows.append({Mark.a(Block, 0), Mark.a(Block, 1)});
    Columns.push_back(Mark.b(Block));
  }
  for (unsigned Index = 0; Index < 4; ++Index)
    Start.push_back(Mark.start(Index));
  IRBuilder<> B(&Mark);
  const auto Sums = callProductCode(B, *Mark.code(Which), Rows, Columns, Start);
  for (User *Reader : make_early_inc_range(Mark.users())) {
    auto *Sum = cast<ProductSum>(Reader);
    Sum->replaceAllUsesWith(Sums[Sum->index()]);
    Sum->eraseFromParent();
  }
  Mark.eraseFromParent();
}

void inlineProductCode(Function &F, FunctionAnalysisManager &) {
  SmallVector<CallBase *> Rare;
  for (CallInst *Call : allOf<CallInst>(F))
    if (InlineFunctionInfo Info;
        Call->getAttributes().hasFnAttr(Attribute::AlwaysInline) &&
        InlineFunction(*Call, Info).isSuccess())
      copy_if(
          Info.InlinedCallSites, std::back_inserter(Rare),
          [](CallBase *Inner) { return Inner->hasFnAttr(Attribute::Cold); });
  // The calls of a lone warp take registers from the whole kernel. Without
  // them, a kernel of very many products takes minutes to compile.
  constexpr size_t MostInlined = 256;
  if (Rare.size() <= MostInlined)
    for (CallBase *Call : Rare) {
      InlineFunctionInfo Info;
      InlineFunction(*Call, Info);
    }
}

Value *buildLaneId(IRBuilderBase &B, unsigned Size) {
  Value *Lane = B.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_lo,
                                  {B.getInt32(-1), B.getInt32(0)});
  if (Size == 64)
    Lane =
        B.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_hi, {B.getInt32(-1), Lane});
  return B.CreateAnd(Lane, Size - 1);
}

void lowerCopyEnd(CopyEnd &Mark) {
  IRBuilder<>(&Mark).CreateStore(Mark.data(), Mark.target());
  Mark.eraseFromParent();
}

bool isWavefrontSync(const Instruction &I) {
  if (const auto *Fence = dyn_cast<FenceInst>(&I))
    return Fence->getSyncScopeID() ==
           I.getContext().getOrInsertSyncScopeID("wavefront");
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getIntrinsicID() == Intrinsic::amdgcn_wave_barrier;
}

} // namespace hipify::gpu
