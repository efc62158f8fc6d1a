#include "rules/half/TokenTypes.h"
#include "analysis/TypeFacts.h"
#include "database/VendorNames.h"
#include "database/tables/Prototype.h"
#include "index/Outline.h"
#include "lex/Syntax.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hipify {

constexpr Kinds Narrow = Kinds::Half | Kinds::Bfloat16;
constexpr Kinds Integers = Kinds::ShortInteger | Kinds::Integer;

bool mayGoWrong(const TokenType &From, const TokenType &To) {
  if (!From.Name.empty() && From.Name == To.Name)
    return false;
  return (To.mayBe(Kinds::Bfloat16) &&
          From.mayBe(Kinds::Integer | Kinds::Double | Kinds::Half |
                     Kinds::Unknown)) ||
         (To.mayBe(Kinds::Half) && From.mayBe(Kinds::Bfloat16)) ||
         (To.mayBe(Integers) && From.mayBe(Narrow));
}

/// For one word of a type, in CUDA's spelling or HIP's.
static Kinds kindOfWord(StringRef Word, const Database &Db) {
  const Kinds Plain =
      StringSwitch<Kinds>(Word)
          .Cases({"char", "short", "int8_t", "uint8_t", "int16_t", "uint16_t"},
                 Kinds::ShortInteger)
          .Cases({"int", "long", "unsigned", "signed", "uint", "size_t",
                  "ptrdiff_t"},
                 Kinds::Integer)
          .Cases({"int32_t", "uint32_t", "int64_t", "uint64_t"}, Kinds::Integer)
          .Cases({"float", "bool"}, Kinds::Float)
          .Case("double", Kinds::Double)
          .Default(Kinds::None);
  const Name *Entry = Plain == Kinds::None ? findVendorName(Db, Word) : nullptr;
  if (!Entry || Entry->Kind != NameKind::Type)
    return Plain;
  if (Entry->Hip.ends_with("half"))
    return Kinds::Half;
  return Entry->Hip == "__hip_bfloat16" ? Kinds::Bfloat16 : Kinds::None;
}

TokenTypes::TokenTypes(const RuleContext &Context) : Context(Context) {
  const Unit &Source = Context.unit();
  SmallVector<std::pair<StringRef, StringRef>> Links;
  const auto AddLinks = [&](const Outline &Shape) {
    for (const TypeLink &Link : Shape.TypeLinks)
      if (Link.IsAlias)
        Links.emplace_back(Link.Name, Link.LeadsTo);
    for (const Outline::Line &Line : Shape.Lines)
      if (!Line.Macro.FunctionLike && Line.Macro.Body.size() == 1)
        Links.emplace_back(Line.Macro.Name, Line.Macro.Body.front());
  };
  for (const std::string &Path : Source.dependencies())
    if (const Outline *Shape = Source.index().outline(Path))
      AddLinks(*Shape);
  AddLinks(Source.outline());
  for (const StringRef Define : Source.flags().Defines)
    Links.push_back(Define.split('='));

  // Twice, since a macro may come before what it stands for.
  for (const auto &[Name, Target] :
       concat<std::pair<StringRef, StringRef>>(Links, Links))
    if (const Kinds May =
            (kindOfWord(Target, Context.db()) | Aliases.lookup(Target)) &
            Narrow;
        May != Kinds::None)
      Aliases[Name] |= May;
  // `typedef Packed<half> Row;` names a class that holds one.
  for (const auto &[Name, Target] : Links)
    if (Aliases.contains(Name) && !Aliases.contains(Target) &&
        kindOfWord(Target, Context.db()) == Kinds::None &&
        !is_contained({"const", "volatile"}, Target))
      Aliases[Name] |= Kinds::Unknown;
  // A missing header may well define a type as a narrow one.
  for (const std::string &Name : Context.types().UndeclaredTypes)
    Aliases[Name] |= Kinds::Unknown | Narrow;
}

TokenType TokenTypes::ofType(TokenRange Words) const {
  TokenType Result{Kinds::None};
  bool IsTemplate = false;
  for (const Token &Word : Words) {
    IsTemplate |= Word.is("<");
    if (!Word.isIdentifier() || Word.isOneOf({"const", "volatile", "std"}))
      continue;
    const Kinds Plain = kindOfWord(Word.Text, Context.db());
    Result.May |= Plain == Kinds::None ? Aliases.lookup(Word.Text) : Plain;
    Result.Name = Word.Text;
  }
  // What comes out of a class template may be of any of its arguments.
  if (IsTemplate)
    return {(Result.May & Narrow) | Kinds::Unknown};
  if (Result.mayBe(Kinds::ShortInteger))
    Result.May &= ~Kinds::Integer;
  if (Result.May == Kinds::None)
    Result.May = Kinds::Unknown;
  return Result;
}

std::optional<TokenRange> declaredType(const Token &Name, unsigned &Levels) {
  if (!Name.isIdentifier() || isBuiltinType(Name) ||
      !Name.next().isOneOf({"=", ";", ",", ")", "[", "(", "{", ":"}))
    return std::nullopt;
  const Token *Last = &Name.previous();
  for (; Last->isOneOf(
           {"*", "&", "&&", "const", "volatile", "__restrict__", "__restrict"});
       Last = &Last->previous())
    Levels += Last->is("*");
  const Token *First = Last;
  if (Last->isOneOf({">", ">>"}))
    First = openingAngle(*Last) ? &openingAngle(*Last)->previous() : nullptr;
  if (!First || !First->isIdentifier() || isExpressionKeyword(*First) ||
      First->isOneOf({"else", "define"}))
    return std::nullopt;
  while (First->previous().is("::") || isBuiltinType(First->previous()) ||
         (First->is("::") && First->previous().isIdentifier()))
    First = &First->previous();
  const Token &Before = First->previous();
  if (!Before.isEnd() && !Before.isOneOf({";", "{", "}", "(", ",", ":", ")"}) &&
      (!Before.isIdentifier() || isExpressionKeyword(Before)))
    return std::nullopt;
  return TokenRange(*First, *Last);
}

void TokenTypes::addVariables(ArrayRef<Token> Tokens, Variables &Found) const {
  for (const Token &Tok : Tokens) {
    Variable Declared;
    const std::optional<TokenRange> Words = declaredType(Tok, Declared.Levels);
    if (!Words)
      continue;
    Declared.Type = ofType(*Words);
    for (const Token *Next = &Tok.next(); Next->is("[");
         Next = &Next->partner().next())
      ++Declared.Levels;
    const auto [Earlier, IsNew] = Found.try_emplace(Tok.Text, Declared);
    // `a * b` only looks like a declaration.
    const bool MayBeProduct =
        Declared.Type.May == Kinds::Unknown && !Tok.previous().isIdentifier();
    if (!IsNew && !MayBeProduct &&
        Earlier->second.Type.Name != Declared.Type.Name)
      Earlier->second.Type = {Earlier->second.Type.May | Declared.Type.May};
  }
}

const TokenTypes::Variable *TokenTypes::variable(const Token &Use) {
  const ScannedFile &File = Context.file();
  for (const uint32_t Function : {File.scopeOf(Use).Function, 0U}) {
    const auto [Known, IsNew] = ByFunction.try_emplace(Function);
    const Scope &Body = File.scopes()[Function];
    if (IsNew && Function)
      addVariables({Body.Head, std::max(Body.Open, &Body.Open->partner())},
                   Known->second);
    else if (IsNew)
      for (const Token &Tok : File.tokens())
        if (!File.scopeOf(Tok).Function && Tok.next().isOneOf({"=", ";", "["}))
          addVariables(Tok, Known->second);
    if (const auto Found = Known->second.find(Use.Text);
        Found != Known->second.end())
      return &Found->second;
  }
  return nullptr;
}

const Token &endOfOperand(const Token &First) {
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

/// For a function of the vendor's whose overloads agree in their result.
TokenType TokenTypes::ofCall(const Token &Callee) const {
  const Database &Db = Context.db();
  Kinds May = Kinds::None;
  const auto Add = [&](StringRef Result) {
    const Kinds Kind = kindOfWord(
        Result.ends_with("short") ? "short" : Result.split(' ').first, Db);
    May |= Kind == Kinds::None ? Kinds::Unknown : Kind;
  };
  for (const Overload &Function : Db.overloads(Callee.Text))
    if (!Function.Cuda.empty())
      Add(Function.Result);
  if (const auto *Declared = Db.find<Prototype>(Callee.Text))
    for (const StringRef Text : Declared->Declarations)
      Add(Text.split('(').first.rsplit(' ').first);
  return {has_single_bit(to_underlying(May)) ? May : Kinds::None};
}

static TokenType ofLiteral(StringRef Text) {
  if (unsigned Value = 0; !Text.rtrim("uUlL").getAsInteger(0, Value))
    return {Value < 1U << 24U ? Kinds::ShortInteger : Kinds::Integer};
  if (Text.ends_with_insensitive("f"))
    return {Kinds::Float};
  return {Kinds::Double};
}

/// For a constant such as `CUDART_INF_BF16`, whose library tells its type.
static Kinds kindOfConstant(StringRef Word, const Database &Db) {
  const Name *Entry = findVendorName(Db, Word);
  if (!Entry || Entry->Kind != NameKind::Macro)
    return Kinds::None;
  return StringSwitch<Kinds>(Entry->Library)
      .Case("fp16", Kinds::Half)
      .Case("bf16", Kinds::Bfloat16)
      .Default(Kinds::None);
}

TokenType TokenTypes::ofTerm(TokenRange Term) {
  const Token *First = Term.First;
  while (First < Term.Last && First->isOneOf({"-", "+", "*", "++", "--"}))
    First = &First->next();
  const Token &Next = First->next();
  if (First->Kind == TokenKind::Number)
    return ofLiteral(First->Text);
  if (const Kinds Constant = kindOfConstant(First->Text, Context.db());
      Constant != Kinds::None && First == Term.Last)
    return {Constant};
  if (First->isOneOf({"!", "&", "true", "false", "sizeof"}) ||
      First->Kind == TokenKind::Character || First->Kind == TokenKind::String)
    return {Kinds::ShortInteger};
  if (First->is("(") && &Next < &First->partner()) {
    const TokenRange Inside(Next, First->partner().previous());
    return &First->partner() == Term.Last ? ofValue(Inside) : ofType(Inside);
  }
  if (const Token *Close =
          First->Text.ends_with("_cast") ? closingAngle(Next) : nullptr)
    return ofType({Next.next(), *Close});
  if (Next.is("(") && &Next.partner() == Term.Last) {
    if (const TokenType Cast = ofType(*First); Cast.May != Kinds::Unknown)
      return Cast;
    if (const TokenType Result = ofCall(*First); Result.May != Kinds::None)
      return Result;
  }
  if (Term.Last->is(")") && isListed(Context.db(), "counting-members",
                                     Term.Last->partner().previous().Text))
    return {Kinds::Integer};
  if (const TokenType Element = ofTarget(Term);
      Element.May != Kinds::Unknown || !Element.Name.empty())
    return Element;

  // Anything else may hand on a narrow float that it is made from.
  Kinds May = Kinds::Unknown;
  for (const Token *Tok = First; !Tok->isEnd() && Tok <= Term.Last;
       Tok = &(Tok->is("[") ? Tok->partner() : *Tok).next())
    if (const Variable *Named = Tok->isIdentifier() ? variable(*Tok) : nullptr;
        Named &&
        !Context.types().UndeclaredTypes.contains(Named->Type.Name.str()))
      May |= Named->Type.May & Narrow;
  return {May};
}

TokenType TokenTypes::ofTarget(TokenRange Expression) {
  unsigned Levels = 0;
  const Token *Name = Expression.First;
  for (; Name->is("*"); Name = &Name->next())
    ++Levels;
  const Token *Last = Name;
  for (; Last->next().is("[") && Last < Expression.Last;
       Last = &Last->next().partner())
    ++Levels;
  const Variable *Named = Last == Expression.Last && Name->isIdentifier()
                              ? variable(*Name)
                              : nullptr;
  if (Named && Named->Levels > Levels)
    return {Kinds::None};
  return Named && Named->Levels == Levels ? Named->Type : TokenType();
}

TokenType TokenTypes::ofValue(TokenRange Expression) {
  std::optional<TokenType> Result;
  Kinds Choices = Kinds::None;
  bool Compares = false;
  const auto Finish = [&] {
    return Compares ? TokenType{Kinds::ShortInteger}
                    : Result.value_or(TokenType());
  };
  for (const Token *First = Expression.First;;) {
    const Token &Last = endOfOperand(*First);
    if (Last.isEnd() || &Last > Expression.Last)
      return {};
    const TokenType Term = ofTerm({*First, Last});
    if (!Result) {
      Result = Term;
    } else {
      // Float takes in the integers and the narrow floats; short ones widen.
      Kinds Both = Result->May | Term.May;
      if (Result->May == Kinds::Float || Term.May == Kinds::Float)
        Both &= ~(Integers | Narrow);
      else if ((Both & Narrow) == Kinds::None)
        Both |= Kinds::Integer;
      Result = {Both, Result->Name == Term.Name ? Term.Name : ""};
    }
    const Token &Operator = Last.next();
    if (&Last == Expression.Last)
      return Choices == Kinds::None ? Finish()
                                    : TokenType{Choices | Finish().May};
    Compares |=
        Operator.isOneOf({"<", ">", "<=", ">=", "==", "!=", "&&", "||"});
    if (Operator.is(":"))
      Choices |= Finish().May;
    if (Operator.isOneOf({"?", ":", "=", ","})) {
      Result.reset();
      Compares = false;
    }
    First = &Operator.next();
  }
}

} // namespace hipify
