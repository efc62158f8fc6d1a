#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"
#include "rules/libraries/OptionalCode.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static void reportUnsupportedLibraries(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const Database &Db = Context.db();
  SmallPtrSet<const Library *, 4> Reported, Noted;
  const auto ReportOnce = [&](const Token &At, const Library *Used) {
    if (!Used || Used->Supported || !Source.shouldPort(At) ||
        !Context.isCompiled(At) || Reported.contains(Used))
      return;
    if (isOptional(Source, At)) {
      if (Noted.insert(Used).second)
        Context.report(At, Grade::Exact, Used->Title,
                       "a build that turns this branch on needs " +
                           Used->Title +
                           ", which is not ported: " + Used->Advice);
      return;
    }
    Reported.insert(Used);
    Context.report(At, Grade::Manual, Used->Title,
                   "this file uses " + Used->Title +
                       ", which is not ported: " + Used->Advice);
  };

  for (const Directive &Line : Context.file().directives())
    if (const Header *Vendor = selectedHeader(Context, Line))
      ReportOnce(Line.operands()[0], Db.find<Library>(Vendor->Library));
  for (const Occurrence &Use : Source.occurrences())
    if (Use.Entry->Hip.empty() && isSelected(Context, Use))
      ReportOnce(*Use.Tokens.First, Db.find<Library>(Use.Entry->Library));

  const LibraryPrefixes Prefixes(Db);
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isIdentifier() || Tok.Directive || !isLower(Tok.Text[0]))
      continue;
    const bool IsCallOrType = Tok.next().is("(") || Tok.Text.ends_with("_t");
    if (IsCallOrType && !isMemberAccess(Tok) && !qualifierOf(Tok))
      if (const Library *Used = Prefixes.libraryOf(Tok.Text))
        if (!Source.declares(Tok.Text) && !Db.find<Name>(Tok.Text))
          ReportOnce(Tok, Used);
  }
}

static const RegisterRule Registered({.Name = "unsupported-library",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Follows = {"guard"},
                                      .FindsObstacles = true,
                                      .Run = reportUnsupportedLibraries});

} // namespace hipify
