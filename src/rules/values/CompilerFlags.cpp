// Clang needs two flags to compute what nvcc's build does. A port to which one
// may matter includes a header that warns when it is compiled without.

#include "index/Outline.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

/// Whether \p Name is declared with no value, and is later given one under a
/// condition.
static bool mayStayUnset(const ScannedFile &File, const Token &Name) {
  const Token &Before = Name.previous();
  const bool FollowsType =
      (Before.isIdentifier() && !isExpressionKeyword(Before)) ||
      (Before.isOneOf({"*", ","}) && Name.next().is(";"));
  if (!Name.isIdentifier() || !Name.next().isOneOf({";", ","}) || !FollowsType)
    return false;
  const Token *Open = File.scopeOf(Name).Open;
  if (!Open || Open->partner().isEnd())
    return false;
  bool SawCondition = false;
  for (const Token &Later : TokenRange(Name.next(), Open->partner())) {
    if (Later.is(Name.Text))
      return SawCondition;
    SawCondition |= Later.isOneOf({"if", "switch", "for", "while"});
  }
  return false;
}

static void nameNeededFlags(RuleContext &Context) {
  const Unit &Source = Context.unit();
  // The casts in a port may be those of its translated PTX.
  if (!isCudaSource(Source) || Source.outline().IsPort ||
      Context.options().ForRunTimeCompiler)
    return;
  bool Puns = false, LeavesUnset = false;
  for (const Token &Tok : Context.file().tokens()) {
    const bool IsPun = !Puns && mayPun(Tok);
    if (!IsPun && (LeavesUnset || !Tok.next().isOneOf({";", ","})))
      continue;
    if (Source.sideOf(Tok) < Side::Device || !Source.shouldPort(Tok) ||
        !Context.file().isCode(Tok))
      continue;
    if (IsPun) {
      Puns = true;
      Context.needSupport("needs_aliasing.h", Tok);
    } else if (mayStayUnset(Context.file(), Tok)) {
      LeavesUnset = true;
      Context.needSupport("needs_unset.h", Tok);
    }
  }
}

static const RegisterRule Registered({.Name = "compiler-flags",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = nameNeededFlags});

} // namespace hipify
