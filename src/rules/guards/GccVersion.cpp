// Clang calls itself GCC 4.2, and so takes the fallbacks for ancient GCCs.
// Under nvcc, __GNUC__ is the version of the host's GCC.

#include "index/Preprocessing.h"
#include "rewrite/CudaSource.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

/// A test for a later one may guard what only that GCC has, and Clang has not.
constexpr unsigned FirstCurrentGcc = 9;
constexpr unsigned ClaimedByClang = 4;

/// Whether \p Macro starts a whole comparison such as `__GNUC__ < 8`.
static bool asksForOldGcc(const Token &Macro) {
  const Token &Operator = Macro.next(), &Number = Operator.next();
  const auto IsBoundary = [](const Token &Tok) {
    return Tok.isEnd() ||
           Tok.isOneOf({"if", "elif", "(", ")", "&&", "||", "and", "or"});
  };
  unsigned Version = 0;
  if (!Macro.is("__GNUC__") || !Operator.isOneOf({"<", "<="}) ||
      Number.Text.getAsInteger(10, Version) || !IsBoundary(Macro.previous()) ||
      !IsBoundary(Number.next()))
    return false;
  const unsigned FirstToFail = Version + Operator.is("<=");
  return FirstToFail > ClaimedByClang && FirstToFail <= FirstCurrentGcc;
}

static void keepClangFromFallbacks(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source) && !Source.preprocessing().IsForNvcc)
    return;
  for (const Directive &Line : Context.file().directives()) {
    if (!Line.isConditional() || any_of(Line.Tokens, [](const Token &Tok) {
          return Tok.is("__clang__");
        }))
      continue;
    for (const Token &Tok : Line.Tokens) {
      if (!asksForOldGcc(Tok) || !Source.shouldPort(Tok))
        continue;
      const Span Test = spanOf({Tok, Tok.next().next()});
      Edits &Changes = Context.pending().Changes;
      Changes.insert(Test.Begin, Layer::Prefix, "(", Test);
      Changes.insert(Test.End, Layer::Suffix, " && !defined(__clang__))", Test);
      ++Context.pending().ExactChanges;
    }
  }
}

static const RegisterRule Registered({.Name = "gcc-version",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = keepClangFromFallbacks});

} // namespace hipify
