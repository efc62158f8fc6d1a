// Removes what would keep work-item loops from being vectorised.

#include "cpu/retarget/Passes.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/VFABIDemangler.h"
#include "llvm/Transforms/Scalar/Scalarizer.h"

using namespace llvm;

namespace hipify::cpu {

/// Whether \p V is computed from the size of the grid.
static bool dependsOnGridSize(const Value *V, unsigned Depth = 0) {
  constexpr unsigned MostDepth = 6;
  if (const auto *Load = dyn_cast<LoadInst>(V)) {
    const DataLayout &Layout = Load->getDataLayout();
    APInt Offset(Layout.getIndexTypeSizeInBits(Load->getPointerOperandType()),
                 0);
    const auto *Base = dyn_cast<IntrinsicInst>(
        Load->getPointerOperand()->stripAndAccumulateConstantOffsets(
            Layout, Offset, true));
    return Base &&
           Base->getIntrinsicID() == Intrinsic::amdgcn_implicitarg_ptr &&
           Offset.ult(sizeof HiddenArguments::Blocks);
  }
  return Depth < MostDepth && isa<BinaryOperator, CastInst, SelectInst>(V) &&
         any_of(
             cast<User>(V)->operand_values(),
             [&](const Value *Operand) {
               return dependsOnGridSize(Operand, Depth + 1);
             });
}

void interchangeGridLoops(DeviceCode &Code, Function &F) {
  if (F.getCallingConv() != CallingConv::AMDGPU_KERNEL)
    return;
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  for (const auto [Latch, Header] : BackEdges) {
    const auto Strides = [&](const PHINode &Counter) {
      const auto *Next =
          dyn_cast<Instruction>(Counter.getIncomingValueForBlock(Latch));
      return Next && Next->getOpcode() == Instruction::Add &&
             is_contained(Next->operand_values(), &Counter) &&
             dependsOnGridSize(Next) && !Counter.getMetadata(UniformMark);
    };
    if (none_of(Header->phis(), Strides))
      continue;
    Builder B(&*const_cast<BasicBlock *>(Header)->getFirstInsertionPt());
    Code.callRuntime(B, "reconverge")->getCalledFunction()->setConvergent();
  }
}

/// The elements of \p Type, a vector, from the integer \p Bits.
static Value *unpack(Builder &B, Value *Bits, Type *Type) {
  const unsigned Width = Type->getScalarSizeInBits();
  Value *Result = PoisonValue::get(Type);
  for (uint64_t Index = 0;
       Index < cast<FixedVectorType>(Type)->getNumElements(); ++Index) {
    Value *Part =
        B.CreateTrunc(B.CreateLShr(Bits, Index * Width), B.getIntNTy(Width));
    Result = B.CreateInsertElement(
        Result, B.CreateBitCast(Part, Type->getScalarType()), Index);
  }
  return Result;
}

static Value *pack(Builder &B, Value *Vector, Type *Bits) {
  const unsigned Width = Vector->getType()->getScalarSizeInBits();
  Value *Result = Constant::getNullValue(Bits);
  for (uint64_t Index = 0; Index * Width < Bits->getIntegerBitWidth();
       ++Index) {
    Value *Part = B.CreateBitCast(B.CreateExtractElement(Vector, Index),
                                  B.getIntNTy(Width));
    Result = B.CreateOr(B.CreateShl(B.CreateZExt(Part, Bits), Index * Width),
                        Result);
  }
  return Result;
}

/// The integer that holds a vector of at most 64 bits, or else null.
static Type *packedType(const Type *Vector) {
  const uint64_t Bits = Vector->isVectorTy()
                            ? Vector->getPrimitiveSizeInBits().getFixedValue()
                            : 0;
  return is_contained({16U, 32U, 64U}, Bits)
             ? Type::getIntNTy(Vector->getContext(), Bits)
             : nullptr;
}

static void moveAsInteger(Instruction &I) {
  Builder B(&I);
  Value *Operand = I.getNumOperands() != 0 ? I.getOperand(0) : &I;
  Type *Result = packedType(I.getType()),
       *Source = packedType(Operand->getType());
  if (auto *Load = dyn_cast<LoadInst>(&I); Load && Result) {
    LoadInst *Whole = B.CreateAlignedLoad(Result, Operand, Load->getAlign(),
                                          Load->isVolatile());
    Whole->copyMetadata(I,
                        {LLVMContext::MD_access_group, LLVMContext::MD_tbaa});
    replace(I, unpack(B, Whole, I.getType()));
  } else if (isa<StoreInst>(I) && Source) {
    I.setOperand(0, pack(B, Operand, Source));
  } else if (isa<BitCastInst>(I) && Result && !Source) {
    replace(I, unpack(B, B.CreateBitCast(Operand, Result), I.getType()));
  } else if (isa<BitCastInst>(I) && Source && !Result) {
    replace(I, B.CreateBitCast(pack(B, Operand, Source), I.getType()));
  }
}

void splitPairs(DeviceCode &Code, FunctionAnalysisManager &Analyses) {
  constexpr unsigned MostInstructions = 800;
  for (auto &[F, Info] : Code.Kernels) {
    const auto MovesWideVector = [](const Instruction &I) {
      const Type *Moved = I.getAccessType();
      return Moved && Moved->isVectorTy() &&
             (I.isAtomic() || !packedType(Moved));
    };
    if (!Info.IsOneParallelLoop ||
        F->getInstructionCount() > MostInstructions ||
        any_of(instructions(*F), MovesWideVector))
      continue;
    for (Instruction *I : instructionsOf(*F))
      moveAsInteger(*I);
    ScalarizerPass().run(*F, Analyses);
  }
}

static StringRef runtimeFunctionFor(Intrinsic::ID Function) {
  switch (Function) {
  case Intrinsic::exp2:
    return "hipifyCpuExp2";
  case Intrinsic::exp:
    return "hipifyCpuExp";
  case Intrinsic::log2:
    return "hipifyCpuLog2";
  case Intrinsic::log:
    return "hipifyCpuLog";
  default:
    return "";
  }
}

bool hasVectorForm(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && !runtimeFunctionFor(Call->getIntrinsicID()).empty() &&
         I.getType()->getScalarSizeInBits() <= 32;
}

/// Calls \p Name, which has forms for vectors that the vectoriser may take.
static Value *callMath(DeviceCode &Code, Builder &B, StringRef Name, Value *X) {
  SmallVector<std::string> Forms;
  for (const unsigned Width : {4, 8}) {
    Type *Vector = FixedVectorType::get(X->getType(), Width);
    const std::string Form = (Name + "x" + Twine(Width)).str();
    Code.declarePure(Form, Vector);
    Forms.push_back(
        ("_ZGV_LLVM_N" + Twine(Width) + "v_" + Name + "(" + Form + ")").str());
  }
  CallInst *Call = B.CreateCall(Code.declarePure(Name, X->getType()), X);
  VFABI::setVectorVariantNames(Call, Forms);
  return Call;
}

void lowerMath(DeviceCode &Code, Function &F) {
  for (Instruction *I : instructionsOf(F)) {
    if (!hasVectorForm(*I))
      continue;
    const StringRef Name =
        runtimeFunctionFor(cast<IntrinsicInst>(I)->getIntrinsicID());
    Builder B(I);
    const auto Compute = [&](Value *X) {
      return B.CreateFPTrunc(
          callMath(Code, B, Name, B.CreateFPExt(X, B.getFloatTy())),
          X->getType());
    };
    Value *Result = I->getOperand(0);
    if (const auto *Vector = dyn_cast<FixedVectorType>(I->getType()))
      for (uint64_t Index = 0; Index < Vector->getNumElements(); ++Index)
        Result = B.CreateInsertElement(
            Result, Compute(B.CreateExtractElement(I->getOperand(0), Index)),
            Index);
    else
      Result = Compute(Result);
    replace(*I, Result);
  }
}

} // namespace hipify::cpu
