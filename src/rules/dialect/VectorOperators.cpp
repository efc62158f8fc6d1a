// HIPRTC brings HIP's vector types before any header of ours. In a kernel
// string, a program's own operators on them collide with those that HIP adds.

#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/dialect/VectorTypes.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Outrank = "HIPIFY_HALF_OWN_OPERATOR";

/// The `(` of the declaration whose `operator` is \p Keyword; null for a call,
/// and for an operator that HIP has only as a template, which loses anyway.
static const Token *parametersOf(const Token &Keyword) {
  const Token &Before = Keyword.previous(), &Symbol = Keyword.next();
  const bool FollowsType =
      Before.is("&") || (Before.isIdentifier() &&
                         !isExpressionKeyword(Before) && !Before.is(Outrank));
  const bool Collides =
      Symbol.isOneOf({"*", "/", "+=", "-=", "*=", "/=", "++", "--"});
  return FollowsType && Collides && Symbol.next().is("(") ? &Symbol.next()
                                                          : nullptr;
}

/// Whether \p Parameter has a vector type, or one that its macro is given.
static bool mayBeVector(const DeclarationSyntax &Parameter,
                        const ScannedFile &File, const VectorTypes &Vectors) {
  if (!Parameter.HasType)
    return false;
  const Token &Type = *Parameter.typeNames()[0].First;
  if (Vectors.lengthOf(Type) != 0)
    return true;
  const ArrayRef<Token> Macro = File.directiveOf(Type).operands();
  return Macro.size() > 1 && Macro[1].is("(") &&
         Macro[1].Offset == Macro[0].endOffset() &&
         any_of(TokenRange(Macro[1], Macro[1].partner()),
                [&](const Token &Tok) { return Tok.is(Type.Text); }) &&
         any_of(File.tokens(), [&](const Token &Use) {
           return Use.is(Macro[0].Text) && Use.next().is("(") &&
                  any_of(splitArguments(Use.next()), [&](TokenRange Argument) {
                    return Vectors.lengthOf(*Argument.First) != 0;
                  });
         });
}

static void outrankHipOperators(RuleContext &Context) {
  const ScannedFile &File = Context.file();
  if (!Context.options().ForRunTimeCompiler || !isCudaSource(Context.unit()))
    return;
  const VectorTypes Vectors(File, Context.db());
  for (const Token &Tok : File.tokens()) {
    const Token *Open = Tok.is("operator") ? parametersOf(Tok) : nullptr;
    if (!Open || File.scopeOf(Tok).Kind > ScopeKind::Linkage ||
        !Context.unit().shouldPort(Tok))
      continue;
    const auto Parameters = readParameters(*Open);
    const auto IsVector = [&](const DeclarationSyntax &Parameter) {
      return mayBeVector(Parameter, File, Vectors);
    };
    // The second parameter of a postfix operator is a dummy.
    const size_t Operands = Tok.next().isOneOf({"++", "--"}) ? 1 : 2;
    if (Parameters.size() < Operands ||
        !all_of(ArrayRef(Parameters).take_front(Operands), IsVector))
      continue;
    Context.insertBefore(
        Tok, Twine(Tok.previous().endOffset() == Tok.Offset ? " " : "") +
                 Outrank + " ");
    Context.needSupport("nvcc.h", Tok);
  }
}

static const RegisterRule Registered({.Name = "vector-operators",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = outrankHipOperators});

} // namespace hipify
