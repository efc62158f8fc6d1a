#include "gpu/Lanes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hipify::gpu {

/// \p Count bits of \p V, moved from bit \p From to bit \p To.
static Value *field(IRBuilderBase &B, Value *V, unsigned From, unsigned Count,
                    unsigned To = 0) {
  return B.CreateShl(B.CreateAnd(B.CreateLShr(V, From), (1U << Count) - 1), To);
}

static Value *hasBit(IRBuilderBase &B, Value *V, unsigned Bit) {
  return B.CreateIsNotNull(B.CreateAnd(V, 1U << Bit));
}

Lanes::Lanes(const Region &Code)
    : IsWave64(wavefrontSize(*Code.Entry->getParent()) == 64),
      IsGfx11(isGfx11(*Code.Entry->getParent())), Code(Code) {
  // All this stands before the region's test, and so before all that uses it.
  IRBuilder<> B(Code.Entry->getSinglePredecessor()->getTerminator());
  Lane = buildLaneId(B, IsWave64 ? 64 : 32);

  findFragmentOffsets();

  Value *Word = IsWave64 ? field(B, Lane, 4, 2) : field(B, Lane, 4, 1, 1);
  // RowBits are the bits of AMD's lane that say which of 8 rows it holds.
  const auto Fill = [&](Layout &Narrow, Layout &Wide, unsigned SecondBit,
                        std::array<unsigned, 3> RowBits) {
    Value *Quad = B.getInt32(0);
    Narrow.Holder =
        IsWave64 ? field(B, Lane, 0, 2, 4) : field(B, Lane, 1, 1, 4);
    for (const auto &[Index, Bit] : enumerate(RowBits)) {
      Quad = B.CreateOr(field(B, Lane, Bit, 1, 2 + Index), Quad);
      Narrow.Holder =
          B.CreateOr(Narrow.Holder, field(B, Lane, 2 + Index, 1, Bit));
    }
    Narrow.SecondBit = SecondBit;
    Narrow.Second = Wide.Second = hasBit(B, Lane, SecondBit);
    for (const unsigned Slot : {0U, IsWave64 ? 32U : 1U})
      Narrow.Sources.push_back(B.CreateOr(B.CreateOr(Quad, Word), Slot));
    for (unsigned Slot = 0; IsGfx11 && Slot < 4; ++Slot)
      Wide.Sources.push_back(B.CreateOr(Quad, Slot));
  };
  Fill(Rows, WideRows, 3, {0, 1, 2});
  // The columns are ordered so that the sums come out in the layout of Rows,
  // each in register 4 * slot + 2 * product + column.
  if (IsGfx11)
    Fill(Columns, WideColumns, 2, {1, 3, 0});
  else
    Fill(Columns, WideColumns, 1, {0, 2, 3});
}

bool Lanes::canMove(Type *T) {
  return T->isPointerTy() || T->isIntOrIntVectorTy() || T->isFPOrFPVectorTy();
}

/// Applies \p Move to each 32 bits of \p V.
static Value *moveWords(IRBuilderBase &B, Value *V,
                        function_ref<Value *(Value *)> Move) {
  Type *T = V->getType();
  const unsigned Bits =
      B.GetInsertBlock()->getDataLayout().getTypeSizeInBits(T);
  const unsigned Count = divideCeil(Bits, 32);
  Type *Exact = B.getIntNTy(Bits), *Padded = B.getIntNTy(32 * Count);
  // A lane's value may be unset, and must not spoil the words beside it.
  Value *Words = B.CreateZExt(
      B.CreateBitOrPointerCast(T->isVectorTy() ? B.CreateFreeze(V) : V, Exact),
      Padded);
  if (Count == 1) {
    Words = Move(Words);
  } else {
    Words = B.CreateBitCast(Words, FixedVectorType::get(B.getInt32Ty(), Count));
    for (unsigned Index = 0; Index < Count; ++Index)
      Words = B.CreateInsertElement(
          Words, Move(B.CreateExtractElement(Words, Index)), Index);
  }
  return B.CreateBitOrPointerCast(
      B.CreateTrunc(B.CreateBitCast(Words, Padded), Exact), T);
}

Value *Lanes::permute(IRBuilderBase &B, Value *V, Value *Source) {
  if (isa<Constant>(V))
    return V;
  return moveWords(B, V, [&](Value *Word) {
    return B.CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute,
                             {B.CreateShl(Source, 2), Word});
  });
}

Value *Lanes::fromOtherRow(IRBuilderBase &B, Value *V) {
  return moveWords(B, V, [&](Value *Word) {
    return B.CreateIntrinsic(B.getInt32Ty(), Intrinsic::amdgcn_permlanex16,
                             {Word, Word, B.getInt32(0x76543210),
                              B.getInt32(0xfedcba98), B.getFalse(),
                              B.getTrue()});
  });
}

static Pair swapIf(IRBuilderBase &B, Value *Condition, Pair Values) {
  if (Values.first == Values.second)
    return Values;
  return {B.CreateSelect(Condition, Values.second, Values.first),
          B.CreateSelect(Condition, Values.first, Values.second)};
}

// A conversion transposes a 2x2 matrix whose one axis is a bit of the lane's
// number. Its two diagonals take one permutation each.

Slots Lanes::convert(Pair Values, const Layout &To) {
  const auto At = Code.after({Values.first, Values.second});
  IRBuilder<> B(At->getParent(), At);
  if (Code.isUniform(Values.first) && Code.isUniform(Values.second))
    return Slots(2, swapIf(B, To.Second, Values).first);
  if (Values.first == Values.second)
    return {permute(B, Values.first, To.Sources[0]),
            permute(B, Values.first, To.Sources[1])};
  const Pair Diagonals = swapIf(B, hasBit(B, Lane, IsWave64 ? 5 : 0), Values);
  const Pair From = swapIf(B, To.Second, {To.Sources[0], To.Sources[1]});
  const auto [First, Second] =
      swapIf(B, To.Second,
             {permute(B, Diagonals.first, From.first),
              permute(B, Diagonals.second, From.second)});
  return {First, Second};
}

Pair Lanes::convertBack(IRBuilderBase &B, const Slots &Values,
                        const Layout &From) {
  const unsigned SlotBit = IsWave64 ? 5 : 0;
  Value *Holder =
      B.CreateOr(From.Holder, field(B, Lane, SlotBit, 1, From.SecondBit));
  const Pair Diagonals = swapIf(B, From.Second, {Values[0], Values[1]});
  return swapIf(B, hasBit(B, Lane, SlotBit),
                {permute(B, Diagonals.first, Holder),
                 permute(B, Diagonals.second,
                         B.CreateXor(Holder, 1U << From.SecondBit))});
}

Slots Lanes::widen(const Slots &Narrow) {
  Slots Wide(4);
  const auto At = Code.after(Narrow);
  IRBuilder<> B(At->getParent(), At);
  for (const auto &[Slot, Own] : enumerate(Narrow))
    std::tie(Wide[Slot], Wide[Slot + 2]) =
        swapIf(B, hasBit(B, Lane, 4),
               {Own, isa<Constant>(Own) ? Own : fromOtherRow(B, Own)});
  return Wide;
}

Slots Lanes::permuteQuads(IRBuilderBase &B, const Slots &Values,
                          unsigned Control) {
  const auto WordFor = [&](Value *Word) {
    return B.CreateAnd(B.CreateLShr(B.getInt32(Control), B.CreateShl(Word, 1)),
                       3);
  };
  Value *Row = B.CreateAnd(Lane, 15);
  if (IsWave64) {
    Value *Source =
        B.CreateOr(Row, B.CreateShl(WordFor(field(B, Lane, 4, 2)), 4));
    return {permute(B, Values[0], Source), permute(B, Values[1], Source)};
  }
  constexpr unsigned SwapNeighbours = 0xb1, SwapHalves = 0x4e;
  if (Control == SwapNeighbours)
    return {Values[1], Values[0]};
  if (Control == SwapHalves)
    return {fromOtherRow(B, Values[0]), fromOtherRow(B, Values[1])};
  Slots Result;
  for (const unsigned Slot : {0, 1}) {
    Value *Word = WordFor(B.CreateOr(field(B, Lane, 4, 1, 1), Slot));
    Value *Source = B.CreateOr(Row, field(B, Word, 1, 1, 4));
    Result.push_back(
        swapIf(B, hasBit(B, Word, 0),
               {permute(B, Values[0], Source), permute(B, Values[1], Source)})
            .first);
  }
  return Result;
}

CallInst *Lanes::asPermute(Value *V) const {
  return match(V, m_Intrinsic<Intrinsic::amdgcn_ds_bpermute>()) &&
                 Code.isFull(V)
             ? cast<CallInst>(V)
             : nullptr;
}

Value *Lanes::sourceOf(CallInst &Permute, Value *Source) {
  Value *Address = inLane(Permute.getArgOperand(0), Source);
  Value *&Known = Masked[{Address, nullptr}];
  if (!Known) {
    const auto At = Code.after(Address);
    IRBuilder<> B(At->getParent(), At);
    Known = field(B, Address, 2, IsWave64 ? 6 : 5);
  }
  return Known;
}

Value *Lanes::withoutBits(Value *V, const APInt &Bits) {
  if (Bits.isZero())
    return V;
  Constant *Mask = ConstantInt::get(V->getType(), ~Bits);
  Value *&Known = Masked[{V, Mask}];
  if (!Known) {
    const auto At = Code.after(V);
    Known = IRBuilder<>(At->getParent(), At).CreateAnd(V, Mask);
  }
  return Known;
}

Value *Lanes::inLane(Value *V, Value *Source, unsigned Depth) {
  if (Code.isUniform(V))
    return V;
  if (Value *First = FirstLanes.lookup(Source);
      First && !FragmentOffsets.contains(V))
    return IsWave64 ? inLane(V, First) : V;
  if (Value *Known = Moved.lookup({V, Source}))
    return Known;
  Value *Computed = computeInLane(V, Source, Depth);
  return Moved[{V, Source}] = Computed;
}

static bool isCheap(const Instruction &I) {
  return isa<BinaryOperator, CastInst, SelectInst, ICmpInst, FreezeInst,
             GetElementPtrInst>(I) &&
         !I.isIntDivRem() && all_of(I.operands(), [](const Value *Operand) {
           return Operand->getType()->isIntOrPtrTy();
         });
}

void Lanes::findFragmentOffsets() {
  SmallSetVector<Value *, 16> Others;
  FragmentOffsets.insert_range(allOf<FragmentLane>(*Code.Entry->getParent()));
  for (size_t Next = 0; Next < FragmentOffsets.size();)
    for (User *Reader : FragmentOffsets[Next++]->users())
      if (isCheap(*cast<Instruction>(Reader)))
        FragmentOffsets.insert(Reader);
      else if (!isa<LoadInst>(Reader))
        Others.insert(Reader);
  // Behind a phi, the lane's part cannot be told from the rest.
  for (size_t Next = 0; Next < Others.size(); ++Next)
    for (User *Reader : Others[Next]->users())
      if (!isa<LoadInst>(Reader))
        Others.insert(Reader);
  FragmentOffsets.remove_if([&](Value *V) { return Others.contains(V); });
}

Value *Lanes::sourceFor(Value *Address, Value *Source) {
  if (!FragmentOffsets.contains(Address))
    return Source;
  Value *&Alias = Masked[{Source, Lane}];
  if (!Alias) {
    IRBuilder<> B(Code.Entry->getSinglePredecessor()->getTerminator());
    Alias = B.CreateAnd(Source, 63);
    FirstLanes[Alias] = B.getInt32(
        is_contained({Rows.Sources[1], Columns.Sources[1]}, Source) ? 32 : 0);
  }
  return Alias;
}

Value *Lanes::computeInLane(Value *V, Value *Source, unsigned Depth) {
  const auto Low =
      m_Intrinsic<Intrinsic::amdgcn_mbcnt_lo>(m_AllOnes(), m_Zero());
  if (isa<FragmentLane>(V))
    return Source;
  if (IsWave64
          ? match(V, m_Intrinsic<Intrinsic::amdgcn_mbcnt_hi>(m_AllOnes(), Low))
          : match(V, Low))
    return Source;
  if (CallInst *Permute = asPermute(V))
    return inLane(Permute->getArgOperand(1), sourceOf(*Permute, Source));

  // Arithmetic is done again, so that only its few inputs cross lanes, and as
  // a rule before the loop.
  constexpr unsigned MostDepth = 12;
  if (auto *I = dyn_cast<Instruction>(V);
      I && isCheap(*I) && (Depth < MostDepth || FragmentOffsets.contains(V))) {
    SmallVector<Value *> Operands;
    for (Value *Operand : I->operands())
      Operands.push_back(inLane(Operand, Source, Depth + 1));
    Instruction *Again = I->clone();
    for (const auto &[Index, Operand] : enumerate(Operands))
      Again->setOperand(Index, Operand);
    // It may now run where its promises do not hold.
    Again->dropPoisonGeneratingFlags();
    Again->insertBefore(Code.after(Operands));
    return Again;
  }
  const auto At = Code.after({V, Source});
  IRBuilder<> B(At->getParent(), At);
  return permute(B, V, Source);
}

} // namespace hipify::gpu
