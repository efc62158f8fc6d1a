// The standard library's traits of calls do not see a __device__ call operator
// under Clang. A support header shows it to them. A program's own such test
// is a doubt.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static bool isTraitOfCalls(const Token &Tok) {
  return (Tok.Text.contains("invocable") || Tok.is("invoke") ||
          Tok.Text.starts_with("invoke_result") ||
          Tok.Text.starts_with("result_of")) &&
         Tok.next().isOneOf({"<", "("});
}

/// `declval<F>()(...)` in the declaration of a function that has no side.
static bool isOwnTestOfCall(const Token &Tok) {
  const Token *Close = Tok.is("declval") && Tok.next().is("<")
                           ? closingAngle(Tok.next())
                           : nullptr;
  if (!Close || !Close->next().is("(") ||
      !Close->next().partner().next().is("("))
    return false;
  for (const Token *Before = &Tok;
       !Before->isEnd() && !Before->isOneOf({";", "{", "}"});
       Before = &Before->previous())
    if (Before->isOneOf({"__device__", "using", "typedef", "struct"}))
      return false;
  return true;
}

static void supplyTraits(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source) || Context.options().ForRunTimeCompiler)
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isIdentifier() || !Source.shouldPort(Tok) ||
        !Context.file().isCode(Tok))
      continue;
    if (isTraitOfCalls(Tok))
      Context.needSupport("traits.h", Tok);
    else if (isOwnTestOfCall(Tok) && Source.sideOf(Tok) == Side::NoFunction)
      Context.report(Tok, Grade::Emulated, "declval",
                     "in the signature of a host function, this test fails for "
                     "a __device__ call operator: declare that function "
                     "__host__ __device__");
  }
}

static const RegisterRule Registered({.Name = "device-traits",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = supplyTraits});

} // namespace hipify
