// nvcc ignores the constructor of a __shared__ variable. Clang refuses the
// variable unless the constructor is empty.

#include "index/Constructors.h"
#include "index/Outline.h"
#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

/// The types that may have a constructor to skip. A template's parameters are
/// among them if some template is given such a type.
static StringSet<> constructedTypes(const Unit &Source) {
  StringSet<> Types;
  for (const std::string &Path : Source.dependencies())
    if (const Outline *Header = Source.index().outline(Path))
      Types.insert_range(Header->ConstructedTypes.keys());
  addConstructedTypes(Source.file(), Types);

  const ArrayRef<Token> Tokens = Source.file().tokens();
  const auto IsInAngles = [](const Token &First, const Token &Last) {
    return First.previous().isOneOf({"<", ","}) &&
           Last.next().isOneOf({">", ">>", ","});
  };
  if (any_of(Tokens, [&](const Token &Tok) {
        return IsInAngles(Tok, Tok) && Types.contains(Tok.Text);
      }))
    for (const Token &Tok : Tokens)
      if (Tok.isOneOf({"typename", "class"}) && IsInAngles(Tok, Tok.next()))
        Types.insert(Tok.next().Text);
  return Types;
}

static std::string spell(const RuleContext &Context,
                         ArrayRef<TokenRange> Parts) {
  return join(
      map_range(Parts,
                [&](TokenRange Part) { return Context.portedText(Part); }),
      " ");
}

/// Each variable becomes a constant reference, so that no lambda copies it.
static void leaveUninitialized(RuleContext &Context,
                               const DeclarationSyntax &Shared) {
  SmallVector<std::string> Statements;
  for (const Declarator &Each : Shared.Declarators) {
    const std::string Name = Each.Name->Text.str();
    const std::string Extents =
        Context.portedText(Each.Tokens).substr(Name.size());
    Statements.push_back(
        formatv("{0} hipify_half::uninitialized<{1}{2}> {3}_storage; constexpr "
                "auto &{3} = {3}_storage.value",
                spell(Context, Shared.Specifiers), spell(Context, Shared.Type),
                Extents, Name));
  }
  Context.replace({*Shared.Whole.First, Shared.Whole.Last->previous()},
                  join(Statements, "; "));
  Context.needSupport("shared.h", *Shared.Whole.First);
}

/// Whether \p Shared is no more than specifiers, one type, names and extents.
/// Clang sees to any other form.
static bool isPlain(const DeclarationSyntax &Shared) {
  return Shared.isVariables() && Shared.Whole.Last->is(";") &&
         !Shared.says("extern") && !Shared.Members &&
         Shared.typeNames().size() == 1 &&
         all_of(Shared.Declarators,
                [](const Declarator &Each) {
                  return Each.Tokens.First == Each.Name &&
                         Each.Tokens.Last->next().isOneOf({",", ";"});
                }) &&
         none_of(Shared.Whole, [&](const Token &Word) {
           return Word.IsPorted || Word.is("##") ||
                  Word.Branch != Shared.Whole.First->Branch;
         });
}

static void portSharedVariables(RuleContext &Context) {
  if (!isCudaSource(Context.unit()))
    return;
  std::optional<StringSet<>> Types;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.is("__shared__") || !Context.unit().shouldPort(Tok))
      continue;
    const auto Shared = declarationAround(Context.file(), Tok);
    if (!Shared || !isPlain(*Shared))
      continue;
    const TokenRange Type = Shared->typeNames()[0];
    if (isBuiltinType(*Type.Last) || Context.unit().occurrenceAt(*Type.Last))
      continue;
    if (!Types)
      Types = constructedTypes(Context.unit());
    if (namesOneOf(Type, *Types))
      leaveUninitialized(Context, *Shared);
  }
}

static const RegisterRule Registered({.Name = "shared-initializer",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portSharedVariables});

} // namespace hipify
