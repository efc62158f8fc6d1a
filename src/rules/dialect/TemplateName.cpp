// nvcc lets a function template repeat its parameters after its name. Clang
// takes that for a partial specialization.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

/// The `<...>` before the parameters of the function whose head follows
/// \p Start, if it has one.
static std::optional<TokenRange> argumentsOfName(const Token &Start) {
  for (const Token *Tok = &Start.next();
       !Tok->isEnd() && !Tok->isOneOf({";", "{", "=", "(", "operator"});
       Tok = &Tok->next()) {
    const Token *Close = Tok->is("<") ? closingAngle(*Tok) : nullptr;
    if (Close && Close->next().is("("))
      return TokenRange(*Tok, *Close);
    if (Close)
      Tok = Close;
  }
  return std::nullopt;
}

static void dropRepeatedParameters(RuleContext &Context) {
  if (!isCudaSource(Context.unit()))
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.is("template") || !Tok.next().is("<") ||
        Context.file().scopeOf(Tok).Kind > ScopeKind::Linkage ||
        !Context.unit().isShared(Tok))
      continue;
    const Token *Close = closingAngle(Tok.next());
    const auto Written = Close ? argumentsOfName(*Close) : std::nullopt;
    if (!Written)
      continue;
    const auto Parameters = splitArguments(Tok.next(), *Close);
    const auto Names = [](TokenRange Parameter, TokenRange Argument) {
      return Argument.First == Argument.Last &&
             Argument.First->is(Parameter.Last->Text);
    };
    // In `F<T> (*f())` they belong to the return type.
    const Token &After = Written->Last->next();
    if (!Parameters.empty() && !After.partner().next().isOneOf({"(", "["}) &&
        equal(Parameters, splitArguments(*Written->First, *Written->Last),
              Names))
      Context.replace(*Written, "");
  }
}

static const RegisterRule Registered({.Name = "template-name",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = dropRepeatedParameters});

} // namespace hipify
