#include "index/Declarations.h"
#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static bool looksLikeMacro(const Token &Tok) {
  return Tok.Text.size() > 2 && none_of(Tok.Text, isLower);
}

/// Spares the reader the many uses that no declared name looks like.
static bool mayBeDeclared(const Token &Tok) {
  const Token &Before = Tok.previous();
  return (Before.isIdentifier() ||
          Before.isOneOf(
              {"*", "&", "&&", ">", ">>", ">>>", ",", "}", ")", "]", "..."})) &&
         Tok.next().isOneOf(
             {"=", ";", ",", ")", "[", "(", "{", ":", ">", "final"});
}

/// Whether what was read as the declarator \p Own could not as well be a use of
/// the vendor's name: in an expression, or behind a macro.
static bool isBeyondDoubt(const DeclarationSyntax &Read, const Declarator &Own,
                          NameKind VendorKind, bool InBody) {
  const Token &Name = *Own.Name;
  if (!Read.HasType ||
      (VendorKind == NameKind::Macro && !Name.next().isOneOf({"=", ";"})))
    return false;
  const TokenRange Type = Read.typeNames().back();
  if (isBuiltinType(*Type.Last) || Read.isAlias() || Read.Key)
    return true;
  const bool VendorHasValue =
      VendorKind == NameKind::Constant || VendorKind == NameKind::Variable;
  const bool MayBeCall = Own.Parameters && !VendorHasValue;
  const bool IsIndirect = Read.Declarators.front().IsIndirect;
  if (MayBeCall && InBody)
    return !IsIndirect && !Name.Directive && !looksLikeMacro(*Type.Last);
  if (MayBeCall)
    return !Read.Enclosing &&
           (VendorKind == NameKind::Function ||
            (VendorKind == NameKind::Type && !looksLikeMacro(*Type.Last)));
  // Two words in a row can only be a type and a name.
  if (!IsIndirect && Type.Last->isIdentifier())
    return VendorKind != NameKind::Type || !looksLikeMacro(*Type.Last);
  if (Read.Type.size() > 1 || !Read.Specifiers.empty())
    return true;
  // `a * b` and `a < b > c` are expressions too, but no statements.
  return Read.Whole.Last->is(";") ||
         (!InBody && !(Read.Enclosing && VendorHasValue));
}

/// From the parameter \p Tok to the end of the declaration or statement whose
/// head it is in.
static Span extentOfParameter(const Token &Tok, const Token &Open) {
  constexpr unsigned LongestHead = 512;
  const Token *Last = Open.is("<") ? closingAngle(Open) : &Open.partner();
  if (!Last || Last->isEnd())
    Last = &Tok;
  for (unsigned Steps = 0; Steps < LongestHead; ++Steps) {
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
  return Braces.Kind == ScopeKind::Namespace && Braces.Name ? Braces.Name->Text
                                                            : "";
}

static Declaration locate(const ScannedFile &File, const Token &Tok,
                          NameKind Kind, const Token *Enclosing = nullptr) {
  Declaration Found{&Tok, Kind, Visibility::Local};
  if (Tok.Directive) {
    Found.Extent = {Tok.Offset, File.directiveOf(Tok).LineEnd};
    return Found;
  }
  if (Enclosing) {
    Found.Extent = extentOfParameter(Tok, *Enclosing);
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
  if (Braces.Kind == ScopeKind::Enum && Before.isOneOf({"{", ","}))
    return locate(File, Tok, NameKind::Constant);
  const std::optional<DeclarationSyntax> Read =
      mayBeDeclared(Tok) ? declarationAround(File, Tok) : std::nullopt;
  if (!Read)
    return std::nullopt;
  // A class that is only named may be the vendor's.
  const bool IsTypeParameter =
      Read->Enclosing && Read->Enclosing->is("<") && Read->name() == &Tok;
  if (Read->Tag == &Tok && (Read->Members || IsTypeParameter))
    return locate(File, Tok, NameKind::Type, Read->Enclosing);
  const Declarator *Own = Read->find(Tok);
  const bool InBody = Tok.Directive || Braces.Kind >= ScopeKind::Function;
  if (!Own ||
      !(Before.is("using") || isBeyondDoubt(*Read, *Own, VendorKind, InBody)))
    return std::nullopt;
  if (Read->isAlias())
    return locate(File, Tok, NameKind::Type);
  return locate(File, Tok,
                Own->Parameters && !InBody ? NameKind::Function
                                           : NameKind::Variable,
                Read->Enclosing);
}

} // namespace hipify
