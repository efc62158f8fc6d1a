#include "index/Preprocessing.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"
#include "rules/names/OwnFunctions.h"

using namespace llvm;

namespace hipify {

/// Where a project defines a type of CUDA's for builds without CUDA, its uses
/// keep their spelling. The branch that includes the real one needs it too.
static void aliasBesideOwnDefinition(RuleContext &Context,
                                     const Directive &Include,
                                     const Header &Vendor) {
  const Token &Hash = Include.Tokens[0];
  std::set<std::string> Aliases;
  for (const auto &[Spelling, Declarations] :
       Context.unit().preprocessing().OwnNames) {
    const auto *Entry = Context.db().find<Name>(Spelling);
    const auto IsAlternative = [](const OwnName &Declared) {
      return Declared.Kind == NameKind::Type && Declared.Namespace.empty() &&
             Declared.Where.Reached.Holds[HipDevice] != Truth::Yes;
    };
    const auto KeepsSpelling = [](const OwnName &Declared) {
      return Declared.Where.For == WrittenFor::Both &&
             Declared.Where.Reached.Holds[HipDevice] == Truth::Maybe;
    };
    if (Entry && Entry->Library == Vendor.Library && !Entry->Hip.empty() &&
        Entry->Hip != Entry->Cuda && all_of(Declarations, IsAlternative) &&
        any_of(Declarations, KeepsSpelling))
      Aliases.insert(("typedef " + Entry->Hip + " " + Spelling + ";").str());
  }
  Lines Added(Aliases.begin(), Aliases.end());
  if (Context.unit().shouldPort(Hash))
    insertLines(Context, Include.LineEnd, Layer::Includes,
                Context.isPortable() ? underHipTest(Added) : Added);
}

/// The outermost conditional around \p Tok that no include in it precedes.
static const Directive &outermostTest(const ScannedFile &File,
                                      const Token &Tok) {
  uint32_t AfterIncludes = 0;
  for (const Directive &Line : File.directives())
    if (Line.Kind == DirectiveKind::Include && Line.LineEnd <= Tok.Offset)
      AfterIncludes = Line.LineEnd;
  const ArrayRef<Branch> Branches = File.branches();
  const auto OpenerOf = [&](uint32_t Arm) -> const Directive & {
    return File.directive(Branches[Branches[Arm].FirstArm].Opener);
  };
  uint32_t Arm = Tok.Branch;
  for (uint32_t Outer = Branches[Arm].Parent;
       Outer && !Branches[Outer].IsHeaderGuard &&
       OpenerOf(Outer).LineBegin >= AfterIncludes;
       Outer = Branches[Outer].Parent)
    Arm = Outer;
  return OpenerOf(Arm);
}

/// A source may define a type only where CUDA's header has not. Its uses keep
/// their spelling, and need it also where another file includes that header.
static void aliasBeforeFallback(RuleContext &Context, const Declaration &Own) {
  const Database &Db = Context.db();
  const ScannedFile &File = Context.file();
  const auto *Entry = Db.find<Name>(Own.At->Text);
  if (!Entry || Own.Kind != NameKind::Type || Own.Seen != Visibility::Global ||
      Entry->Hip.empty() || Entry->Hip == Entry->Cuda ||
      !Context.unit().shouldPort(*Own.At))
    return;
  const StringRef Macro = presenceMacro(Db, Entry->Library);
  const auto IsTested = [&](const Guard &Cudas) {
    return Cudas.Twin == Macro && isUnderTestOf(File, *Own.At, Cudas.Macro);
  };
  if (Macro.empty() || isUnderTestOf(File, *Own.At, Macro) ||
      none_of(Db.rows<Guard>(), IsTested))
    return;
  insertLines(
      Context, outermostTest(File, *Own.At).LineBegin, Layer::LinesBefore,
      {("#ifdef " + Macro).str(), aliasLine(Context, *Entry), "#endif"});
}

static void insertAliases(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const auto Alias = [&](const Occurrence &Use) {
    if (needsNewName(Context, Use))
      Context.pending().Requests.push_back({IncludeKind::Alias,
                                            aliasLine(Context, *Use.Entry),
                                            Use.Tokens.First, Use.Entry});
  };
  for_each(Source.pastedNames(), Alias);
  for (const Occurrence &Use : Source.occurrences())
    if (Use.IsSpelledOut)
      Alias(Use);
  for (const Directive &Line : Context.file().directives())
    if (const Header *Vendor = selectedHeader(Context, Line))
      if (Vendor->Fidelity != Grade::Manual)
        aliasBesideOwnDefinition(Context, Line, *Vendor);
  for (const Declaration &Own : Source.declarations())
    aliasBeforeFallback(Context, Own);
}

static const RegisterRule Registered({.Name = "type-alias",
                                      .When = Stage::Declarations,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = insertAliases});

} // namespace hipify
