// The forms of __shared__ and __constant__ that only nvcc takes, and the
// alignment that it gives dynamic shared memory.

#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "rules/syntax/Variables.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

static bool isExtern(const Token &Keyword) {
  const std::optional<VariableSyntax> Variables = readVariables(Keyword);
  return Variables && Variables->says("extern");
}

/// Whether a kernel may have static shared memory before the dynamic.
static bool mayHaveStaticShared(const Unit &Source) {
  return isHeaderPath(Source.path()) || !Source.dependencies().empty() ||
         Source.usesLibrary("cooperative_groups") ||
         any_of(Source.file().tokens(), [](const Token &Tok) {
           return Tok.is("__shared__") && !isExtern(Tok);
         });
}

static void portDynamicShared(RuleContext &Context, const Token &Keyword,
                              bool Aligns) {
  const std::optional<VariableSyntax> Variables = readVariables(Keyword);
  if (!Variables)
    return;
  // Clang wants an array of unknown size.
  for (const TokenRange Declarator : Variables->Declarators)
    if (const Token &Extent = Declarator.First->next();
        Extent.is("[") && !Extent.next().is("]"))
      Context.replace({Extent, Extent.partner()}, "[]");
  if (const Token &Name = *Variables->Declarators.back().First;
      Name.next().is(";"))
    Context.replace(Name,
                    formatv("{0}_storage[]; constexpr auto &{0} = *{0}_storage",
                            Name.Text));
  if (Aligns &&
      !mentions(Context.unit(), Variables->Whole,
                {"__align__", "alignas", "aligned", "__builtin_align__"}))
    Context.insertAfter(Keyword, " __attribute__((aligned(16)))");
}

/// Whether \p Keyword qualifies a parameter or an automatic variable.
static bool isAutomatic(const Unit &Source, const Token &Keyword) {
  const ScannedFile &File = Source.file();
  const Token *Before = &Keyword.previous();
  while (Before->isIdentifier() || Before->is("*")) {
    if (Before->isOneOf({"static", "extern", "define"}))
      return false;
    Before = &Before->previous();
  }
  const Token &After = Keyword.next();
  if (After.isOneOf({")", ",", "static"}) || Keyword.Directive)
    return false;
  // Parentheses may as well hold the arguments of a macro.
  if (Before->isOneOf({"(", ","}))
    return any_of(findFunctions(File), [&](const FunctionSyntax &Function) {
      const Token &Open = Function.open();
      return &Open < &Keyword && &Keyword < &Open.partner() &&
             Function.Head.First != &Function.qualifiedName() &&
             !Source.preprocessing().Macros.likelyDefinition(
                 Function.Name->Text) &&
             any_of(Function.Name->Text, isLower);
    });
  const Token *Tok = &After;
  while (Tok->isIdentifier())
    Tok = &Tok->next();
  return File.scopeOf(Keyword).Function && Tok->is("*");
}

static void portMemorySpaces(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  const bool Aligns = mayHaveStaticShared(Source);
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isOneOf({"__shared__", "__constant__"}) || !Source.isShared(Tok) ||
        !Context.file().isCode(Tok))
      continue;
    if (Tok.is("__shared__") && isExtern(Tok))
      portDynamicShared(Context, Tok, Aligns);
    else if (Tok.is("__constant__") && isAutomatic(Source, Tok))
      Context.replace(Tok, "");
  }
}

static const RegisterRule Registered({.Name = "memory-space",
                                      .When = Stage::Statements,
                                      .Concerns = Reach::Everything,
                                      .Run = portMemorySpaces});

} // namespace hipify
