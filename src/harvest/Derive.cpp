#include "harvest/Derive.h"
#include "database/History.h"
#include "database/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace hipify::harvest {

/// Without case and underscores, `HIP_ERROR_NOT_READY` is `hipErrorNotReady`.
static std::string loosely(StringRef Spelling) {
  std::string Loose = Spelling.lower();
  std::erase(Loose, '_');
  return Loose;
}

/// Either vendor may have a macro where the other has a declaration.
static bool kindsAgree(NameKind Left, NameKind Right) {
  return Left == Right || Left == NameKind::Macro || Right == NameKind::Macro;
}

/// The numbers of arguments that calls pass in the release that sources are
/// taken to be written for, or else in the last that has the name.
static ArrayRef<unsigned> usualArities(const Symbol &Cuda) {
  Availability Usual = eraAt(Cuda.Cuda, Target().CudaVersion);
  return (isPresent(Usual) ? Usual : lastPresent(Cuda.Cuda)).Arities;
}

namespace {

class Deriver {
public:
  Deriver(ArrayRef<Symbol> Symbols, ArrayRef<Release> Releases,
          BumpPtrAllocator &Arena)
      : Releases(Releases), Arena(Arena) {
    for (const Symbol &Each : Symbols)
      if (!Each.Hip.empty() && isPresent(Each.Hip.back()))
        HipSymbols[loosely(Each.Spelling)].push_back(&Each);
  }

  const Symbol *findEquivalent(const Symbol &Cuda,
                               const Patterns &Rewrites) const {
    for (const std::string &Candidate : Rewrites.rewrite(Cuda.Spelling)) {
      if (Candidate.empty())
        break;
      const Symbol *Equivalent = nullptr;
      for (const Symbol *Each : HipSymbols.lookup(loosely(Candidate))) {
        // Underscores tell `__expf` from `expf`.
        bool Exact = Each->Spelling == Candidate;
        bool Near =
            !Equivalent && Candidate[0] != '_' && Each->Spelling[0] != '_';
        if ((Exact || Near) && kindsAgree(Cuda.Kind, Each->Kind))
          Equivalent = Each;
      }
      if (Equivalent)
        return Equivalent;
    }
    return nullptr;
  }

  Name makeRow(const Symbol &Own, const Symbol *Equivalent) const {
    Milestones Cuda = milestones(Own.Cuda, Vendor::Cuda);
    Name Row{.Cuda = Own.Spelling,
             .Kind = Own.Kind,
             .Library = Own.Library,
             .CudaAdded = Cuda.Added,
             .CudaDeprecated = Cuda.Deprecated,
             .CudaRemoved = Cuda.Removed};
    if (!Equivalent)
      return Row;
    Milestones Hip = milestones(Equivalent->Hip, Vendor::Hip);
    Row.Hip = Equivalent->Spelling;
    Row.Header = Equivalent->Hip.back().Header;
    Row.HipAdded = Hip.Added;
    Row.HipDeprecated = Hip.Deprecated;
    ArrayRef<unsigned> Passed = usualArities(Own);
    ArrayRef<unsigned> Taken = Equivalent->Hip.back().Arities;
    if (!Passed.empty() && !Taken.empty() &&
        std::ranges::find_first_of(Passed, Taken) == Passed.end()) {
      Row.Fidelity = Grade::Manual;
      Row.Note = StringRef(Row.Hip.str() + " takes " + utostr(Taken.back()) +
                           " arguments, not " + utostr(Passed.back()) +
                           "; adapt the call")
                     .copy(Arena);
    }
    return Row;
  }

private:
  Milestones milestones(ArrayRef<Availability> History, Vendor Whose) const {
    std::vector<VersionTuple> Timeline =
        versionsOf(Whose, Releases, lastPresent(History).Header);
    return Timeline.empty() ? Milestones()
                            : milestonesOf(History, Timeline.front());
  }

  ArrayRef<Release> Releases;
  BumpPtrAllocator &Arena;
  StringMap<SmallVector<const Symbol *, 1>> HipSymbols;
};

} // namespace

std::vector<Name> deriveNames(ArrayRef<Symbol> Symbols,
                              ArrayRef<Release> Releases, const Recipe &How,
                              BumpPtrAllocator &Arena) {
  Deriver Derive(Symbols, Releases, Arena);
  Patterns Switches(How.Cuda.Switches);
  std::vector<Name> Rows;
  for (const Pairing &Rule : How.Pairings) {
    Patterns Rewrites(Rule.Rewrites);
    Patterns HipOnly(Rule.HipOnly);
    for (const Symbol &Each : Symbols) {
      if (!is_contained(Rule.Libraries, Each.Library) ||
          Switches.matches(Each.Spelling))
        continue;
      if (Each.Cuda.empty()) {
        if (isPresent(Each.Hip.back()) && HipOnly.matches(Each.Spelling))
          Rows.push_back(Derive.makeRow(Each, &Each));
        continue;
      }
      Rows.push_back(
          Derive.makeRow(Each, Derive.findEquivalent(Each, Rewrites)));
    }
  }
  return Rows;
}

} // namespace hipify::harvest
