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
    const Token &Less = Function.Name->next();
    if (!Less.is("<") || Function.Name->is("operator") ||
        File.scopeOf(Less).Kind > ScopeKind::Linkage ||
        !Context.unit().shouldPort(Less))
      continue;
    const DeclarationSyntax Read = Function.read();
    if (Read.Templates.size() != 1 || !Read.HasType)
      continue;
    const TokenRange Written(Less, Function.open().previous());
    const auto Parameters = readParameters(*Read.Templates[0]);
    const auto Names = [](const DeclarationSyntax &Parameter,
                          TokenRange Argument) {
      return Argument.First == Argument.Last && Parameter.name() &&
             Argument.First->is(Parameter.name()->Text);
    };
    if (!Parameters.empty() &&
        equal(Parameters, splitArguments(Less, *Written.Last), Names))
      Context.replace(Written, "");
  }
}

static const RegisterRule Registered({.Name = "template-name",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = dropRepeatedParameters});

} // namespace hipify
