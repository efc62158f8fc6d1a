#include "gpu/Pairs.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hipify::gpu {

std::optional<unsigned> quadControl(Value *V) {
  uint64_t Control = 0;
  if (match(V, m_Intrinsic<Intrinsic::amdgcn_update_dpp>(
                   m_Value(), m_Value(), m_ConstantInt(Control),
                   m_SpecificInt(15), m_SpecificInt(15))) &&
      Control < 256)
    return Control;
  return std::nullopt;
}

bool isFixedOperand(const Instruction &I, unsigned Index) {
  const Value *Operand = I.getOperand(Index);
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return Index >= Call->arg_size() || isa<MetadataAsValue>(Operand) ||
           Call->paramHasAttr(Index, Attribute::ImmArg);
  return (isa<ExtractElementInst>(I) && Index == 1) ||
         (isa<InsertElementInst>(I) && Index == 2);
}

/// Whether \p I gives the same result for the same operands in any lane.
static bool isElementwise(const Instruction &I) {
  if (!Lanes::canMove(I.getType()) || I.getType()->isPointerTy())
    return false;
  for (const Use &Operand : I.operands())
    if (isFixedOperand(I, Operand.getOperandNo())
            ? isa<Instruction, Argument>(Operand)
            : !Lanes::canMove(Operand->getType()))
      return false;
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call)
    return isa<BinaryOperator, UnaryOperator, CastInst, CmpInst, SelectInst,
               FreezeInst, ExtractElementInst, InsertElementInst,
               ShuffleVectorInst>(I);
  if (Call->mayReadFromMemory() || Call->mayHaveSideEffects() ||
      Call->arg_empty())
    return false;
  // The headers hide values from the optimiser with empty statements.
  if (const auto *Assembly = dyn_cast<InlineAsm>(Call->getCalledOperand()))
    return Assembly->getAsmString().empty() &&
           Assembly->getConstraintString() == "=v,0";
  // Clang calls an intrinsic convergent if a header declares it itself.
  const Intrinsic::ID Which = Call->getIntrinsicID();
  return Which != Intrinsic::not_intrinsic &&
         !Intrinsic::getFnAttributes(I.getContext(), Which)
              .hasAttribute(Attribute::Convergent) &&
         !is_contained<Intrinsic::ID>({Intrinsic::amdgcn_mbcnt_lo,
                                       Intrinsic::amdgcn_mbcnt_hi,
                                       Intrinsic::read_register},
                                      Which);
}

/// Whether any lane may do both loads, at the place of the later one.
static bool canLoadTogether(LoadInst *First, LoadInst *Second) {
  if (!First->isSimple() || !Second->isSimple() ||
      First->getPointerOperandType() != Second->getPointerOperandType() ||
      !is_contained({AMDGPUAS::GLOBAL_ADDRESS, AMDGPUAS::LOCAL_ADDRESS,
                     AMDGPUAS::CONSTANT_ADDRESS},
                    First->getPointerAddressSpace()))
    return false;
  if (Second->comesBefore(First))
    std::swap(First, Second);
  return none_of(make_range(First->getIterator(), Second->getIterator()),
                 [](const Instruction &I) {
                   return I.mayWriteToMemory() && !isWavefrontSync(I);
                 });
}

PairAnalysis::PairAnalysis(const Region &Code) : Code(Code) {
  SmallVector<Value *> Pending;
  for (BasicBlock *Block : Code.Full)
    for (Instruction &I : *Block)
      if (isa<ProductSum>(I))
        Pending.push_back(&I);
  while (!Pending.empty()) {
    Value *V = Pending.pop_back_val();
    if (!FromSums.insert(V).second)
      continue;
    for (User *Reader : V->users())
      if (Code.isFull(Reader) && (isa<PHINode>(Reader) || quadControl(Reader) ||
                                  isElementwise(*cast<Instruction>(Reader))))
        Pending.push_back(Reader);
  }
  for (BasicBlock *Block : Code.Full)
    for (Instruction &I : *Block)
      if (followsSums(&I))
        findShape(I);
}

void PairAnalysis::findShape(Instruction &I) {
  Shape Found;
  if (auto *Sum = dyn_cast<ProductSum>(&I)) {
    Found = {hash_combine(Sum->product(), Sum->index() % 2),
             1U << Sum->index() / 2};
  } else if (isa<PHINode>(I)) {
    Found.Hash = hash_value(I.getParent());
  } else {
    SmallVector<size_t, 4> Parts;
    for (const Use &Operand : I.operands()) {
      const Shape Part = Shapes.lookup(Operand);
      Parts.push_back(isFixedOperand(I, Operand.getOperandNo()) ||
                              (quadControl(&I) && isa<Constant>(Operand))
                          ? size_t{hash_value(Operand.get())}
                          : Part.Hash);
      Found.Halves |= Part.Halves;
    }
    if (I.isCommutative() && Parts[1] < Parts[0])
      std::swap(Parts[0], Parts[1]);
    Found.Hash = hash_combine(I.getOpcode(), hash_combine_range(Parts));
  }
  Shapes[&I] = Found;
}

SmallVector<Pair, 4> PairAnalysis::operandsOf(Pair Values) const {
  auto *First = cast<Instruction>(Values.first);
  auto *Second = cast<Instruction>(Values.second);
  SmallVector<Pair, 4> Operands;
  if (auto *Phi = dyn_cast<PHINode>(First)) {
    for (const auto &[Incoming, From] :
         zip(Phi->incoming_values(), Phi->blocks()))
      Operands.emplace_back(
          Incoming, cast<PHINode>(Second)->getIncomingValueForBlock(From));
    return Operands;
  }
  for (const auto &[Left, Right] : zip(First->operands(), Second->operands()))
    Operands.emplace_back(Left, Right);
  const auto Likeness = [&](Value *Left, Value *Right) {
    return (Left == Right) + (Left->getValueID() == Right->getValueID()) +
           2 * (Shapes.lookup(Left).Hash == Shapes.lookup(Right).Hash);
  };
  if (First->isCommutative()) {
    auto &[A, B] = Operands[0];
    auto &[C, D] = Operands[1];
    if (Likeness(A, D) + Likeness(C, B) > Likeness(A, B) + Likeness(C, D))
      std::swap(B, D);
  }
  return Operands;
}

/// How the pair can be computed on slots; or Converted.
PairKind PairAnalysis::operationOf(Pair Values) const {
  if (!Code.isFull(Values.first) || !Code.isFull(Values.second))
    return PairKind::Converted;
  auto *First = cast<Instruction>(Values.first);
  auto *Second = cast<Instruction>(Values.second);
  if (First->getParent() != Second->getParent() ||
      First->getOpcode() != Second->getOpcode() ||
      !Lanes::canMove(First->getType()))
    return PairKind::Converted;
  if (auto *Phi = dyn_cast<PHINode>(First))
    return all_of(Phi->blocks(),
                  [&](BasicBlock *From) { return Code.Full.contains(From); })
               ? PairKind::Phis
               : PairKind::Converted;
  if (auto *Load = dyn_cast<LoadInst>(First))
    return canLoadTogether(Load, cast<LoadInst>(Second)) ? PairKind::Loads
                                                         : PairKind::Converted;
  if (!First->isSameOperationAs(Second,
                                Instruction::CompareUsingIntersectedAttrs))
    return PairKind::Converted;
  if (auto *Sum = dyn_cast<ProductSum>(First)) {
    auto *Other = dyn_cast<ProductSum>(Second);
    return Other && Other->product() == Sum->product() &&
                   Other->index() == Sum->index() + 2
               ? PairKind::Sums
               : PairKind::Converted;
  }
  if (quadControl(First) && quadControl(First) == quadControl(Second))
    return PairKind::QuadShuffles;
  if (!isElementwise(*First))
    return PairKind::Converted;
  for (const Use &Operand : First->operands())
    if (const unsigned Index = Operand.getOperandNo();
        isFixedOperand(*First, Index) && Operand != Second->getOperand(Index))
      return PairKind::Converted;
  return PairKind::Elementwise;
}

bool PairAnalysis::needsNoConversion(Pair Values, const Loop *Around,
                                     unsigned Depth) {
  if ((Code.isUniform(Values.first) && Code.isUniform(Values.second)) ||
      (Around && Around->isLoopInvariant(Values.first) &&
       Around->isLoopInvariant(Values.second)))
    return true;
  const PairKind Kind = operationOf(Values);
  if (Kind == PairKind::Loads)
    return true;
  constexpr unsigned MostDepth = 24;
  if ((Kind != PairKind::Phis && Kind != PairKind::Elementwise) ||
      Depth > MostDepth)
    return false;
  // A cycle needs none if nothing that enters it does.
  if (const auto [Known, IsNew] = Free.try_emplace(Values, true); !IsNew)
    return Known->second;
  const bool IsFree = all_of(enumerate(operandsOf(Values)), [&](auto Operand) {
    return isFixedOperand(*cast<Instruction>(Values.first), Operand.index()) ||
           needsNoConversion(Operand.value(), Around, Depth + 1);
  });
  return Free[Values] = IsFree;
}

PairKind PairAnalysis::kindOf(Pair Values, bool AsRows) {
  if (Code.isUniform(Values.first) && Code.isUniform(Values.second))
    return PairKind::Converted;
  const PairKind Kind = operationOf(Values);
  if (Kind == PairKind::Converted || Kind == PairKind::Loads)
    return Kind;
  const bool IsWorthIt =
      followsSums(Values.first) || followsSums(Values.second)
          ? AsRows && Values.first != Values.second &&
                Shapes.lookup(Values.first).Hash ==
                    Shapes.lookup(Values.second).Hash
          : needsNoConversion(Values,
                              Code.Loops->getLoopFor(
                                  cast<Instruction>(Values.first)->getParent()),
                              0);
  return IsWorthIt ? Kind : PairKind::Converted;
}

bool PairAnalysis::isLoaded(Pair Values, unsigned Depth) {
  if (isa<Constant>(Values.first) && isa<Constant>(Values.second))
    return Depth > 0;
  const PairKind Kind = kindOf(Values, /*AsRows=*/false);
  constexpr unsigned MostDepth = 8;
  if (Kind != PairKind::Elementwise || Depth > MostDepth ||
      isa<FPMathOperator>(Values.first))
    return Kind == PairKind::Loads;
  return all_of(operandsOf(Values),
                [&](Pair Operand) { return isLoaded(Operand, Depth + 1); });
}

SmallVector<Pair> PairAnalysis::rowPairs() const {
  SmallVector<Pair> Found;
  for (BasicBlock *Block : Code.Full) {
    if (!Code.Loops->getLoopFor(Block))
      continue;
    MapVector<size_t, std::array<SmallVector<Value *, 1>, 2>> Alike;
    for (Instruction &I : *Block)
      if (const Shape Each = Shapes.lookup(&I);
          Each.Halves == 1 || Each.Halves == 2)
        // The top bit would make two hashes the map's reserved keys.
        Alike[Each.Hash >> 1][Each.Halves - 1].push_back(&I);
    for (const auto &[Upper, Lower] : make_second_range(Alike))
      if (Upper.size() == Lower.size())
        for (const auto &[First, Second] : zip(Upper, Lower))
          Found.emplace_back(First, Second);
  }
  return Found;
}

} // namespace hipify::gpu
