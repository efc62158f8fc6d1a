// An AMD GPU answers a question for the compute capability with the numbers of
// its own architecture.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace hipify {

/// The variables that the file declares as device properties.
static StringSet<> propertyVariables(const RuleContext &Context) {
  StringSet<> Variables;
  for (const Occurrence &Use : Context.unit().occurrences()) {
    if (!isListed(Context.db(), "device-properties", Use.Entry->Cuda))
      continue;
    const Token *Declared = &Use.Tokens.Last->next();
    while (Declared->isOneOf({"const", "*", "&"}))
      Declared = &Declared->next();
    if (Declared->isIdentifier())
      Variables.insert(Declared->Text);
  }
  return Variables;
}

/// Properties that come from elsewhere are known by what they are called.
static bool namesProperties(TokenRange Object, const StringSet<> &Variables) {
  return any_of(Object, [&](const Token &Tok) {
    return Variables.contains(Tok.Text) ||
           Tok.Text.contains_insensitive("prop");
  });
}

/// Whether \p Value is a whole argument of a call that has a format string, or
/// is written to a stream.
static bool isOnlyPrinted(TokenRange Value) {
  const Token &Before = Value.First->previous(), &After = Value.Last->next();
  if (Before.is("<<"))
    return After.isOneOf({"<<", ";"});
  if (!Before.is(",") || !After.isOneOf({",", ")"}))
    return false;
  for (const Token *Tok = &Before; !Tok->isEnd() && !Tok->opensBracket();
       Tok = &(Tok->closesBracket() ? Tok->partner() : *Tok).previous())
    if (Tok->Kind == TokenKind::String)
      return true;
  return false;
}

static void reportCapabilityChecks(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  const auto Report = [&](const Token &At) {
    Context.report(
        At, Grade::Manual, "compute capability",
        "an AMD GPU reports its own architecture here (9.4 for gfx942, 11.0 "
        "for "
        "gfx1100), not a compute capability; check what this selects");
  };
  for (const Occurrence &Use : Source.occurrences())
    if (!Use.IsHipSpelling && Source.isShared(*Use.Tokens.First) &&
        isListed(Context.db(), "compute-capability-queries", Use.Entry->Cuda))
      Report(*Use.Tokens.First);

  const StringSet<> Variables = propertyVariables(Context);
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.is("major") || !isMemberAccess(Tok) ||
        Tok.next().isOneOf({"(", "="}) || !Source.isShared(Tok))
      continue;
    const TokenRange Value(startOfPostfixExpression(Tok), Tok);
    if (namesProperties(Value, Variables) && !isOnlyPrinted(Value))
      Report(Tok);
  }
}

static const RegisterRule Registered({.Name = "compute-capability",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = reportCapabilityChecks});

} // namespace hipify
