// nvcc leaves the names of <stdint.h> free, and generated kernels define them.
// HIP's headers include it.

#include "database/VendorNames.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rules/names/OwnFunctions.h"

using namespace llvm;

namespace hipify {

/// Whether \p Alias gives \p Name the C library's size and sign, but not that
/// very type: `long long` for `long`, or `char` for `signed char`.
static bool namesLookAlike(const DeclarationSyntax &Alias, StringRef Name) {
  const auto Count = [&](StringRef Word) {
    return count_if(Alias.Whole,
                    [&](const Token &Tok) { return Tok.is(Word); });
  };
  if (Alias.Declarators.size() != 1 || Count("*") || Count("[") || Count("("))
    return false;
  if (Name == "int8_t")
    return Count("char") && !Count("signed") && !Count("unsigned");
  return Count("long") == 2 &&
         (Count("unsigned") != 0) == Name.starts_with('u') &&
         (Name.contains("64") || none_of(Name, isDigit));
}

static void yieldToLibrary(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source) || Context.options().ForRunTimeCompiler)
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (Tok.Scope || !Tok.Text.ends_with("_t") ||
        !(Tok.next().is(";") || Tok.previous().is("using")) ||
        !isListed(Context.db(), ListId::CLibraryIntegers, Tok.Text) ||
        !Source.shouldPort(Tok) || !Source.isLive(Tok))
      continue;
    const auto Alias = wholeDeclarationOf(Context.file(), Tok);
    if (!Alias || !Alias->isAlias() || !Alias->find(Tok) ||
        !namesLookAlike(*Alias, Tok.Text))
      continue;
    surroundWithLines(Context, Alias->Whole, {("#if !(" + HipTest + ")").str()},
                      {"#endif"});
    Context.needHeader(runtimeHeader(Context.db()), *Alias->Whole.First);
    Context.report(Tok, Grade::Emulated, Tok.Text,
                   "HIP's headers define '" + Tok.Text +
                       "', so this gives way to theirs, which has the same "
                       "size and sign");
  }
}

static const RegisterRule Registered({.Name = "own-typedef",
                                      .When = Stage::Declarations,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = yieldToLibrary});

} // namespace hipify
