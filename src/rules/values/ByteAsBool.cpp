// Raises a doubt at each cast to a pointer to bool.

#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void doubtBoolCasts(RuleContext &Context) {
  if (!isCudaSource(Context.unit()))
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.is("bool") || !Tok.next().is("*") ||
        !Context.unit().shouldPort(Tok))
      continue;
    const Token &Open =
        Tok.previous().is("const") ? Tok.previous().previous() : Tok.previous();
    const Token &Close = Tok.next().next();
    if (Close.next().Text.ends_with("alloc") ||
        Close.next().next().Text.contains("alloc"))
      continue;
    if (Open.previous().is("reinterpret_cast") ||
        (Open.is("(") && Close.is(")") &&
         (Close.next().isIdentifier() || Close.next().isOneOf({"(", "&"}))))
      Context.report(Tok, Grade::Emulated, "bool",
                     "if this cast reads bytes other than 0 and 1, they are "
                     "true in CUDA, and anything here");
  }
}

static const RegisterRule Registered({.Name = "byte-as-bool",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = doubtBoolCasts});

} // namespace hipify
