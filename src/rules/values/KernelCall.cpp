// Raises a doubt where a kernel is passed to a function whose name does not say
// that it launches it.

#include "lex/DeclarationSyntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace hipify {

static StringSet<> kernelNames(const ScannedFile &File) {
  StringSet<> Names;
  for (const Token &Keyword : File.tokens()) {
    if (!Keyword.is("__global__"))
      continue;
    if (const Token *Name = readDeclaration(Keyword).name())
      Names.insert(Name->Text);
  }
  return Names;
}

static void doubtKernelArguments(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  const StringSet<> Kernels = kernelNames(Context.file());
  if (Kernels.empty())
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.previous().isOneOf({"(", ","}) || !Tok.next().is(",") ||
        !Kernels.contains(Tok.Text) || !Source.shouldPort(Tok))
      continue;
    const Token *Close = &Tok;
    while (!Close->isEnd() && !Close->closesBracket())
      Close = &Close->nextSibling();
    const Token &Callee = Close->partner().previous();
    if (Close->is(")") && !Source.occurrenceAt(Callee) &&
        any_of(Callee.Text, isLower) &&
        !Callee.Text.contains_insensitive("launch"))
      Context.report(Tok, Grade::Emulated, Tok.Text,
                     "if '" + Callee.Text +
                         "' calls this kernel without <<<...>>>, that launches "
                         "nothing in CUDA and crashes in HIP");
  }
}

static const RegisterRule Registered({.Name = "kernel-call",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = doubtKernelArguments});

} // namespace hipify
