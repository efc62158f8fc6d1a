// With -fgpu-rdc, Clang renames a file's own device variable once host code
// uses it. Kernels that it has emitted by then keep the old name, and don't
// link.

#include "lex/DeclarationSyntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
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
  forEachDeclaration(File, [&](const DeclarationSyntax &Read) {
    const Token &End = *Read.Whole.Last;
    if (!Read.isVariables() || !Read.Templates.empty() || !End.is(";") ||
        !(Read.says("__device__") || Read.says("__constant__")) ||
        Read.says("constexpr") || !Source.shouldPort(End) ||
        File.scopeOf(End).Kind > ScopeKind::Linkage ||
        (!Read.says("static") && !isInUnnamedNamespace(File, End)))
      return;
    for (const Declarator &Each : Read.Declarators)
      Context.insertAfter(
          End, formatv(" [[maybe_unused]] static auto *host_uses_{0}() "
                       "{{ return &{0}; }",
                       Each.Name->Text));
  });
}

static const RegisterRule Registered({.Name = "relocatable-static",
                                      .When = Stage::Declarations,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = useOnHostAtOnce});

} // namespace hipify
