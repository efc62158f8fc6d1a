// nvcc ignores a `#pragma unroll` that no loop follows. Clang refuses it.

#include "rules/CudaSource.h"
#include "rules/Draft.h"
#include "rules/Rule.h"
#include "rules/RuleContext.h"
#include "scan/Surroundings.h"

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
  return !startsLoop(Next->Text, Source.surroundings().Macros);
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
    Context.draft().Changes.insert(Hash.Offset, Layer::Prefix, "// ",
                                   spanOf(Hash));
    ++Context.draft().ExactChanges;
  }
}

static const RegisterRule Registered({"unroll-pragma", Stage::Tokens,
                                      Reach::Everything, disableStrayPragmas});

} // namespace hipify
