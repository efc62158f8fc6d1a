// nvcc ignores a `#pragma unroll` that no loop follows. Clang refuses it. Where
// a macro may follow, check/fixes/Statements.cpp acts on that error.

#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static bool isUnrollPragma(const Directive &Line) {
  return Line.Tokens.size() > 2 && Line.Tokens[1].is("pragma") &&
         Line.Tokens[2].is("unroll");
}

/// Whether \p First starts a loop, or may be a macro that does.
static bool mayStartLoop(const Token &First, const Unit &Source) {
  if (First.isOneOf({"for", "while", "do", "["}))
    return true;
  if (!First.isIdentifier() || isBuiltinType(First) ||
      First.isOneOf({"if", "switch", "return", "const", "constexpr", "asm"}) ||
      Source.occurrenceAt(First))
    return false;
  // No loop goes on like this.
  return Source.preprocessing().Macros.likelyDefinition(First.Text) ||
         !(First.next().isOneOf({"[", ".", "->", "::"}) ||
           First.next().Text.ends_with("="));
}

static bool precedesNoLoop(const Directive &Line, const Unit &Source) {
  const Token *Next = Line.Tokens.end();
  if (Next == Source.file().tokens().end())
    return true;
  if (Next->Directive)
    return isUnrollPragma(Source.file().directiveOf(*Next));
  return !mayStartLoop(*Next, Source);
}

static void disableStrayPragmas(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const Directive &Line : Context.file().directives()) {
    if (!isUnrollPragma(Line) || !Source.shouldPort(Line.Tokens[0]) ||
        !precedesNoLoop(Line, Source))
      continue;
    const Token &Hash = Line.Tokens[0];
    Context.insertForBoth(Hash.Offset, Layer::Prefix, "// ", spanOf(Hash));
  }
}

static const RegisterRule Registered({.Name = "unroll-pragma",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = disableStrayPragmas});

} // namespace hipify
