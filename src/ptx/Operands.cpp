#include "ptx/Operands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using llvm::ArrayRef;

namespace hipify::ptx {

Accesses accessesOf(const Translation &Translated, Term::Kind Kind,
                    unsigned Index) {
  Accesses Found;
  for (const auto [At, Each] : llvm::enumerate(Translated.Steps)) {
    const auto Add = [&](ArrayRef<Term> Terms, std::vector<size_t> &Steps) {
      for (const Term &Part : Terms)
        if (Part.Is == Kind && Part.Index == Index)
          Steps.push_back(At);
    };
    Add(Each.Guard, Found.Reads);
    for (const Source &Given : Each.Sources)
      for (const Expression &Element : Given.Elements)
        Add(Element, Found.Reads);
    Add(Each.Results, Found.Writes);
  }
  return Found;
}

bool hasBranches(const Translation &Translated) {
  return llvm::any_of(Translated.Steps,
                      [](const Step &Each) { return !Each.Target.empty(); });
}

namespace {

class Planner {
public:
  Planner(const Translation &Translated, ArrayRef<OperandText> Operands)
      : Steps(Translated.Steps), Operands(Operands),
        Branches(hasBranches(Translated)) {
    for (unsigned Index = 0; Index < Operands.size(); ++Index) {
      Uses.push_back(accessesOf(Translated, Term::Kind::Operand, Index));
      if (!Uses.back().Writes.empty())
        FirstWrite = std::min(FirstWrite, Uses.back().Writes.front());
    }
    for (const auto [At, Each] : llvm::enumerate(Steps))
      if (Each.TouchesMemory) {
        FirstAccess = std::min(FirstAccess, At);
        LastAccess = At;
      }
  }

  OperandPlan plan() const {
    const bool KeepsOrder = llvm::any_of(
        Operands, [](const OperandText &Op) { return Op.AffectsOthers; });
    OperandPlan Plan{.InPlace = KeepsOrder ? nullptr : findInPlace()};
    const bool Buffers =
        !Plan.InPlace &&
        llvm::any_of(llvm::seq(Operands.size()), [&](size_t Index) {
          return isOutput(Index) && (KeepsOrder || !canWriteDirectly(Index));
        });
    const size_t FirstEffect =
        Buffers ? FirstAccess : std::min(FirstAccess, FirstWrite);
    for (const auto [Index, Op] : llvm::enumerate(Operands)) {
      Placement Place = Placement::InCalls;
      if (Buffers && isOutput(Index))
        Place = Placement::Buffered;
      else if (Uses[Index].Reads.empty() && Uses[Index].Writes.empty())
        Place = Placement::Unused;
      else if (!isOutput(Index) && !Op.IsConstant &&
               (KeepsOrder ||
                !canEvaluateAt(Op, Uses[Index].Reads, FirstEffect)))
        Place = Placement::Copied;
      Plan.Places.push_back(Place);
    }
    return Plan;
  }

private:
  bool isOutput(size_t Index) const {
    return Operands[Index].IsWritten || !Uses[Index].Writes.empty();
  }

  /// Whether evaluating \p Op in the steps \p At is as good as doing so once,
  /// before all. Steps after \p FirstEffect may find its value changed.
  bool canEvaluateAt(const OperandText &Op, ArrayRef<size_t> At,
                     size_t FirstEffect) const {
    if (At.empty())
      return true;
    return !Branches && At.back() <= FirstEffect &&
           (Op.IsName || (At.size() == 1 && Steps[At[0]].Guard.empty()));
  }

  bool canWriteDirectly(size_t Index) const {
    const auto &[Reads, Writes] = Uses[Index];
    const OperandText &Op = Operands[Index];
    const size_t FirstEffect = std::min(FirstAccess, FirstWrite);
    if (!Op.IsWritten || Branches || Writes.size() > 1 ||
        LastAccess > FirstWrite)
      return false;
    return Op.IsName ? canEvaluateAt(Op, Reads, FirstEffect)
                     : Reads.empty() && canEvaluateAt(Op, Writes, FirstEffect);
  }

  const Source *findInPlace() const {
    if (Steps.size() != 1 || !Steps[0].Guard.empty())
      return nullptr;
    const ArrayRef<Term> Results = Steps[0].Results;
    const auto IsUpdated = [&](const Term &Result, const Expression &Read) {
      return Result.Is == Term::Kind::Operand && Read.size() == 1 &&
             Read[0].Is == Result.Is && Read[0].Index == Result.Index &&
             Operands[Result.Index].IsWritten &&
             Uses[Result.Index].Reads.size() == 1;
    };
    const auto Outputs = llvm::count_if(
        Operands, [](const OperandText &Op) { return Op.IsWritten; });
    for (const Source &Given : Steps[0].Sources)
      if (Given.MayTakeResults && std::cmp_equal(Outputs, Results.size()) &&
          llvm::equal(Results, Given.Elements, IsUpdated) &&
          (Given.IsList || !Operands[Results[0].Index].IsName))
        return &Given;
    return nullptr;
  }

  ArrayRef<Step> Steps;
  ArrayRef<OperandText> Operands;
  bool Branches;
  std::vector<Accesses> Uses;
  /// The first step that writes an operand; the first and last that touch
  /// memory.
  size_t FirstWrite = SIZE_MAX, FirstAccess = SIZE_MAX, LastAccess = 0;
};

} // namespace

OperandPlan planOperands(const Translation &Translated,
                         ArrayRef<OperandText> Operands) {
  return Planner(Translated, Operands).plan();
}

} // namespace hipify::ptx
