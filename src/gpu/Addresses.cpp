// The address that another lane would load from. It is taken apart into a sum,
// since most of its terms are the same in all lanes, or in all passes of a
// loop.

#include "gpu/Lanes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/WithCache.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hipify::gpu {

namespace {

/// How a term that is narrower than the address is widened.
enum class Extension : uint8_t { None, Zero, Sign };

using Term = PointerIntPair<Value *, 2, Extension>;

/// An address, modulo the size of its space.
struct Sum {
  MapVector<Term, uint64_t> Factors;
  uint64_t Constant = 0;
};

class SumReader {
public:
  SumReader(Lanes &Wavefront, const Region &Code, const Loop *Around,
            unsigned Bits)
      : Wavefront(Wavefront), Code(Code), Around(Around), Bits(Bits) {}

  /// Adds \p Factor times the value that \p V has in lane \p Source.
  void add(Value *V, uint64_t Factor, Value *Source, Extension Wider) {
    if (const auto *Number = dyn_cast<ConstantInt>(V))
      Result.Constant += Factor * (Wider == Extension::Sign
                                       ? Number->getValue().sextOrTrunc(64)
                                       : Number->getValue().zextOrTrunc(64))
                                      .getZExtValue();
    else if (Steps++ > MostSteps || !addParts(V, Factor, Source, Wider))
      addTerm(Wavefront.inLane(V, Source), Factor, Wider);
  }

  Sum Result;

private:
  unsigned bitsOf(const Value *V) const {
    return Code.Entry->getDataLayout().getTypeSizeInBits(V->getType());
  }

  /// The bits in which neighbouring slots differ go to the constant, so that
  /// the back end sees that it can join their loads.
  void addTerm(Value *V, uint64_t Factor, Extension Wider) {
    if (V->getType()->isIntegerTy() && !Code.isUniform(V) &&
        (!Around || Around->isLoopInvariant(V))) {
      APInt Ones = computeKnownBits(V, Code.Entry->getDataLayout()).One;
      Ones.clearSignBit();
      Result.Constant += Factor * Ones.zextOrTrunc(64).getZExtValue();
      V = Wavefront.withoutBits(V, Ones);
    }
    Result.Factors[{V, Wider}] += Factor;
  }

  bool addElementOffset(GEPOperator &Element, uint64_t Factor, Value *Source) {
    const unsigned Width = bitsOf(&Element);
    SmallMapVector<Value *, APInt, 4> Indices;
    APInt Offset(Width, 0);
    if (Width < Bits || Width > 64 ||
        !Element.collectOffset(Code.Entry->getDataLayout(), Width, Indices,
                               Offset))
      return false;
    add(Element.getPointerOperand(), Factor, Source, Extension::None);
    Result.Constant += Factor * Offset.getZExtValue();
    for (const auto &[Index, Scale] : Indices)
      add(Index, Factor * Scale.getZExtValue(), Source,
          bitsOf(Index) < Bits ? Extension::Sign : Extension::None);
    return true;
  }

  /// The generic address of a shared variable has the shared one in its low
  /// half.
  bool keepsLowBits(Operator &Cast) const {
    return Cast.getOpcode() == Instruction::AddrSpaceCast && Bits == 32 &&
           getUnderlyingObject(&Cast)->getType()->getPointerAddressSpace() ==
               AMDGPUAS::LOCAL_ADDRESS;
  }

  bool addCast(Operator &Cast, uint64_t Factor, Value *Source,
               Extension Wider) {
    Value *Operand = Cast.getOperand(0);
    if (Wider != Extension::None)
      return false;
    if (bitsOf(Operand) < Bits)
      Wider = Cast.getOpcode() == Instruction::SExt ? Extension::Sign
                                                    : Extension::Zero;
    add(Operand, Factor, Source, Wider);
    return true;
  }

  bool addParts(Value *V, uint64_t Factor, Value *Source, Extension Wider) {
    auto *Op = dyn_cast<Operator>(V);
    if (!Op || !V->getType()->isIntOrPtrTy())
      return false;
    if (CallInst *Permute = Wavefront.asPermute(V)) {
      add(Permute->getArgOperand(1), Factor,
          Wavefront.sourceOf(*Permute, Source), Wider);
      return true;
    }
    if (auto *Element = dyn_cast<GEPOperator>(V))
      return Wider == Extension::None &&
             addElementOffset(*Element, Factor, Source);
    if (is_contained({Instruction::ZExt, Instruction::SExt, Instruction::Trunc,
                      Instruction::PtrToInt, Instruction::IntToPtr},
                     Op->getOpcode()) ||
        keepsLowBits(*Op))
      return addCast(*Op, Factor, Source, Wider);
    // Only what does not wrap can be widened term by term.
    if (auto *Wraps = dyn_cast<OverflowingBinaryOperator>(V))
      if ((Wider == Extension::Sign && !Wraps->hasNoSignedWrap()) ||
          (Wider == Extension::Zero && !Wraps->hasNoUnsignedWrap()))
        return false;
    const unsigned Opcode = Op->getOpcode();
    if (Opcode == Instruction::Freeze) {
      // A load from an address that is not set is undefined either way.
      add(Op->getOperand(0), Factor, Source, Wider);
      return true;
    }
    if (!Instruction::isBinaryOp(Opcode))
      return false;
    Value *Left = Op->getOperand(0), *Right = Op->getOperand(1);
    const APInt *Number = nullptr;
    if (Opcode == Instruction::Add || Opcode == Instruction::Sub ||
        match(V, m_DisjointOr(m_Value(), m_Value())) ||
        (Opcode == Instruction::Or &&
         haveNoCommonBitsSet(Left, Right, Code.Entry->getDataLayout()))) {
      add(Left, Factor, Source, Wider);
      add(Right, Opcode == Instruction::Sub ? -Factor : Factor, Source, Wider);
    } else if (Opcode == Instruction::Shl && match(Right, m_APInt(Number)) &&
               Number->ult(64)) {
      add(Left, Factor << Number->getZExtValue(), Source, Wider);
    } else if (Opcode == Instruction::Mul && match(Right, m_APInt(Number)) &&
               Number->isNonNegative() && Number->isIntN(63)) {
      add(Left, Factor * Number->getZExtValue(), Source, Wider);
    } else {
      return false;
    }
    return true;
  }

  static constexpr unsigned MostSteps = 100;
  Lanes &Wavefront;
  const Region &Code;
  const Loop *Around;
  const unsigned Bits;
  unsigned Steps = 0;
};

} // namespace

static Value *valueOf(IRBuilderBase &B, Term Each, uint64_t Factor,
                      IntegerType *Offset) {
  Value *V = Each.getPointer();
  if (V->getType()->isPointerTy())
    V = B.CreatePtrToInt(
        V, B.GetInsertBlock()->getDataLayout().getIntPtrType(V->getType()));
  return B.CreateMul(
      B.CreateIntCast(V, Offset, Each.getInt() == Extension::Sign),
      ConstantInt::get(Offset, Factor & Offset->getBitMask()));
}

/// \p First in the lanes that hold a pair's first value, and else \p Second.
static Value *buildAddress(IRBuilderBase &B, Sum First, Sum Second,
                           Value *Which, PointerType *Pointer,
                           const Region &Code) {
  auto *Offset = cast<IntegerType>(
      B.GetInsertBlock()->getDataLayout().getIntPtrType(Pointer));
  const auto Number = [&](uint64_t Bits) -> Value * {
    return ConstantInt::get(Offset, Bits & Offset->getBitMask());
  };
  const auto IsFixed = [&](Term Each) {
    const Loop *Around = Code.Loops->getLoopFor(B.GetInsertBlock());
    return !Around || Around->isLoopInvariant(Each.getPointer());
  };
  // A pointer that both start from stays one, which keeps what it may alias.
  Value *Base = nullptr;
  for (auto &[Each, Factor] : First.Factors)
    if (!Base && Each.getPointer()->getType() == Pointer && Factor == 1 &&
        Second.Factors.lookup(Each) == 1) {
      Base = Each.getPointer();
      Factor = Second.Factors[Each] = 0;
    }

  Value *Total = Number(0);
  for (const bool Fixed : {true, false}) {
    Value *Common = Number(0), *Uniform = Number(0);
    Pair Own = {Number(0),
                Number(Fixed ? Second.Constant - First.Constant : 0)};
    const auto Add = [&](Value *&To, Term Each, uint64_t Factor) {
      if (Factor != 0 && IsFixed(Each) == Fixed)
        To = B.CreateAdd(valueOf(B, Each, Factor, Offset), To);
    };
    for (const auto &[Each, Factor] : First.Factors)
      Add(Second.Factors.lookup(Each) != Factor ? Own.first
          : Code.isUniform(Each.getPointer())   ? Uniform
                                                : Common,
          Each, Factor);
    for (const auto &[Each, Factor] : Second.Factors)
      if (First.Factors.lookup(Each) != Factor)
        Add(Own.second, Each, Factor);
    Value *Varying =
        B.CreateAdd(Common, B.CreateSelect(Which, Own.second, Own.first));
    Total = B.CreateAdd(B.CreateAdd(Total, Varying), Uniform);
  }
  return B.CreatePtrAdd(Base ? B.CreatePtrAdd(Base, Total)
                             : B.CreateIntToPtr(Total, Pointer),
                        Number(First.Constant));
}

Slots slotAddresses(IRBuilderBase &B, Pair Addresses, const Layout &To,
                    Lanes &Wavefront, const Region &Code) {
  auto *Pointer = cast<PointerType>(Addresses.first->getType());
  Slots Result;
  for (Value *Source : To.Sources) {
    const auto Read = [&](Value *Address) {
      SumReader Reader(Wavefront, Code,
                       Code.Loops->getLoopFor(B.GetInsertBlock()),
                       Code.Entry->getDataLayout().getTypeSizeInBits(Pointer));
      Reader.add(Address, 1, Wavefront.sourceFor(Address, Source),
                 Extension::None);
      return std::move(Reader.Result);
    };
    Sum First = Read(Addresses.first);
    Result.push_back(buildAddress(B, std::move(First), Read(Addresses.second),
                                  To.Second, Pointer, Code));
  }
  return Result;
}

} // namespace hipify::gpu
