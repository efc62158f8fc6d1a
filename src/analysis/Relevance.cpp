#include "analysis/Relevance.h"
#include "analysis/Parse.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

Relevance::Relevance(const ParseInputs &Inputs,
                     const DefinitionsByFile &Files) {
  for (const auto &[Path, Covered] : Inputs.Files)
    for (const Definition &Each : Files.at(Path.str())) {
      All.emplace_back(&Each, Covered == Coverage::Everything);
      if (Each.isFunction())
        Functions[Path].push_back(&Each);
    }
  spreadNarrowness(Inputs);
  spreadUse();
}

/// From the narrow floats' own names to all that is declared with them.
void Relevance::spreadNarrowness(const ParseInputs &Inputs) {
  DenseSet<WordId> Names;
  // A flag may hide any type behind a name.
  for (const StringRef Define : Inputs.Defines)
    if (const StringRef Value = Define.split('=').second;
        !Value.empty() && !isDigit(Value.front()))
      Names.insert(wordId(Define.split('=').first));
  const auto Meets = [&](ArrayRef<WordId> Words) {
    return any_of(Words, [&](WordId Word) { return Names.contains(Word); });
  };
  std::vector<const Definition *> Open;
  append_range(Open, make_first_range(All));
  // Names are mostly declared before they are used, so this takes few rounds.
  for (size_t Known = 0;
       std::exchange(Known, Names.size() + 1) != Names.size() + 1;)
    llvm::erase_if(Open, [&](const Definition *Each) {
      const bool InHead = Each->HeadIsNarrow || Meets(Each->Head);
      const bool Anywhere = InHead || Each->BodyIsNarrow || Meets(Each->Body);
      if (Anywhere)
        Narrow.insert(Each);
      if (!InHead && !(Anywhere && Each->IsGeneric))
        return false;
      Names.insert_range(Each->Declares);
      return true;
    });
}

/// From the covered code that meets a narrow float to the templates it names.
void Relevance::spreadUse() {
  DenseMap<WordId, SmallVector<const Definition *, 1>> ByName;
  SmallVector<const Definition *> Open;
  for (const auto &[Each, IsCovered] : All) {
    if ((IsCovered && Narrow.contains(Each)) ||
        (Each->IsOperator && Each->IsGeneric))
      Open.push_back(Each);
    else if (Each->IsGeneric || !Each->isFunction())
      for (const WordId Name : Each->Declares)
        ByName[Name].push_back(Each);
  }
  while (!Open.empty()) {
    const Definition *Next = Open.pop_back_val();
    if (!Used.insert(Next).second)
      continue;
    EverythingIsUsed |= Next->Pastes;
    for (const WordId Word : concat<const WordId>(Next->Head, Next->Body))
      if (const auto Named = ByName.find(Word); Named != ByName.end())
        append_range(Open, std::exchange(Named->second, {}));
  }
}

const Definition *Relevance::functionAt(StringRef Path, uint32_t Offset) const {
  const auto InFile = Functions.find(Path);
  if (InFile == Functions.end())
    return nullptr;
  const auto Found =
      partition_point(InFile->second, [&](const Definition *Each) {
        return Each->Extent.End <= Offset;
      });
  return Found != InFile->second.end() && (*Found)->Extent.Begin <= Offset
             ? *Found
             : nullptr;
}

bool Relevance::meetsNarrowFloat(StringRef Path, uint32_t Offset) const {
  const Definition *Function = functionAt(Path, Offset);
  return !Function || Narrow.contains(Function);
}

bool Relevance::mayMatter(StringRef Path, uint32_t Offset) const {
  const Definition *Function = functionAt(Path, Offset);
  return !Function || Used.contains(Function) ||
         (EverythingIsUsed && Function->IsGeneric);
}

} // namespace hipify
