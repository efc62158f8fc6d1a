#include "analysis/Inputs.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "index/Unit.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

/// The unit's own outline and its headers', with their paths.
static std::vector<std::pair<StringRef, const Outline *>>
outlinesOf(const Unit &Source) {
  std::vector<std::pair<StringRef, const Outline *>> All;
  for (const std::string &Path : Source.dependencies())
    if (const Outline *Shape = Source.index().outline(Path))
      All.emplace_back(Path, Shape);
  All.emplace_back(Source.path(), &Source.outline());
  return All;
}

/// A header need not parse by itself, so its includers read it: one for each
/// meaning that they give it.
static Coverage coverageOf(StringRef Path, const Unit &Source) {
  if (Path == Source.path())
    return Coverage::Everything;
  if (!Source.index().isSource(Path))
    return Coverage::None;
  return is_contained(Source.index().includersOf(Path).ByTypes, Source.path())
             ? Coverage::Everything
             : Coverage::Instances;
}

static bool namesFloatOption(const Database &Db, StringRef Macro) {
  SmallVector<StringRef> Parts;
  Macro.split(Parts, '_');
  const auto HasWordOf = [&](StringRef List) {
    return any_of(Parts,
                  [&](StringRef Part) { return isListed(Db, List, Part); });
  };
  return !Macro.starts_with("_") && !Db.find<Guard>(Macro) &&
         HasWordOf("float-option-words") && !HasWordOf("negations") &&
         !HasWordOf("amd-build-words");
}

static std::vector<std::string> unsetFloatOptions(const Unit &Source) {
  std::set<StringRef> Tested;
  StringSet<> Defined;
  for (const StringRef Definition : Source.flags().Defines)
    Defined.insert(Definition.split('=').first);
  for (const auto &[Path, Shape] : outlinesOf(Source))
    for (const Outline::Line &Line : Shape->Lines) {
      if (Line.Kind == DirectiveKind::Define)
        Defined.insert(Line.Macro.Name);
      Tested.insert(Line.Condition.begin(), Line.Condition.end());
    }
  std::vector<std::string> Options;
  for (const StringRef Macro : Tested)
    if (!Defined.contains(Macro) && namesFloatOption(Source.db(), Macro))
      Options.push_back(Macro.str());
  return Options;
}

ParseInputs inputsOf(const Unit &Source) {
  const BuildFlags &Flags = Source.flags();
  ParseInputs Inputs{Source.db(), Source.target(), Source.path().str()};
  Inputs.Defines = Flags.Defines;
  if (Source.target().IgnoresAmdBranches)
    erase_if(Inputs.Defines, [&](StringRef Definition) {
      return selectsAmdBranch(Source.db(), Definition.split('=').first);
    });
  if (!Source.target().KnowsAllMacros)
    Inputs.Options = unsetFloatOptions(Source);
  Inputs.QuoteDirs = Flags.QuoteDirs;
  Inputs.ForcedIncludes = Flags.ForcedIncludes;
  Inputs.Standard = Flags.Standard;
  SetVector<StringRef> Folders;
  Folders.insert_range(
      concat<const std::string>(Flags.IncludeDirs, Flags.SystemDirs));
  StringSet<> Resolved;
  for (const auto &[Path, Shape] : outlinesOf(Source)) {
    Inputs.Files[Path] = coverageOf(Path, Source);
    Inputs.Texts.emplace(Path, &Source.index().files().read(Path));
    Inputs.Words[Path] = Source.index().outline(Path)->Words;
    for (const Name *Entry : Shape->Used)
      Inputs.Libraries.insert(Entry->Library);
    // The index finds headers that no flag leads to; Clang must be told where.
    for (const Outline::Line &Line : Shape->Lines) {
      if (Line.Path.empty())
        continue;
      if (const auto Found =
              Source.index().resolve(Path, Line.Path, Line.Angled, Flags))
        if (StringRef Folder = Resolved.insert(*Found).first->getKey();
            Folder.consume_back(Line.Path) &&
            (Line.Angled || Folder != Path.take_front(Path.rfind('/') + 1)))
          Folders.insert(Folder);
    }
  }
  for (const Occurrence &Use :
       concat<const Occurrence>(Source.occurrences(), Source.pastedNames())) {
    Inputs.Libraries.insert(Use.Entry->Library);
    Inputs.VendorNames.insert(Use.Entry->Cuda);
  }
  Inputs.IncludeDirs.assign(Folders.begin(), Folders.end());
  return Inputs;
}

static bool isNarrow(const Database &Db, const Name *Entry) {
  return isNarrowFloat(Db, Entry->Library);
}

/// The project's names that stand for a narrow float, or lead to one.
static DenseSet<StringRef> namesLeadingToNarrow(const Unit &Source) {
  DenseMap<StringRef, SmallVector<StringRef, 1>> NamesLeadingTo;
  SetVector<StringRef> Reached;
  for (const auto &[Path, Shape] : outlinesOf(Source)) {
    for (const TypeLink &Link : Shape->TypeLinks)
      NamesLeadingTo[Link.LeadsTo].push_back(Link.Name);
    for (const Outline::Line &Line : Shape->Lines)
      for (const StringRef Word : Line.Macro.Body)
        NamesLeadingTo[Word].push_back(Line.Macro.Name);
    for (const Name *Entry : Shape->Used)
      if (isNarrow(Source.db(), Entry))
        Reached.insert_range(std::array{Entry->Cuda, Entry->Hip});
  }
  DenseSet<StringRef> Found;
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    for (const StringRef Holder : NamesLeadingTo.lookup(Reached[Next])) {
      Reached.insert(Holder);
      Found.insert(Holder);
    }
  return Found;
}

std::string reasonForAnalysis(const Unit &Source) {
  const Database &Db = Source.db();
  const auto NamesNarrow = [&](const Outline &Shape) {
    return any_of(Shape.Used,
                  [&](const Name *Entry) { return isNarrow(Db, Entry); });
  };
  // Such a header is read along with its includers.
  if (Source.index().includersOf(Source.path()).SurelyReach &&
      NamesNarrow(Source.outline()))
    return {};
  for (const auto &[Path, Shape] : outlinesOf(Source))
    if (Path != Source.path() && NamesNarrow(*Shape) &&
        coverageOf(Path, Source) == Coverage::Everything)
      return ("it reads " + sys::path::filename(Path) +
              " for all who include that as it does")
          .str();

  const auto UsesNarrow = [&](const Occurrence &Use) {
    return isNarrow(Db, Use.Entry);
  };
  if (any_of(Source.occurrences(), UsesNarrow) ||
      any_of(Source.pastedNames(), UsesNarrow))
    return "it names a narrow float type or function";
  // Other backends share headers with the CUDA one, but not its types.
  if (!isCudaPath(Source.path()) && Source.occurrences().empty() &&
      !Source.preprocessing().SurelyIncludesVendor)
    return {};
  if (none_of(Db.rows<Library>(), [&](const Library &Row) {
        return Row.NarrowFloat && Source.usesLibrary(Row.Id);
      }))
    return {};
  const DenseSet<StringRef> Leading = namesLeadingToNarrow(Source);
  for (const Token &Tok : Source.file().tokens())
    if (Tok.isIdentifier() && Source.file().isCode(Tok) &&
        Leading.contains(Tok.Text))
      return ("it names '" + Tok.Text + "', which leads to a narrow float")
          .str();
  return {};
}

} // namespace hipify
