// Divides a file into its declarations, each with the words that it spells.

#include "analysis/Relevance.h"
#include "database/VendorNames.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

static void tidy(std::vector<WordId> &Words) {
  sort(Words);
  Words.erase(llvm::unique(Words), Words.end());
}

/// Tells whether one of \p Tokens is a narrow float's.
static bool addWords(ArrayRef<Token> Tokens, const Database &Db,
                     std::vector<WordId> &Words) {
  bool IsNarrow = false;
  for (const Token &Tok : Tokens) {
    if (!Tok.isIdentifier())
      continue;
    Words.push_back(wordId(Tok.Text));
    // The support headers have narrow types of their own.
    const Name *Entry = IsNarrow ? nullptr : findVendorName(Db, Tok.Text);
    IsNarrow |= (Entry && isNarrowFloat(Db, Entry->Library)) ||
                (Tok.IsPorted && Tok.Text.starts_with("fp"));
  }
  tidy(Words);
  return IsNarrow;
}

/// Whether \p Tok names nothing of the project's own, though it may stand where
/// a declared name does.
static bool isCommonWord(const Token &Tok) {
  return isBuiltinType(Tok) || Tok.previous().previous().is("std") ||
         Tok.isOneOf({"std",         "const",
                      "template",    "operator",
                      "public",      "private",
                      "protected",   "override",
                      "noexcept",    "decltype",
                      "sizeof",      "static_assert",
                      "static_cast", "default",
                      "delete",      "true",
                      "false",       "nullptr",
                      "alignas",     "__attribute__",
                      "__align__",   "__launch_bounds__"});
}

/// The identifiers of \p Head that stand where a declared name or its
/// qualifier does.
static void addDeclared(ArrayRef<Token> Head, std::vector<WordId> &Names) {
  for (const Token *Tok = Head.begin(); Tok < Head.end(); ++Tok) {
    if (Tok->isIdentifier() && !Tok->Directive && !isCommonWord(*Tok) &&
        Tok->next().isOneOf(
            {";", ",", "=", "[", "(", "{", ":", "::", "<", ")"}))
      Names.push_back(wordId(Tok->Text));
    // What follows is an initialiser, or those of a constructor's members.
    if (Tok->is("=") && !Tok->previous().is("operator") &&
        none_of(ArrayRef(Tok, Head.end()),
                [](const Token &Later) { return Later.is(","); }))
      return;
    if (Tok->is(":") && Tok->previous().is(")"))
      return;
    // But for a pointer to a function, the name is never in parentheses.
    if (Tok->is("(") && !Tok->next().is("*") && &Tok->partner() > Tok)
      Tok = &Tok->partner();
    // Nor is it among a template's parameters.
    else if (Tok->is("template") && Tok->next().is("<"))
      if (const Token *Close = closingAngle(Tok->next()); Close > Tok)
        Tok = Close;
  }
}

static Definition macroOf(const Directive &Line, const Database &Db) {
  Definition Macro{.IsGeneric = true,
                   .Declares = {wordId(Line.operands().front().Text)}};
  const ArrayRef<Token> Rest = Line.operands().drop_front();
  Macro.BodyIsNarrow = addWords(Rest, Db, Macro.Body);
  Macro.Pastes = any_of(Rest, [](const Token &Tok) {
    return Tok.is("##") && !Tok.previous().is(",");
  });
  return Macro;
}

static bool isGeneric(ArrayRef<Token> Head) {
  return any_of(
      Head, [](const Token &Tok) { return Tok.isOneOf({"template", "auto"}); });
}

static Definition describe(ArrayRef<Token> Head, const ScannedFile &File,
                           const Database &Db) {
  Definition Result{.IsGeneric = isGeneric(Head)};
  Result.HeadIsNarrow = addWords(Head, Db, Result.Head);
  Result.IsOperator =
      any_of(Head, [](const Token &Tok) { return Tok.is("operator"); });
  addDeclared(Head, Result.Declares);
  for (const Scope *Around = &File.scopeOf(Head.front());
       Around->Kind == ScopeKind::Class;
       Around = &File.scopes()[Around->Parent]) {
    const ArrayRef<Token> ClassHead(Around->Head, Around->Open + 1);
    addDeclared(ClassHead, Result.Declares);
    Result.IsGeneric |= isGeneric(ClassHead);
    // `typedef struct { ... } Name;`
    if (const Token &After = Around->Open->partner().next();
        After.isIdentifier())
      Result.Declares.push_back(wordId(After.Text));
  }
  tidy(Result.Declares);
  return Result;
}

std::vector<Definition> definitionsIn(StringRef Text, const Database &Db) {
  std::vector<Definition> Found;
  const auto File = expectedToOptional(ScannedFile::scan(Text));
  if (!File)
    return Found;
  for (const Directive &Line : File->directives())
    if (Line.Kind == DirectiveKind::Define && !Line.operands().empty())
      Found.push_back(macroOf(Line, Db));

  DenseMap<const Token *, ScopeKind> Opened;
  for (const Scope &Braces : File->scopes().drop_front())
    Opened[Braces.Open] = Braces.Kind;
  const ArrayRef<Token> Tokens = File->tokens();
  const Token *First = nullptr;
  for (const Token *Tok = Tokens.begin(); Tok < Tokens.end(); ++Tok) {
    if (Tok->Directive)
      continue;
    First = First ? First : Tok;
    const ScopeKind Kind = Opened.lookup(Tok);
    const Token &Close = Tok->partner();
    // An initialiser or an enumeration is part of its declaration.
    if (Tok->is("{") && Kind >= ScopeKind::Enum &&
        Kind != ScopeKind::Function && &Close > Tok) {
      Tok = &Close;
      if (Tok + 1 < Tokens.end())
        continue;
    }
    if (!Tok->isOneOf({";", "{", "}"}) && Tok + 1 < Tokens.end())
      continue;
    const ArrayRef<Token> Head(std::exchange(First, nullptr), Tok + 1);
    if (Kind == ScopeKind::Namespace || Kind == ScopeKind::Linkage)
      continue;
    Definition &Made = Found.emplace_back(describe(Head, *File, Db));
    if (Kind == ScopeKind::Function && &Close > Tok) {
      Made.Extent = {Head.front().Offset, Close.endOffset()};
      Made.BodyIsNarrow = addWords({Tok, &Close}, Db, Made.Body);
      // The lines of a fragment count as the function's own.
      Made.BodyIsNarrow |= any_of(ArrayRef(Tok, &Close), [](const Token &Word) {
        return Word.Directive && Word.is("include");
      });
      Tok = &Close;
    }
  }
  return Found;
}

} // namespace hipify
