#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace hipify {

namespace {

/// What a token can be in a declaration.
enum class Role : uint8_t {
  None,
  Name,
  Specifier,
  Attribute, ///< A specifier that may take arguments, or follow the name.
  Qualifier,
  Builtin,
  TypeOf,
  Key,
};

/// A name with its qualifiers and template arguments.
struct QualifiedName {
  const Token *Name = nullptr, *Last = nullptr;
};

class Reader {
public:
  /// A parameter ends at a comma, and at \p Stop.
  explicit Reader(const Token &First, const Token *Stop = nullptr)
      : Tok(&First), Stop(Stop), Read{First} {}

  DeclarationSyntax run() &&;

private:
  bool atEnd() const {
    return Tok->isEnd() || Steps > LongestDeclaration || (Stop && Tok >= Stop);
  }
  TokenRange takeThrough(const Token &Last);
  TokenRange take() {
    return takeThrough(Tok->opensBracket() ? Tok->partner() : *Tok);
  }
  TokenRange takeWithArguments();
  void takeOperand();

  bool readSpecifier();
  void readTemplateHead();
  void readClass();
  bool readNameInSpecifiers();
  bool isDeclaredName(QualifiedName Named) const;
  void readName(Declarator &Into, unsigned Depth);
  void readFunctionEnd(Declarator &Into);
  Declarator readDeclarator();

  /// Keeps the time linear where many declarations start in one long list.
  static constexpr unsigned LongestDeclaration = 2048;

  const Token *Tok;
  const Token *const Stop;
  unsigned Steps = 0;
  DeclarationSyntax Read;
};

} // namespace

static Role roleOf(const Token &Tok) {
  if (!Tok.isIdentifier())
    return Role::None;
  if (Tok.Text[0] == '_')
    return StringSwitch<Role>(Tok.Text)
        .Cases({"__restrict__", "__restrict"}, Role::Qualifier)
        .Cases({"__typeof__", "__typeof"}, Role::TypeOf)
        .Cases({"__declspec", "_Pragma", "__inline"}, Role::Attribute)
        .EndsWith("__", Role::Attribute)
        .Default(Role::Name);
  if (isBuiltinType(Tok))
    return Role::Builtin;
  return StringSwitch<Role>(Tok.Text)
      .Cases({"const", "volatile"}, Role::Qualifier)
      .Cases({"static", "extern", "inline", "constexpr", "consteval",
              "constinit", "typedef", "using", "friend", "virtual", "mutable",
              "register", "thread_local", "template", "requires"},
             Role::Specifier)
      .Cases({"alignas", "explicit", "static_assert", "asm"}, Role::Attribute)
      .Cases({"decltype", "typeof"}, Role::TypeOf)
      .Cases({"struct", "class", "union", "enum", "typename", "namespace"},
             Role::Key)
      .Cases({"if", "for", "while", "switch", "default", "public", "private",
              "protected"},
             Role::None)
      .Default(isExpressionKeyword(Tok) ? Role::None : Role::Name);
}

static bool startsName(const Token &Tok) {
  return roleOf(Tok) == Role::Name || Tok.isOneOf({"::", "~"});
}

static bool isIndirection(const Token &Tok) {
  return Tok.isOneOf({"*", "&", "&&"});
}

static bool startsAttributeList(const Token &Tok) {
  return Tok.is("[") && Tok.next().is("[");
}

/// Whether \p Open starts the `(*name)` of a pointer to a function or an array.
static bool startsNestedName(const Token &Open) {
  return Open.is("(") && isIndirection(Open.next()) &&
         Open.partner().next().isOneOf({"(", "["});
}

/// What follows \p Word and its arguments, if it has any.
static const Token &pastArguments(const Token &Word) {
  return Word.next().is("(") ? Word.next().partner().next() : Word.next();
}

static bool mayFollowParameters(const Token &Tok) {
  return roleOf(Tok) == Role::Qualifier || roleOf(Tok) == Role::Attribute ||
         Tok.isOneOf({"noexcept", "override", "final", "throw", "try"});
}

static QualifiedName readQualifiedName(const Token &First) {
  constexpr unsigned LongestName = 64;
  QualifiedName Found{nullptr, &First};
  const Token *Tok = &First;
  for (unsigned Steps = 0; Steps < LongestName; ++Steps, Tok = &Tok->next()) {
    if (Tok->isOneOf({"::", "template", "~"}))
      continue;
    if (!Tok->isIdentifier())
      return {nullptr, &Tok->previous()};
    Found = {Tok, Tok};
    if (Tok->is("operator")) {
      for (Tok = &Tok->next(); !Tok->isEnd() && ++Steps < LongestName;
           Tok = &Tok->next())
        if (Tok->next().isOneOf({"(", ";"}))
          return {Found.Name, Tok};
      break;
    }
    while (Tok->next().is("##") && !Tok->next().next().isEnd())
      Tok = &Tok->next().next();
    if (const Token *Close =
            Tok->next().is("<") ? closingAngle(Tok->next()) : nullptr)
      Tok = Close;
    Found.Last = Tok;
    if (!Tok->next().is("::"))
      break;
  }
  return Found;
}

TokenRange Reader::takeThrough(const Token &Last) {
  const Token &First = *Tok;
  if (!First.isEnd())
    Read.Whole.Last = Last.isEnd() ? &First : &Last;
  Tok = &Last.next();
  ++Steps;
  return {First, *Read.Whole.Last};
}

TokenRange Reader::takeWithArguments() {
  return takeThrough(Tok->next().is("(") && !startsNestedName(Tok->next())
                         ? Tok->next().partner()
                         : *Tok);
}

/// Takes one token of an expression, or a list in which commas end nothing.
void Reader::takeOperand() {
  const Token *Close = Tok->is("<") && Tok->previous().isIdentifier()
                           ? closingAngle(*Tok)
                           : nullptr;
  // In `a = i < n, b = j > 0` they do.
  if (Close && !Close->next().isIdentifier() &&
      Close->next().Kind != TokenKind::Number)
    takeThrough(*Close);
  else
    take();
}

void Reader::readTemplateHead() {
  if (Tok->is("requires")) {
    do {
      take();
      startsName(*Tok) ? takeThrough(*readQualifiedName(*Tok).Last) : take();
    } while (!atEnd() && Tok->isOneOf({"&&", "||"}));
  } else if (const Token *Close =
                 Tok->next().is("<") ? closingAngle(Tok->next()) : nullptr) {
    Read.Templates.push_back(&Tok->next());
    takeThrough(*Close);
  } else {
    Read.Specifiers.push_back(take());
  }
}

void Reader::readClass() {
  const Token &Key = *Tok;
  Read.Key = take().First;
  Read.HasType = true;
  if (Tok->isOneOf({"class", "struct", "..."}))
    take();
  // In a definition, macros may stand before the name.
  QualifiedName First, Last;
  const Token *Next = Tok;
  for (; !Next->isEnd() && ++Steps < LongestDeclaration;) {
    const QualifiedName Named =
        startsName(*Next) ? readQualifiedName(*Next) : QualifiedName();
    if (startsAttributeList(*Next)) {
      Next = &Next->partner().next();
    } else if (roleOf(*Next) == Role::Attribute || Next->is("final") ||
               (Named.Name && !First.Name && Next->next().is("(") &&
                pastArguments(*Next).isIdentifier())) {
      Next = &pastArguments(*Next);
    } else if (Named.Name) {
      First = First.Name ? First : Named;
      Next = &(Last = Named).Last->next();
    } else {
      break;
    }
  }
  const bool IsDefined = Next->isOneOf({"{", ":"}) && !Key.is("typename");
  Read.Tag = IsDefined ? Last.Name : First.Name;
  if (IsDefined) {
    while (!atEnd() && !Tok->isOneOf({"{", ";"}) && !Tok->closesBracket())
      takeOperand();
    if (Tok->is("{"))
      Read.Members = take().First;
  } else if (First.Name) {
    takeThrough(*First.Last);
  }
  Read.Type.emplace_back(Key, *Read.Whole.Last);
}

/// Whether the name at the reader is declared, and no part of the specifiers.
bool Reader::isDeclaredName(QualifiedName Named) const {
  const Token *After = &Named.Last->next();
  if (Named.Name->is("operator"))
    return true;
  if (startsNestedName(*After))
    return false;
  const bool IsCall = After->is("(");
  if (IsCall)
    After = &After->partner().next();
  for (unsigned Count = 0; Count < 8 && mayFollowParameters(*After); ++Count)
    After = &pastArguments(*After);
  const bool GoesOn = After->isIdentifier() || After->isOneOf({"*", "~"});
  if (IsCall)
    return !GoesOn || After->is("requires") ||
           (Read.HasType && any_of(Named.Name->Text, isLower));
  return !GoesOn && !After->isOneOf({"&", "&&", "..."}) &&
         (Read.HasType || (After->is("=") && Read.says("using")));
}

bool Reader::readNameInSpecifiers() {
  const QualifiedName Named = readQualifiedName(*Tok);
  if (!Named.Name || isDeclaredName(Named))
    return false;
  if (const Token &After = Named.Last->next();
      After.is("(") && !startsNestedName(After)) {
    Read.Specifiers.push_back(takeThrough(After.partner()));
  } else {
    Read.Type.push_back(takeThrough(*Named.Last));
    Read.HasType = true;
  }
  return true;
}

/// Returns whether there was one.
bool Reader::readSpecifier() {
  switch (const Role Is = roleOf(*Tok)) {
  case Role::Specifier:
    if (Tok->isOneOf({"template", "requires"}))
      readTemplateHead();
    else
      Read.Specifiers.push_back(takeThrough(
          Tok->next().Kind == TokenKind::String ? Tok->next() : *Tok));
    return true;
  case Role::Attribute:
    Read.Specifiers.push_back(takeWithArguments());
    return true;
  case Role::Qualifier:
  case Role::Builtin:
  case Role::TypeOf:
    Read.Type.push_back(Is == Role::TypeOf ? takeWithArguments() : take());
    if (Is == Role::TypeOf && Tok->is("::"))
      Read.Type.back().Last = takeThrough(*readQualifiedName(*Tok).Last).Last;
    Read.HasType |= Is != Role::Qualifier;
    return true;
  case Role::Key:
    readClass();
    return !Read.Key->is("namespace");
  case Role::Name:
    return readNameInSpecifiers();
  case Role::None:
    break;
  }
  if (startsAttributeList(*Tok)) {
    Read.Specifiers.push_back(take());
    return true;
  }
  return Tok->is("::") && readNameInSpecifiers();
}

void Reader::readName(Declarator &Into, unsigned Depth) {
  constexpr unsigned DeepestName = 16;
  while (!atEnd()) {
    Into.IsIndirect |= isIndirection(*Tok);
    const Role Is = roleOf(*Tok);
    // A macro may stand for `__restrict__`.
    const bool IsMacro = Is == Role::Name && Into.IsIndirect &&
                         !Tok->is("operator") &&
                         roleOf(Tok->next()) == Role::Name;
    if (Is == Role::Attribute)
      takeWithArguments();
    else if (isIndirection(*Tok) || Tok->is("...") || Is == Role::Qualifier ||
             IsMacro)
      take();
    else
      break;
  }
  if (atEnd())
    return;
  if (startsNestedName(*Tok) && Depth < DeepestName) {
    const Token &Close = takeThrough(*Tok).First->partner();
    readName(Into, Depth + 1);
    takeThrough(Close);
    if (Tok->is("("))
      take();
  } else if (const QualifiedName Named =
                 startsName(*Tok) ? readQualifiedName(*Tok) : QualifiedName();
             Named.Name) {
    Into.Name = Named.Name;
    takeThrough(*Named.Last);
    if (Tok->is("("))
      Into.Parameters = take().First;
  }
  while (!atEnd() && Tok->is("["))
    take();
}

/// Reads what follows the parameters, up to the end of a body.
void Reader::readFunctionEnd(Declarator &Into) {
  // Each branch of a conditional may have a head of its own for one body.
  while (!atEnd() && (mayFollowParameters(*Tok) || Tok->isOneOf({"&", "&&"}) ||
                      (roleOf(*Tok) == Role::Name &&
                       Tok->Branch == Tok->previous().Branch)))
    takeWithArguments();
  if (Tok->isOneOf({"->", "requires"}))
    while (!atEnd() && !Tok->isOneOf({"{", ";", "=", ":"}) &&
           !Tok->closesBracket())
      takeOperand();
  if (Tok->is(":"))
    while (!atEnd() && !Tok->is(";") && !Tok->closesBracket() &&
           !(Tok->is("{") && Tok->previous().isOneOf({")", "}", "..."})))
      take();
  if (!atEnd() && Tok->is("{"))
    Into.Body = take().First;
}

Declarator Reader::readDeclarator() {
  const Token &First = *Tok;
  Declarator Found{First};
  readName(Found, 0);
  Found.Tokens.Last = Tok == &First ? &First - 1 : Read.Whole.Last;
  if (Found.Parameters)
    readFunctionEnd(Found);
  while (!Found.Body && !atEnd() && roleOf(*Tok) == Role::Attribute)
    takeWithArguments();
  if (Found.Body || atEnd())
    return Found;
  if (Tok->is("{") && Found.Name) {
    Found.Initializer = take();
  } else if (Tok->is("=") || (Tok->is(":") && Found.Name)) {
    const Token &Sign = *take().First;
    while (!atEnd() && !Tok->isOneOf({",", ";"}) && !Tok->closesBracket())
      takeOperand();
    if (Sign.is("=") && Read.Whole.Last != &Sign)
      Found.Initializer.emplace(Sign.next(), *Read.Whole.Last);
  }
  return Found;
}

DeclarationSyntax Reader::run() && {
  while (!atEnd() && readSpecifier())
    ;
  if (Read.Members && Read.Key->is("namespace")) {
    Read.IsComplete = true;
    return std::move(Read);
  }
  while (!atEnd() && !Tok->is(";")) {
    const Token *Before = Tok;
    const Declarator Next = readDeclarator();
    if (Tok != Before)
      Read.Declarators.push_back(Next);
    if (Next.Body) {
      Read.IsComplete = !Next.Body->partner().isEnd();
      return std::move(Read);
    }
    if (Stop || !Next.Name || !Tok->is(","))
      break;
    take();
  }
  Read.IsComplete = Tok->isOneOf({";", ")"}) ||
                    (Stop && (Tok >= Stop || Tok->is(","))) ||
                    (Read.Whole.First->Directive && Tok->isEnd());
  if (!Stop && (Tok->is(";") || Tok == Read.Whole.First))
    take();
  return std::move(Read);
}

/// Steps over the labels and the heads of statements at \p First.
static const Token &pastLabels(const Token &First) {
  for (const Token *Tok = &First;;) {
    const Token *Last = Tok;
    if (Tok->is("case"))
      while (!Last->isEnd() && !Last->isOneOf({":", ";"}))
        Last = &Last->next();
    else if (Tok->isIdentifier() && Tok->next().is(":") &&
             roleOf(*Tok) != Role::Key)
      Last = &Tok->next();
    else if (Tok->isOneOf({"if", "for", "while", "switch"}) ||
             (Tok->is("constexpr") && Tok->previous().is("if")))
      Last = Tok->next().is("(") ? &Tok->next().partner() : Tok;
    else if (!Tok->isOneOf({"else", "do"}))
      return *Tok;
    if (Last->next().isEnd() || Last->next().closesBracket())
      return *Tok;
    Tok = &Last->next();
  }
}

DeclarationSyntax readDeclaration(const Token &First) {
  return Reader(pastLabels(First)).run();
}

/// Reads the parameters of \p Open from \p First on, until \p Take says no.
static void takeParameters(const Token &Open, const Token &First,
                           function_ref<bool(DeclarationSyntax &&)> Take) {
  const Token *Close = Open.is("<") ? closingAngle(Open) : &Open.partner();
  for (const Token *Tok = &First; Close && !Tok->isEnd() && Tok < Close;
       Tok = &Tok->next()) {
    DeclarationSyntax Read = Reader(*Tok, Close).run();
    Read.Enclosing = &Open;
    Tok = Read.Whole.Last;
    if (!Take(std::move(Read)))
      return;
    while (!Tok->isEnd() && Tok < Close && !Tok->is(","))
      Tok = &Tok->nextSibling();
  }
}

SmallVector<DeclarationSyntax, 0> readParameters(const Token &Open) {
  SmallVector<DeclarationSyntax, 0> Found;
  takeParameters(Open, Open.next(), [&](DeclarationSyntax &&Read) {
    Found.push_back(std::move(Read));
    return true;
  });
  return Found;
}

std::optional<DeclarationSyntax> parameterAround(const Token &Open,
                                                 const Token &Tok) {
  // Up to the first angle bracket, each comma starts a parameter.
  const Token *Before = &Open;
  for (const Token *At = &Open.next();
       !At->isEnd() && At < &Tok && !At->is("<"); At = &At->nextSibling())
    if (At->is(","))
      Before = At;
  std::optional<DeclarationSyntax> Found;
  takeParameters(Open, Before->next(), [&](DeclarationSyntax &&Read) {
    const TokenRange Whole = Read.Whole;
    if (Whole.First <= &Tok && &Tok <= Whole.Last)
      Found = std::move(Read);
    return Whole.Last < &Tok;
  });
  return Found;
}

} // namespace hipify
