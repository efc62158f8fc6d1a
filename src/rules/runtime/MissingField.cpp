#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Names.h"

using namespace llvm;

namespace hipify {

static void reportMissingFields(RuleContext &Context) {
  const Unit &Source = Context.unit();
  std::optional<Names> Declared;
  StringSet<> Fields;
  for (const Occurrence &Use : Source.occurrences())
    if (Use.Entry->Kind == NameKind::Type && !Use.IsHipSpelling)
      for (const StringRef Path :
           wordsOf(Context.db(), ListFamily::MissingFields, Use.Entry->Cuda))
        Fields.insert(Path.split('.').first);
  for (const Token &Tok : Context.file().tokens()) {
    if (Fields.empty() || !Fields.contains(Tok.Text) || !isMemberAccess(Tok) ||
        !Source.shouldPort(Tok))
      continue;
    const Token *Object = &Tok.previous().previous();
    while (Object->is("]"))
      Object = &Object->partner().previous();
    if (!Declared)
      Declared.emplace(Context.file());
    const Declaration *Variable =
        Declared->declarationOf(Object->Text, *Object);
    const DeclarationSyntax *Syntax =
        Variable ? Declared->syntaxOf(*Variable) : nullptr;
    if (!Syntax)
      continue;
    const SmallVector<const Token *> Types = Syntax->typeTokens();
    const std::string Nested = (Tok.Text + "." + Tok.next().next().Text).str();
    for (const Token &Type : make_pointee_range(Types))
      for (const StringRef Path : {Tok.Text, StringRef(Nested)})
        if (isListed(Context.db(), ListFamily::MissingFields, Type.Text,
                     Path)) {
          Context.report(Tok, Grade::Manual, Path,
                         "HIP's equivalent of '" + Type.Text +
                             "' has no field '" + Path +
                             "': drop this use, or keep it for NVIDIA alone");
          break;
        }
  }
}

static const RegisterRule Registered({.Name = "missing-field",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportMissingFields});

} // namespace hipify
