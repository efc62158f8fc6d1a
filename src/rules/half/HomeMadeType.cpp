#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rules/names/OwnFunctions.h"

using namespace llvm;

namespace hipify {

/// The functions outside classes that go with a home-made type: those that bear
/// a vendor's name, and its operators and members. Gives each one's name.
static SmallVector<const Token *>
functionsOf(const Unit &Source, StringRef LibraryId, const StringSet<> &Types) {
  SmallVector<const Token *> Names;
  for (const Declaration &Own : Source.declarations())
    if (Own.Kind == NameKind::Function && Own.Seen == Visibility::Global)
      if (const Overload *Same = overloadDeclaredBy(Source.db(), *Own.At))
        if (Same->Library == LibraryId)
          Names.push_back(Own.At);
  for (const Scope &Body : Source.file().scopes()) {
    if (Body.Kind != ScopeKind::Function || Body.Parent || !Body.Name)
      continue;
    const Token *Owner = qualifierOf(*Body.Name);
    if (Body.Name->is("operator")
            ? any_of(TokenRange(*Body.Head, *Body.Open),
                     [&](const Token &Tok) { return Types.contains(Tok.Text); })
            : Owner && Types.contains(Owner->Text))
      Names.push_back(Body.Name);
  }
  return Names;
}

static void wrapLibrary(RuleContext &Context, StringRef LibraryId,
                        ArrayRef<const Declaration *> Types) {
  const Database &Db = Context.db();
  const StringRef Macro = presenceMacro(Db, LibraryId);
  if (Macro.empty() || isUnderTestOf(Context.file(), *Types[0]->At, Macro))
    return;
  StringSet<> Spellings;
  for (const Declaration *Type : Types)
    Spellings.insert(Type->At->Text);

  std::set<StringRef> Support;
  for (const Token *Name : functionsOf(Context.unit(), LibraryId, Spellings)) {
    const auto Read = wholeDeclarationOf(Context.file(), *Name);
    if (!Read || !Context.unit().shouldPort(*Name))
      continue;
    surroundWithLines(Context, Read->Whole, {("#ifndef " + Macro).str()},
                      {"#endif"});
    const Overload *Same = overloadDeclaredBy(Db, *Name);
    if (Same && eraAt(Same->Hip, Context.unit().target().HipVersion).Callable ==
                    Sides::Absent)
      Support.insert(Same->Support);
  }

  for (const Declaration *Type : Types) {
    const Name &Entry = *Db.find<Name>(Type->At->Text);
    const auto Read = wholeDeclarationOf(Context.file(), *Type->At);
    if (!Read)
      continue;
    Lines Before = {("#ifdef " + Macro).str()};
    for (const StringRef FileName : std::exchange(Support, {}))
      Before.push_back(supportInclude(Context, FileName));
    if (Entry.Hip != Entry.Cuda)
      Before.push_back(aliasLine(Context, Entry));
    Before.emplace_back("#else");
    surroundWithLines(Context, Read->Whole, Before, {"#endif"});
    Context.report(*Type->At, Grade::Emulated, Entry.Cuda,
                   "this '" + Entry.Cuda + "' and its functions give way to " +
                       "HIP's wherever <" + Entry.Header + "> comes first; " +
                       "code that names its members needs HIP's names there");
  }
}

static void wrapHomeMadeTypes(RuleContext &Context) {
  std::map<StringRef, SmallVector<const Declaration *>> ByLibrary;
  for (const Declaration *Type : homeMadeTypes(Context.unit()))
    ByLibrary[Context.db().find<Name>(Type->At->Text)->Library].push_back(Type);
  for (const auto &[LibraryId, Types] : ByLibrary)
    wrapLibrary(Context, LibraryId, Types);
}

static const RegisterRule Registered({.Name = "home-made-type",
                                      .When = Stage::Declarations,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = wrapHomeMadeTypes});

} // namespace hipify
