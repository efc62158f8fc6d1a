// With -fgpu-rdc, Clang renames a file's own device variable once host code
// uses it. Kernels that it has emitted by then keep the old name, and don't
// link.

#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Names.h"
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

/// Adds the variables that are declared from \p First on, and gives the `;`.
/// Null if it is a function.
static const Token *readVariables(const Token &First,
                                  SmallVectorImpl<StringRef> &Variables) {
  bool InInitializer = false;
  for (const Token *Tok = &First; !Tok->isEnd(); Tok = &Tok->next()) {
    if (Tok->is(";"))
      return Tok;
    if (Tok->isOneOf({"=", ","}))
      InInitializer = Tok->is("=");
    if (!InInitializer &&
        (Tok->is("operator") ||
         (Tok->is("(") &&
          !Tok->previous().isOneOf({"__align__", "alignas", "__attribute__"}))))
      return nullptr;
    if (!InInitializer && Tok->isIdentifier() &&
        Tok->next().isOneOf({"[", ";", "=", ",", "{"}) &&
        !Tok->isOneOf({"struct", "union"}) &&
        !Tok->previous().isOneOf({"struct", "class", "union", "enum"}))
      Variables.push_back(Tok->Text);
    if (const Token *Close = Tok->is("<") ? closingAngle(*Tok) : nullptr)
      Tok = Close;
    else if (Tok->opensBracket())
      Tok = &Tok->partner();
  }
  return nullptr;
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
    SmallVector<StringRef> Variables;
    const Token *End = readVariables(Tok, Variables);
    if (!End || std::exchange(Done, End) == End)
      continue;
    const auto Says = [&](StringRef Word) {
      return any_of(TokenRange(*specifiersOf(Tok).First, *End),
                    [&](const Token &Each) { return Each.is(Word); });
    };
    if (Says("template") || Says("constexpr") ||
        (!Says("static") && !isInUnnamedNamespace(File, Tok)))
      continue;
    for (const StringRef Name : Variables)
      Context.insertAfter(
          *End, formatv(" [[maybe_unused]] static auto *host_uses_{0}() "
                        "{{ return &{0}; }",
                        Name));
  }
}

static const RegisterRule Registered({.Name = "relocatable-static",
                                      .When = Stage::Declarations,
                                      .Concerns = Reach::Everything,
                                      .Run = useOnHostAtOnce});

} // namespace hipify
