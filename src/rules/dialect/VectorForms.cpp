// CUDA's vector types are plain structs, which structured bindings take apart
// and which the standard traits call trivial.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void portVectorForms(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isOneOf({"auto", "std"}) || !Source.isShared(Tok) ||
        !Context.file().isCode(Tok))
      continue;
    const Token *Next = &Tok.next();
    while (Next->isOneOf({"const", "&", "&&"}))
      Next = &Next->next();
    const Token &Trait = Next->next();
    if (Tok.is("auto") && Next->is("[")) {
      Context.needSupport("vectors.h", Tok);
    } else if (Tok.is("std") && Next->is("::") && !qualifierOf(Tok) &&
               Trait.next().is("<") &&
               isListed(Context.db(), "triviality-traits", Trait.Text)) {
      Context.replace(Tok, "hipify_half");
      Context.needSupport("vectors.h", Tok);
    }
  }
}

static const RegisterRule Registered({.Name = "vector-forms",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = portVectorForms});

} // namespace hipify
