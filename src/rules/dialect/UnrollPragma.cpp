// nvcc ignores a `#pragma unroll` that no loop follows. Clang refuses it.

#include "index/Preprocessing.h"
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

static bool startsLoop(StringRef Word, const MacroTable &Macros) {
  const MacroDefinition *Macro = Macros.likelyDefinition(Word);
  if (Macro && !Macro->Body.empty())
    Word = Macro->Body.front();
  return is_contained({"for", "while", "do"}, Word);
}

static bool precedesNoLoop(const Directive &Line, const Unit &Source) {
  const Token *Next = Line.Tokens.end();
  if (Next == Source.file().tokens().end())
    return true;
  if (Next->Directive)
    return isUnrollPragma(Source.file().directiveOf(*Next));
  return !startsLoop(Next->Text, Source.preprocessing().Macros);
}

static void disableStrayPragmas(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const Directive &Line : Context.file().directives()) {
    if (!isUnrollPragma(Line) || !Source.isShared(Line.Tokens[0]) ||
        !precedesNoLoop(Line, Source))
      continue;
    const Token &Hash = Line.Tokens[0];
    Context.pending().Changes.insert(Hash.Offset, Layer::Prefix, "// ",
                                     spanOf(Hash));
    ++Context.pending().ExactChanges;
  }
}

static const RegisterRule Registered({.Name = "unroll-pragma",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = disableStrayPragmas});

} // namespace hipify
