// With -fgpu-rdc, Clang renames a file's own device variable once host code
// uses it. Kernels that it has emitted by then keep the old name, and don't
// link.

#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Variables.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

static bool isInUnnamedNamespace(const ScannedFile &File, const Token &Tok) {
  for (const Scope *Around = &File.scopeOf(Tok); Around->Open;
       Around = &File.scopes()[Around->Parent])
    if (Around->Open->previous().is("namespace"))
      return true;
  return false;
}

static void useOnHostAtOnce(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  if (!is_contained(Source.flags().Defines, "__CUDACC_RDC__"))
    return;
  const Token *Done = nullptr;
  for (const Token &Tok : File.tokens()) {
    if (!Tok.isOneOf({"__device__", "__constant__"}) || Tok.Directive ||
        !Source.isShared(Tok) || File.scopeOf(Tok).Kind > ScopeKind::Linkage)
      continue;
    const std::optional<VariableSyntax> Variables = readVariables(Tok);
    if (!Variables)
      continue;
    const Token &End = Variables->Whole.Last->next();
    const bool IsTemplate = Variables->Whole.First->previous().is(">");
    if (std::exchange(Done, &End) == &End || IsTemplate ||
        Variables->says("constexpr") ||
        (!Variables->says("static") && !isInUnnamedNamespace(File, Tok)))
      continue;
    for (const TokenRange Declarator : Variables->Declarators)
      Context.insertAfter(
          End, formatv(" [[maybe_unused]] static auto *host_uses_{0}() "
                       "{{ return &{0}; }",
                       Declarator.First->Text));
  }
}

static const RegisterRule Registered({.Name = "relocatable-static",
                                      .When = Stage::Declarations,
                                      .Concerns = Reach::Everything,
                                      .Run = useOnHostAtOnce});

} // namespace hipify
