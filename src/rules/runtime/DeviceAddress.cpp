// A CUdeviceptr is an integer, and HIP's equivalent a void pointer.

#include "database/VendorNames.h"
#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Names.h"
#include <map>

using namespace llvm;

namespace hipify {

/// The last token of each expression that is an address, by its first.
using Operands = std::map<const Token *, const Token *>;

static bool isHostCode(const Unit &Source, const Token &Tok) {
  return Source.shouldPort(Tok) && Source.file().isCode(Tok) &&
         Source.sideOf(Tok) < Side::Device;
}

/// Whether \p Use is known to name something that is not in \p Declared. The
/// helpers take any other value too, but for a bit-field.
static bool isNamesake(const ScannedFile &File, const Token &Use,
                       const DenseSet<const Token *> &Declared, Names &Known) {
  if (isMemberAccess(Use))
    return any_of(File.spellings(Use.Text), [](const Token *Tok) {
      return Tok->previous().isIdentifier() && Tok->next().is(":") &&
             Tok->next().next().next().isOneOf({";", ","});
    });
  const Declaration *Own = Known.declarationOf(Use.Text, Use);
  if (!Own || Declared.contains(Own->At))
    return false;
  // `auto` and an alias may stand for an address.
  const DeclarationSyntax *Syntax = Known.syntaxOf(*Own);
  return Own->Kind != NameKind::Variable || !Syntax ||
         Syntax->says("constexpr") || any_of(Syntax->Type, [](TokenRange Part) {
           return isBuiltinType(*Part.Last) && !Part.Last->is("auto");
         });
}

static void addUsesOf(const DenseSet<const Token *> &Declared,
                      const Unit &Source, Operands &Addresses) {
  StringSet<> Spellings;
  for (const Token *Name : Declared)
    Spellings.insert(Name->Text);
  Names Known(Source.file());
  for (const Token &Tok : Source.file().tokens()) {
    if (!Tok.isIdentifier() || !Spellings.contains(Tok.Text) ||
        !isHostCode(Source, Tok) ||
        isNamesake(Source.file(), Tok, Declared, Known))
      continue;
    const Token *Last = &Tok;
    while (Last->next().isOneOf({"[", "("}) && !Last->next().partner().isEnd())
      Last = &Last->next().partner();
    if (!Last->next().isOneOf({".", "->"}))
      Addresses[&startOfPostfixExpression(Tok)] = Last;
  }
}

/// The last token of the operand of a cast, which starts at \p First.
static const Token &endOfOperand(const Token &First) {
  const Token *Last = &First;
  const auto IsCast = [](const Token &Open) {
    const Token &After = Open.partner().next();
    return Open.is("(") &&
           (After.isIdentifier() || After.Kind == TokenKind::Number ||
            (After.isOneOf({"(", "*", "-"}) &&
             isBuiltinType(Open.partner().previous())));
  };
  while (Last->isOneOf({"-", "+", "*", "&", "!", "~", "++", "--", "::"}) ||
         IsCast(*Last))
    Last = &(Last->is("(") ? Last->partner() : *Last).next();
  if (Last->is("("))
    Last = &Last->partner();
  while (!Last->isEnd()) {
    const Token &Next = Last->next();
    const Token *Angle =
        Next.is("<") && Last->isIdentifier() ? closingAngle(Next) : nullptr;
    if (Next.isOneOf({"(", "["}) || (Next.is("{") && !Last->is(")")))
      Last = &Next.partner();
    else if (Next.isOneOf({".", "->", "::"}) ||
             (Last->is("template") && Next.isIdentifier()))
      Last = Last->is("template") ? &Next : &Next.next();
    else if (Next.isOneOf({"++", "--"}))
      Last = &Next;
    else if (Angle && Angle->next().isOneOf({"(", "::", "{"}))
      Last = Angle;
    else
      break;
  }
  return *Last;
}

/// The whole of the cast to \p Type, if that is what \p Type stands in.
static std::optional<TokenRange> castTo(const Token &Type) {
  const Token &Open = Type.previous(), &Close = Type.next();
  const Token &Before = Open.previous(), &After = Close.next();
  const Token *First = nullptr, *Last = nullptr;
  if (Open.is("<") && Close.is(">") && After.is("(") &&
      Before.isOneOf({"static_cast", "reinterpret_cast"})) {
    First = &Before;
    Last = &After.partner();
  } else if (Open.is("(") && Close.is(")") &&
             (!Before.isIdentifier() || isExpressionKeyword(Before)) &&
             !Before.isOneOf({")", "sizeof"}) &&
             (After.isIdentifier() || After.Kind == TokenKind::Number ||
              After.isOneOf({"(", "&", "*"}))) {
    First = &Open;
    Last = &endOfOperand(After);
  }
  if (!First || Last->isEnd())
    return std::nullopt;
  return TokenRange(*First, *Last);
}

/// Adds the addresses that are added to the one that ends with \p Last, as `b`
/// is in `a + n + b`. Only one term of a sum can be a pointer.
static void addOffsetsAfter(const Token *Last, const Operands &Addresses,
                            DenseSet<const Token *> &Offsets) {
  while (Last->next().isOneOf({"+", "-", "+=", "-=", "*", "/", "%"})) {
    const Token &Operator = Last->next(), &Term = Operator.next();
    const auto Address = Addresses.find(&Term);
    if (Address == Addresses.end()) {
      Last = &endOfOperand(Term);
      continue;
    }
    // A difference of two addresses is a number.
    if (Operator.is("-"))
      return;
    Offsets.insert(&Term);
    Last = Address->second;
  }
}

/// The helper that makes \p Operand fit for the operator beside it, if any.
static StringRef helperFor(TokenRange Operand, bool IsOffset) {
  const Token &Before = Operand.First->previous(),
              &After = Operand.Last->next();
  // The address of one, what one points to and a cast of one need nothing.
  if (!IsOffset && Before.isOneOf({"&", "*", ")"}))
    return {};
  if (IsOffset || After.isOneOf({"*", "%", "/", "|", "^", ">>", "&"}))
    return "hipify_half::as_integer";
  return After.isOneOf({"+", "-", "+=", "-=", "++", "--"}) ||
                 Before.isOneOf({"+", "-", "++", "--"})
             ? "hipify_half::as_bytes"
             : "";
}

static void portAddressArithmetic(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (Source.isHip())
    return;
  DenseSet<const Token *> Declared;
  Operands Addresses;
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Type = *Use.Tokens.First;
    if (!isListed(Context.db(), ListId::DeviceAddresses, Type.Text))
      continue;
    Declared.insert_range(namesOfType(Context.file(), Type));
    const std::optional<TokenRange> Cast = castTo(Type);
    if (!Cast || !isHostCode(Source, Type))
      continue;
    Addresses[Cast->First] = Cast->Last;
    if (Cast->First->isIdentifier()) {
      Context.replace(*Cast->First, "hipify_half::address_cast");
      Context.needSupport("driver_api.h", Type);
    }
  }
  if (!Declared.empty())
    addUsesOf(Declared, Source, Addresses);

  DenseSet<const Token *> Offsets;
  for (const auto &[First, Last] : Addresses) {
    const TokenRange Operand(*First, *Last);
    const StringRef Helper = helperFor(Operand, Offsets.contains(First));
    if (Helper.empty())
      continue;
    if (Helper.ends_with("bytes") && !First->previous().is("-"))
      addOffsetsAfter(Last, Addresses, Offsets);
    Context.wrap(Operand, Helper);
    Context.needSupport("driver_api.h", *First);
  }
}

static const RegisterRule Registered({.Name = "device-address",
                                      .When = Stage::Expressions,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portAddressArithmetic});

} // namespace hipify
