#include "index/Preprocessing.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"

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
      return Declared.Where.For == Audience::Shared &&
             Declared.Where.Reached.Holds[HipDevice] == Truth::Maybe;
    };
    if (Entry && Entry->Library == Vendor.Library && !Entry->Hip.empty() &&
        Entry->Hip != Entry->Cuda && all_of(Declarations, IsAlternative) &&
        any_of(Declarations, KeepsSpelling))
      Aliases.insert(("typedef " + Entry->Hip + " " + Spelling + ";").str());
  }
  Lines Added(Aliases.begin(), Aliases.end());
  if (Context.unit().isShared(Hash))
    insertLines(Context, Include.LineEnd, Layer::Includes,
                Context.isPortable() ? underHipTest(Added) : Added);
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
}

static const RegisterRule Registered({.Name = "type-alias",
                                      .When = Stage::Declarations,
                                      .Concerns = Reach::Half,
                                      .Run = insertAliases});

} // namespace hipify
