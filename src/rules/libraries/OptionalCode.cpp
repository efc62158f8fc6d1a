#include "rules/libraries/OptionalCode.h"
#include "database/Database.h"
#include "index/Preprocessing.h"

using namespace llvm;

namespace hipify {

bool isOptional(const Unit &Source, const Token &Tok) {
  const Preprocessing &Known = Source.preprocessing();
  const auto ByDefault = [&](StringRef Name) {
    const bool MayBeDefined = Known.Macros.likelyDefinition(Name) ||
                              Name.starts_with('_') ||
                              Source.db().find<Guard>(Name);
    return MacroState{MayBeDefined ? Truth::Maybe : Truth::No};
  };
  const ArrayRef<Branch> Branches = Source.file().branches();
  const auto Holds = [&](uint32_t Arm) {
    return evaluateCondition(
        Source.outline().Lines[Branches[Arm].Opener].Condition, ByDefault);
  };
  for (uint32_t Arm = Tok.Branch; Arm; Arm = Branches[Arm].Parent) {
    if (Branches[Arm].IsHeaderGuard ||
        underHip(Known.Branches[Arm].Chosen.Holds) != Truth::Maybe)
      continue;
    if (Holds(Arm) == Truth::No)
      return true;
    for (uint32_t Earlier = Branches[Arm].FirstArm; Earlier != Arm;
         Earlier = Branches[Earlier].NextArm)
      if (Holds(Earlier) == Truth::Yes)
        return true;
  }
  return false;
}

} // namespace hipify
