// nvcc lets a function template repeat its parameters after its name. Clang
// takes that for a partial specialization.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"

using namespace llvm;

namespace hipify {

static void dropRepeatedParameters(RuleContext &Context) {
  const ScannedFile &File = Context.file();
  if (!isCudaSource(Context.unit()))
    return;
  for (const FunctionSyntax &Function : findFunctions(File)) {
    const Token &Keyword = *Function.Head.First, &Less = Function.Name->next();
    if (!Keyword.is("template") || !Keyword.next().is("<") || !Less.is("<") ||
        Function.Name->is("operator") ||
        File.scopeOf(Keyword).Kind > ScopeKind::Linkage ||
        !Context.unit().isShared(Keyword))
      continue;
    const Token *Close = closingAngle(Keyword.next());
    if (!Close)
      continue;
    const TokenRange Written(Less, Function.open().previous());
    const auto Parameters = splitArguments(Keyword.next(), *Close);
    const auto Names = [](TokenRange Parameter, TokenRange Argument) {
      return Argument.First == Argument.Last &&
             Argument.First->is(Parameter.Last->Text);
    };
    if (!Parameters.empty() &&
        equal(Parameters, splitArguments(Less, *Written.Last), Names))
      Context.replace(Written, "");
  }
}

static const RegisterRule Registered({.Name = "template-name",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = dropRepeatedParameters});

} // namespace hipify
