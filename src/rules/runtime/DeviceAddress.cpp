// A CUdeviceptr is an integer, and HIP's twin a void pointer.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"

using namespace llvm;

namespace hipify {

/// The helper that makes \p Operand fit for the operator beside it, if any.
static StringRef helperFor(TokenRange Operand) {
  const Token &Before = Operand.First->previous(),
              &After = Operand.Last->next();
  const auto IsIntegerOperator = [](const Token &Tok) {
    return Tok.isOneOf({"%", "/", "|", "^", ">>", "&"});
  };
  // The address of one, what one points to and a cast of one need nothing.
  if (Before.isOneOf({"&", "*", ")"}))
    return {};
  if (IsIntegerOperator(After))
    return "hipify_half::as_integer";
  return After.isOneOf({"+", "-", "+=", "-=", "++", "--"}) ||
                 Before.isOneOf({"+", "-", "++", "--"})
             ? "hipify_half::as_bytes"
             : "";
}

static void portAddressArithmetic(RuleContext &Context) {
  const Unit &Source = Context.unit();
  StringSet<> Addresses;
  for (const Occurrence &Use : Source.occurrences()) {
    if (Source.isHip() ||
        !isListed(Context.db(), "device-addresses", Use.Tokens.First->Text))
      continue;
    const Token *Name = &Use.Tokens.Last->next();
    while (Name->isOneOf({"const", "&", "*"}))
      Name = &Name->next();
    if (Name->isIdentifier())
      Addresses.insert(Name->Text);
    // The further names of `CUdeviceptr a = 0, b;`.
    const Token &Last = endOfStatement(*Name);
    if (Name->isIdentifier() &&
        !Use.Tokens.First->previous().isOneOf({"(", ","}) && Last.is(";"))
      for (const TokenRange Declarator : splitArguments(Name->previous(), Last))
        Addresses.insert(Declarator.First->Text);
  }
  if (Addresses.empty())
    return;
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.isIdentifier() || !Addresses.contains(Tok.Text) ||
        !Source.isShared(Tok) || !Context.file().isCode(Tok) ||
        Source.sideOf(Tok) >= Side::Device)
      continue;
    const Token *Last = &Tok;
    while (Last->next().isOneOf({"[", "("}) && !Last->next().partner().isEnd())
      Last = &Last->next().partner();
    const TokenRange Operand(startOfPostfixExpression(Tok), *Last);
    if (const StringRef Helper = helperFor(Operand);
        !Helper.empty() && !Last->next().isOneOf({".", "->"})) {
      Context.wrap(Operand, Helper);
      Context.needSupport("driver_api.h", Tok);
    }
  }
}

static const RegisterRule Registered({.Name = "device-address",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Everything,
                                      .Run = portAddressArithmetic});

} // namespace hipify
