// Conversions whose types the analysis could not tell get an edit that is right
// for every type, or else a finding.

#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"
#include "rules/half/TokenTypes.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {
namespace {

struct Conversion {
  /// The token by which the analysis knows it.
  const Token *Anchor;
  TokenRange Value;
  /// The type converted to, or else an expression of that type.
  TokenRange Target;
  bool TargetIsValue = false;
};

} // namespace

/// The expression that starts at \p First and ends before a comma, a semicolon
/// or a bracket that it did not open.
static std::optional<TokenRange> expressionAt(const Token &First) {
  for (const Token *Start = &First; !Start->isEnd() && !Start->is("{");) {
    const Token &Last = endOfOperand(*Start), &Next = Last.next();
    if (Last.isEnd() || Last.isOneOf({";", ","}))
      break;
    if (Next.isEnd() || Next.isOneOf({";", ",", ")"}))
      return TokenRange(First, Last);
    if (Next.Kind != TokenKind::Punctuation || Next.closesBracket())
      break;
    Start = &Next.next();
  }
  return std::nullopt;
}

/// What \p Open holds, if that is one expression.
static std::optional<TokenRange> soleArgument(const Token &Open) {
  if (!Open.isOneOf({"(", "{"}) || Open.partner().isEnd())
    return std::nullopt;
  const SmallVector<TokenRange> Arguments = splitArguments(Open);
  if (Arguments.size() != 1 || Arguments[0].First->is("{"))
    return std::nullopt;
  // `half (*p)[8]` and `half(float x)` declare something.
  const Token &Last = *Arguments[0].Last;
  if (Open.partner().next().isOneOf({"[", "(", "{"}) || isBuiltinType(Last) ||
      Last.isOneOf({"*", "&"}) ||
      (Last.isIdentifier() && Last.previous().isIdentifier()))
    return std::nullopt;
  return Arguments[0];
}

static bool isTypeName(const Token &Tok, const TokenTypes &Types) {
  return Tok.isIdentifier() && Types.ofType(Tok).May != Kinds::Unknown;
}

static std::optional<Conversion> castAt(const Token &Tok,
                                        const TokenTypes &Types) {
  const Token &Next = Tok.next(), &Before = Tok.previous();
  if (Tok.is("static_cast")) {
    const Token *Close = closingAngle(Next);
    if (const auto Value = Close && Close->is(">") ? soleArgument(Close->next())
                                                   : std::nullopt)
      return Conversion{&Tok, *Value, {Next.next(), Close->previous()}};
  } else if (Tok.is("(") && &Next < &Tok.partner() && !Before.closesBracket() &&
             !Before.is(">") &&
             (!Before.isIdentifier() || Before.is("return"))) {
    const TokenRange Words(Next, Tok.partner().previous());
    const Token &First = Tok.partner().next();
    if (all_of(Words,
               [&](const Token &Word) {
                 return isTypeName(Word, Types) ||
                        Word.isOneOf({"const", "std", "::"});
               }) &&
        (First.Kind != TokenKind::Punctuation ||
         First.isOneOf({"(", "*", "-"})) &&
        !endOfOperand(First).isEnd())
      return Conversion{&Tok, {First, endOfOperand(First)}, Words};
  } else if (Next.isOneOf({"(", "{"}) &&
             !Before.isOneOf({".", "->", "::", ";", "}"}) &&
             (!Before.isIdentifier() || Before.is("return")) &&
             isTypeName(Tok, Types)) {
    if (const auto Value = soleArgument(Next))
      return Conversion{&Tok, *Value, Tok};
  }
  return std::nullopt;
}

/// The result type of the function that \p Return leaves, if that is one word.
static const Token *resultTypeOf(const Token &Return, const ScannedFile &File) {
  const Scope &Body = File.scopes()[File.scopeOf(Return).Function];
  if (!Body.Open || Return.Directive || !Body.Open->previous().is(")"))
    return nullptr;
  // A lambda has a result of its own.
  if (any_of(TokenRange(*Body.Open, Return), [](const Token &Tok) {
        return Tok.is("[") && Tok.previous().isOneOf({"=", "(", ",", "return"});
      }))
    return nullptr;
  unsigned Levels = 0;
  const Token &Name = Body.Open->previous().partner().previous();
  const auto Words = declaredType(Name, Levels);
  return Words && Words->First == &Name.previous() ? Words->First : nullptr;
}

static std::optional<Conversion> conversionAt(const Token &Tok,
                                              const ScannedFile &File,
                                              const TokenTypes &Types) {
  const Token &Next = Tok.next();
  if (Tok.is("return")) {
    const Token *Result = resultTypeOf(Tok, File);
    if (const auto Value = Result ? expressionAt(Next) : std::nullopt)
      return Conversion{&Tok, *Value, *Result};
    return std::nullopt;
  }
  unsigned Levels = 0;
  if (const auto Words = declaredType(Tok, Levels)) {
    const auto Value =
        Next.is("=") ? expressionAt(Next.next()) : soleArgument(Next);
    if (Value && Words->Last == &Tok.previous() && Words->Last->isIdentifier())
      return Conversion{&Tok, *Value, *Words};
    return std::nullopt;
  }
  if (Tok.isOneOf({"=", "+=", "-=", "*=", "/="})) {
    const Token *First = &startOfPostfixExpression(Tok.previous());
    while (First->previous().is("*"))
      First = &First->previous();
    const auto Value = expressionAt(Next);
    if (Value && !First->isEnd() &&
        First->previous().isOneOf({";", "{", "}", ")", "else"}))
      return Conversion{&Tok, *Value, {*First, Tok.previous()}, true};
    return std::nullopt;
  }
  return castAt(Tok, Types);
}

/// The portable style leaves CUDA's name, and defines it as a macro for ours.
static bool isPorted(const Token &Tok, const Unit &Source) {
  const MacroDefinition *Alias =
      Source.preprocessing().Macros.likelyDefinition(Tok.Text);
  return Tok.IsPorted || (Alias && !Alias->Body.empty() &&
                          Alias->Body.front() == HelperNamespace);
}

static bool canBeWrapped(const RuleContext &Context, TokenRange Value) {
  const std::set<TypeFact> &Facts = Context.types().Facts;
  const auto Inside = Facts.lower_bound({.Where = {Value.First->Offset}});
  const bool IsConverted =
      (Inside != Facts.end() && isEdit(Inside->Kind) &&
       Inside->Where.First <= Value.Last->Offset) ||
      // An earlier port has judged it, by the types of CUDA's names.
      any_of(Value,
             [&](const Token &Tok) { return isPorted(Tok, Context.unit()); });
  return !IsConverted && Value.First->Branch == Value.Last->Branch &&
         none_of(Value, [&](const Token &Tok) {
           return Tok.isOneOf({"#", "##", "...", "__VA_ARGS__"}) ||
                  Tok.Directive != Value.First->Directive;
         });
}

static void wrap(RuleContext &Context, TokenRange Value, const Twine &Type) {
  Context.wrap(Value, useHelper(Context, "convert_if_narrow", *Value.First) +
                          "<" + Type + ">");
}

static void mendConversion(RuleContext &Context, TokenTypes &Types,
                           const Conversion &Found) {
  const TokenType To = Found.TargetIsValue ? Types.ofTarget(Found.Target)
                                           : Types.ofType(Found.Target);
  // An integer is first added to, and then assigned.
  const bool IsCompound = Found.TargetIsValue && !Found.Anchor->is("=");
  if (To.mayBe(Kinds::Unknown) ||
      (IsCompound && !To.mayBe(Kinds::Half | Kinds::Bfloat16)) ||
      Found.Target.Last->isOneOf({"*", "&"}) ||
      !mayGoWrong(Types.ofValue(Found.Value), To) ||
      !canBeWrapped(Context, Found.Value))
    return;
  const std::string Target = Context.portedText(Found.Target);
  wrap(Context, Found.Value,
       Found.TargetIsValue ? "decltype(" + Target + ")" : Target);
}

static std::string advice(const TypeFacts &Known) {
  if (Known.MissingHeaders.empty())
    return "write the cast out, or give the -D flags that declare it";
  return "write the cast out, or give the folder of '" +
         *Known.MissingHeaders.begin() + "' with -I or -isystem";
}

/// Whether the analysis has surely parsed \p Tok with its types.
static bool wasParsed(const Token &Tok, const Unit &Source) {
  const Scope &Body =
      Source.file().scopes()[Source.file().scopeOf(Tok).Function];
  return !Tok.Directive && Body.Open &&
         underHip(Source.preprocessing().Branches[Tok.Branch].Reached.Holds) ==
             Truth::Yes &&
         none_of(TokenRange(*Body.Head, *Body.Open),
                 [](const Token &Word) { return Word.is("template"); });
}

static void mendArguments(RuleContext &Context, TokenTypes &Types,
                          const Token &Callee) {
  const TypeFacts &Known = Context.types();
  const Token &Open = Callee.next();
  if (!Callee.isIdentifier() || !Open.is("(") || Open.partner().isEnd() ||
      Known.isTyped(Open.partner().Offset) || isMemberAccess(Callee) ||
      (Callee.previous().isIdentifier() &&
       !isExpressionKeyword(Callee.previous())))
    return;
  const auto Overloads = Known.Functions.find(Callee.Text.str());
  if (Overloads == Known.Functions.end())
    return;
  const SmallVector<TokenRange> Arguments = splitArguments(Open);
  for (const auto [Position, Value] : enumerate(Arguments)) {
    std::set<StringRef> Taken;
    for (const ParameterTypes &Each : Overloads->second)
      if (Each.size() >= Arguments.size())
        Taken.insert(Each[Position]);
    // A template takes each type as it is, and so converts nothing.
    if (Taken.contains(AnyType) || Value.First->is("{") ||
        !canBeWrapped(Context, Value))
      continue;
    const Name *Narrow = nullptr;
    for (const StringRef Type : Taken)
      Narrow = Narrow ? Narrow : Context.db().find<Name>(Type);
    const TokenType From = Types.ofValue(Value);
    if (Taken.size() == 1 && !Taken.begin()->empty()) {
      if (mayGoWrong(From, {Narrow ? Kinds::Bfloat16 : Kinds::Integer}))
        wrap(Context, Value, Narrow ? Narrow->Hip : *Taken.begin());
    } else if (Narrow && !From.mayBe(Kinds::Half | Kinds::Bfloat16) &&
               mayGoWrong(From, {Kinds::Bfloat16}) &&
               wasParsed(Callee, Context.unit())) {
      Context.report(*Value.First, Grade::Manual, Callee.Text,
                     "the type of this argument is unknown, and if '" +
                         Callee.Text +
                         "' converts it to bf16, HIP may round otherwise: " +
                         advice(Known));
    }
  }
}

static void mendUnknownTypes(RuleContext &Context) {
  const TypeFacts &Known = Context.types();
  const Unit &Source = Context.unit();
  // A file that was written for HIP means HIP's conversions.
  if (!Known.WasRead || Source.isHip())
    return;
  TokenTypes Types(Context);
  const ScannedFile &File = Context.file();
  for (const Token &Tok : File.tokens()) {
    if (!File.isCode(Tok) || (!Tok.Directive && !File.scopeOf(Tok).Function) ||
        Known.isTyped(Tok.Offset) || !Source.isShared(Tok) ||
        !Source.isLive(Tok))
      continue;
    if (const std::optional<Conversion> Found = conversionAt(Tok, File, Types))
      mendConversion(Context, Types, *Found);
    else
      mendArguments(Context, Types, Tok);
  }
}

static const RegisterRule
    Registered({.Name = "type-unknown",
                .When = Stage::Expressions,
                .Concerns = Reach::Half,
                .Needs = Evidence::Types,
                .Follows = {"half-conversion", "raw-half", "volatile-half"},
                .Run = mendUnknownTypes});

} // namespace hipify
