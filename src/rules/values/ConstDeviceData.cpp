// Raises a doubt about a const variable in device memory that host code may
// use.

#include "index/Outline.h"
#include "lex/DeclarationSyntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static bool isNamedByIncluder(const Unit &Source, StringRef Name) {
  return any_of(Source.index().includersOf(Source.path()).ByDirectives,
                [&](StringRef Path) {
                  const Outline *Includer = Source.index().outline(Path);
                  return Includer &&
                         binary_search(Includer->Words, wordId(Name));
                });
}

static void doubtConstData(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  const ArrayRef<Token> Tokens = Context.file().tokens();
  StringMap<const Token *> Variables;
  for (const Token &Tok : Tokens)
    if (Tok.isOneOf({"__device__", "__constant__"}) && Source.shouldPort(Tok) &&
        !Tok.previous().is("("))
      if (const auto Read = declarationAround(Context.file(), Tok);
          Read && Read->isVariables() &&
          (Read->says("const") || Read->says("constexpr")))
        for (const Declarator &Each : Read->Declarators)
          Variables[Each.Name->Text] = Each.Name;
  if (Variables.empty())
    return;
  for (const Token &Tok : Tokens) {
    const Token *Declared = Variables.lookup(Tok.Text);
    if (Declared && Source.shouldPort(Tok) &&
        (Declared == &Tok ? isNamedByIncluder(Source, Tok.Text)
                          : Source.sideOf(Tok) == Side::Host))
      Context.report(Tok, Grade::Emulated, Tok.Text,
                     "if host code reads '" + Tok.Text +
                         "' or asks for its symbol, it may find nothing, since "
                         "that is const: port where ROCm is found, which "
                         "corrects it");
  }
}

static const RegisterRule Registered({.Name = "const-device-data",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = doubtConstData});

} // namespace hipify
