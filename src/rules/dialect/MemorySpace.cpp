// The forms of __shared__ and __constant__ that only nvcc takes, and the
// alignment that it gives dynamic shared memory.

#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

static void portDynamicShared(RuleContext &Context, const Token &Keyword,
                              const DeclarationSyntax &Variables, bool Aligns) {
  // Clang wants an array of unknown size.
  for (const Declarator &Each : Variables.Declarators)
    if (const Token &Extent = Each.Name->next();
        Extent.is("[") && !Extent.next().is("]"))
      Context.replace({Extent, Extent.partner()}, "[]");
  if (const Token &Name = *Variables.Declarators.back().Name;
      Name.next().is(";"))
    Context.replace(Name,
                    formatv("{0}_storage[]; constexpr auto &{0} = *{0}_storage",
                            Name.Text));
  if (Aligns &&
      !mentions(Context.unit(), Variables.Whole,
                {"__align__", "alignas", "aligned", "__builtin_align__"}))
    Context.insertAfter(Keyword, " __attribute__((aligned(16)))");
}

/// Whether \p Read is a parameter, or an automatic pointer.
static bool isAutomatic(const ScannedFile &File,
                        const DeclarationSyntax &Read) {
  const Token &First = *Read.Whole.First;
  if (First.Directive || Read.says("static") || Read.says("extern"))
    return false;
  if (!Read.Enclosing)
    return File.scopeOf(First).Function && Read.isVariables() &&
           Read.Declarators[0].IsIndirect;
  // Parentheses may as well hold the arguments of a macro.
  const auto Function = declarationAround(File, *Read.Enclosing);
  return Read.HasType && Function && Function->HasType &&
         any_of(Function->Declarators, [&](const Declarator &Each) {
           return Each.Parameters == Read.Enclosing &&
                  any_of(Each.Name->Text, isLower);
         });
}

static void portMemorySpaces(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  if (!isCudaSource(Source))
    return;
  // Whether a kernel may have static shared memory before the dynamic.
  bool Aligns = isHeaderPath(Source.path()) || !Source.dependencies().empty() ||
                Source.usesLibrary("cooperative_groups");
  std::vector<std::pair<const Token *, DeclarationSyntax>> Dynamic;
  for (const Token &Tok : File.tokens()) {
    if (!Tok.isOneOf({"__shared__", "__constant__"}) || !File.isCode(Tok))
      continue;
    const std::optional<DeclarationSyntax> Read = declarationAround(File, Tok);
    if (Tok.is("__constant__")) {
      if (Read && Source.shouldPort(Tok) && isAutomatic(File, *Read))
        Context.replace(Tok, "");
    } else if (!Read || !Read->says("extern") || !Read->isVariables()) {
      Aligns = true;
    } else if (Source.shouldPort(Tok)) {
      Dynamic.emplace_back(&Tok, *Read);
    }
  }
  for (const auto &[Keyword, Variables] : Dynamic)
    portDynamicShared(Context, *Keyword, Variables, Aligns);
}

static const RegisterRule Registered({.Name = "memory-space",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portMemorySpaces});

} // namespace hipify
