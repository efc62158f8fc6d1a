// nvcc leaves the names of <stdint.h> free, and generated kernels define them.
// HIP's headers include it.

#include "database/VendorNames.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rules/names/OwnFunctions.h"

using namespace llvm;

namespace hipify {

/// Whether \p Declaration spells a type of the C library's size and sign, but
/// not that very type: `long long` for `long`, or `char` for `signed char`.
static bool namesLookAlike(TokenRange Declaration) {
  return any_of(Declaration, [](const Token &Tok) {
    return (Tok.is("long") && Tok.next().is("long")) ||
           (Tok.is("char") && !Tok.previous().Text.ends_with("signed"));
  });
}

static void yieldToLibrary(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source) || Context.options().ForRunTimeCompiler)
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (Tok.Scope || !Tok.Text.ends_with("_t") ||
        !(Tok.next().is(";") || Tok.previous().is("using")) ||
        !isListed(Context.db(), "c-library-integers", Tok.Text) ||
        !Source.isShared(Tok) || !Source.isLive(Tok))
      continue;
    const std::optional<TokenRange> Whole = declarationAround(Tok);
    if (!Whole || !namesLookAlike(*Whole))
      continue;
    surroundWithLines(Context, *Whole, {("#if !(" + HipTest + ")").str()},
                      {"#endif"});
    Context.needHeader(runtimeHeader(Context.db()), *Whole->First);
    Context.report(Tok, Grade::Emulated, Tok.Text,
                   "HIP's headers define '" + Tok.Text +
                       "', so this gives way to theirs, which has the same "
                       "size and sign");
  }
}

static const RegisterRule Registered({.Name = "own-typedef",
                                      .When = Stage::Declarations,
                                      .Concerns = Reach::Everything,
                                      .Run = yieldToLibrary});

} // namespace hipify
