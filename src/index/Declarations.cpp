#include "index/Declarations.h"
#include "lex/Syntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

/// Bounds the walks over one declaration, so that a table costs linear time.
constexpr unsigned LongestDeclaration = 128;

static bool isQualifier(const Token &Tok) {
  return Tok.isOneOf({"const", "volatile", "__restrict__", "__restrict"});
}

static bool isClassKey(const Token &Tok) {
  return Tok.isOneOf({"struct", "class", "union", "enum"});
}

/// Such as `__device__`, and its like in other languages for GPUs.
static bool isReservedSpecifier(const Token &Tok) {
  return Tok.Text.starts_with("__") && Tok.Text.ends_with("__");
}

/// Whether \p Tok can be the last word of a type.
static bool namesType(const Token &Tok) {
  const bool IsSpecifier =
      Tok.isOneOf({"static",    "extern",   "inline",  "constexpr",
                   "typedef",   "typename", "using",   "operator",
                   "friend",    "explicit", "virtual", "mutable",
                   "namespace", "public",   "private", "protected",
                   "template",  "register", "define",  "defined"}) ||
      isReservedSpecifier(Tok);
  return Tok.isIdentifier() && !IsSpecifier && !isClassKey(Tok) &&
         !isExpressionKeyword(Tok) && !Tok.previous().is("define");
}

static bool looksLikeMacro(const Token &Tok) {
  return Tok.Text.size() > 2 && none_of(Tok.Text, isLower);
}

/// The token before the statement, or the open bracket, that \p Tok stands in.
/// Braces that a class or an initialiser closes are stepped over.
static const Token *boundaryBefore(const Token &Tok) {
  const Token *Before = &Tok.previous();
  for (unsigned Steps = 0; Steps < LongestDeclaration; ++Steps) {
    const bool EndsBlock =
        Before->is("}") && &Before->next() != &Tok && !Before->next().is(",");
    if (Before->isEnd() || Before->is(";") || Before->opensBracket() ||
        EndsBlock)
      return Before;
    Before =
        &(Before->closesBracket() ? Before->partner() : *Before).previous();
  }
  return nullptr;
}

/// The first token after \p Boundary, which boundaryBefore gave for \p Tok.
static const Token &firstAfter(const Token &Boundary, const Token &Tok) {
  if (!Boundary.isEnd())
    return Boundary.next();
  const Token *First = &Tok;
  while (!First->previous().isEnd())
    First = &First->previous();
  return *First;
}

static bool declaresType(const Token &Tok) {
  const Token &Before = Tok.previous(), &After = Tok.next();
  if (Before.is("using"))
    return After.is("=");
  if (Before.isOneOf({"class", "typename"}) && After.isOneOf({",", ">", "="}))
    return Before.previous().isOneOf({"<", ","});
  if (After.isOneOf({"{", ":", "final"})) {
    // Steps over `alignas(2)` and its like.
    const Token &Key =
        Before.is(")") ? Before.partner().previous().previous() : Before;
    return isClassKey(Key);
  }
  if (!After.isOneOf({";", ",", "["}) || Before.isOneOf({"typedef", "<"}))
    return false;
  const Token *Boundary = boundaryBefore(Tok);
  return Boundary && firstAfter(*Boundary, Tok).is("typedef") &&
         !(Before.is(",") && After.is(","));
}

/// The `b` of `int a = 1, b;`.
static bool continuesDeclaration(const Token &Tok) {
  if (!Tok.next().isOneOf({"=", ";", ",", "["}))
    return false;
  const Token *Boundary = boundaryBefore(Tok);
  if (!Boundary || Boundary->isOneOf({"(", "["}))
    return false;
  const Token *Type = &firstAfter(*Boundary, Tok);
  while (Type->isOneOf({"const", "constexpr", "static"}))
    Type = &Type->next();
  if (!namesType(*Type) || !Type->next().isIdentifier())
    return false;
  int OpenAngles = 0;
  for (const Token *Word = Type; !Word->isEnd() && Word < &Tok;
       Word = &Word->next())
    OpenAngles += int{Word->is("<")} - int{Word->is(">")};
  return OpenAngles <= 0;
}

/// Whether a type stands before \p Tok, so that it is a variable or function.
static bool followsType(const Token &Tok, NameKind VendorKind, bool InBody) {
  const Token &After = Tok.next();
  const bool VendorHasValue =
      VendorKind == NameKind::Constant || VendorKind == NameKind::Variable;
  const bool MayBeCall = After.is("(") && !VendorHasValue;
  if (!After.isOneOf({"=", ";", ",", ")", "[", "(", "{", ":"}) ||
      (VendorKind == NameKind::Macro && !After.isOneOf({"=", ";"})))
    return false;

  const Token *Type = &Tok.previous();
  // A specifier may follow the result type: `float2 __device__ f()`.
  while (MayBeCall && !InBody && isReservedSpecifier(*Type))
    Type = &Type->previous();
  bool Indirect = false;
  for (; Type->isOneOf({"*", "&", "&&"}) || isQualifier(*Type);
       Type = &Type->previous())
    Indirect |= !isQualifier(*Type);
  if (isBuiltinType(*Type))
    return true;
  // In `dim3 cudaGrid(n)`, two words in a row can only be a type and a name.
  if (MayBeCall && InBody && !Indirect && !Tok.Directive && namesType(*Type) &&
      !looksLikeMacro(*Type))
    return true;
  if (MayBeCall && (InBody || VendorKind != NameKind::Function))
    return false;
  if (!Indirect && Type->isIdentifier())
    return namesType(*Type) &&
           (VendorKind != NameKind::Type || !looksLikeMacro(*Type));
  if (!Type->is(">") && !namesType(*Type))
    return false;

  // `a * b` and `a < b > c` are expressions too, but not at a statement's
  // start.
  const Token *Before = &startOfPostfixExpression(*Type).previous();
  if (Type->is(">") && !openingAngle(*Type))
    return false;
  if (Before->isOneOf({"(", ","}))
    return !InBody && !VendorHasValue && !MayBeCall;
  if (Before->isIdentifier())
    return !isExpressionKeyword(*Before) && !Before->previous().is("define");
  return (Before->isEnd() || Before->isOneOf({";", "{", "}"})) &&
         (!InBody || After.isOneOf({"=", ";"}) ||
          (!Indirect && After.isOneOf({"(", "{"})));
}

/// From \p Tok to the end of the declaration or statement whose head it is in.
/// \p Boundary is what boundaryBefore gave.
static Span extentOfParameter(const Token &Tok, const Token &Boundary) {
  // The semicolons in the head of a `for` end nothing.
  const Token *Last = Boundary.is("(") && !Boundary.partner().isEnd()
                          ? &Boundary.partner()
                          : &Tok;
  for (unsigned Steps = 0; Steps < 4 * LongestDeclaration; ++Steps) {
    const Token &Next = Last->next();
    if (Next.isEnd() || Next.is("}"))
      break;
    Last = Next.opensBracket() && !Next.partner().isEnd() ? &Next.partner()
                                                          : &Next;
    if (Next.is(";") ||
        (Next.is("{") && !Last->next().isOneOf({",", "{", ")"})))
      break;
  }
  return {Tok.Offset, Last->endOffset()};
}

StringRef namespaceName(const Scope &Braces) {
  if (Braces.Kind != ScopeKind::Namespace)
    return {};
  const Token &Name = Braces.Open->previous();
  return Name.is("namespace") ? "" : Name.Text;
}

static Declaration locate(const ScannedFile &File, const Token &Tok,
                          NameKind Kind) {
  Declaration Found{&Tok, Kind, Visibility::Local};
  if (Tok.Directive) {
    Found.Extent = {Tok.Offset, File.directiveOf(Tok).LineEnd};
    return Found;
  }
  const Token *Boundary = boundaryBefore(Tok);
  if ((Boundary && Boundary->isOneOf({"(", "["})) ||
      (Boundary && firstAfter(*Boundary, Tok).is("template") &&
       Tok.next().isOneOf({",", ">"}))) {
    Found.Extent = extentOfParameter(Tok, *Boundary);
    return Found;
  }

  const Scope *Braces = &File.scopeOf(Tok);
  if (Braces->Kind == ScopeKind::Enum && !Braces->Head->next().is("class"))
    Braces = &File.scopes()[Braces->Parent];
  if (Braces->Kind >= ScopeKind::Class) {
    const Token &Close = Braces->Open->partner();
    const bool IsMember = Braces->Kind == ScopeKind::Class;
    Found.Seen = IsMember ? Visibility::Member : Visibility::Local;
    Found.Extent = {IsMember ? Braces->Open->Offset : Tok.Offset,
                    Close.isEnd() ? Tok.endOffset() : Close.Offset};
    return Found;
  }
  while (Braces->Open && namespaceName(*Braces).empty())
    Braces = &File.scopes()[Braces->Parent];
  Found.Namespace = namespaceName(*Braces);
  Found.Seen = Braces->Open ? Visibility::Namespace : Visibility::Global;
  return Found;
}

static std::optional<Declaration> declarationInMacroHead(const Directive &Line,
                                                         const Token &Tok) {
  const Token &Name = Line.operands().front();
  if (&Tok == &Name)
    return Declaration{&Tok, NameKind::Macro};
  const Token &Open = Name.next();
  if (Open.is("(") && Open.Offset == Name.endOffset() && &Tok < &Open.partner())
    return Declaration{&Tok,
                       NameKind::Variable,
                       Visibility::Local,
                       {Tok.Offset, Line.LineEnd}};
  return std::nullopt;
}

std::optional<Declaration>
declarationAt(const ScannedFile &File, const Token &Tok, NameKind VendorKind) {
  if (Tok.Directive) {
    const Directive &Line = File.directiveOf(Tok);
    if (Line.Kind != DirectiveKind::Define || Line.operands().empty())
      return std::nullopt;
    if (std::optional<Declaration> Found = declarationInMacroHead(Line, Tok))
      return Found;
  }
  const Token &Before = Tok.previous();
  const Scope &Braces = File.scopeOf(Tok);
  if (Before.is("namespace") && !Before.previous().is("using"))
    return locate(File, Tok, NameKind::Namespace);
  if (declaresType(Tok))
    return locate(File, Tok, NameKind::Type);
  if (Braces.Kind == ScopeKind::Enum && Before.isOneOf({"{", ","}))
    return locate(File, Tok, NameKind::Constant);

  const bool InBody = Tok.Directive || Braces.Kind >= ScopeKind::Function;
  if (Before.is(",") ? continuesDeclaration(Tok)
                     : followsType(Tok, VendorKind, InBody))
    return locate(File, Tok,
                  Tok.next().is("(") && !InBody ? NameKind::Function
                                                : NameKind::Variable);
  return std::nullopt;
}

} // namespace hipify
