#include "index/Constructors.h"
#include "lex/ScannedFile.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

static const Token &skipBrackets(const Token &Tok) {
  return (Tok.opensBracket() ? Tok.partner() : Tok).next();
}

/// The name before the class's bases or body, or else the one after it.
static StringRef nameOf(const Scope &Class) {
  StringRef Name = Class.Open->partner().next().Text;
  bool AfterKey = false;
  for (const Token *Tok = Class.Head;
       !Tok->isEnd() && Tok < Class.Open && !Tok->is(":");
       Tok = &skipBrackets(*Tok)) {
    if (const Token *Close = Tok->is("<") ? closingAngle(*Tok) : nullptr)
      Tok = Close;
    else if (AfterKey && Tok->isIdentifier() && !Tok->is("final") &&
             !Tok->next().is("("))
      Name = Tok->Text;
    AfterKey |= Tok->isOneOf({"struct", "class", "union"});
  }
  return Name;
}

/// Whether the constructor or destructor whose parameters \p Open starts needs
/// no arguments, and is not known to be empty.
static bool runsCode(const Token &Open) {
  const bool IsDefault = all_of(splitArguments(Open), [](TokenRange Parameter) {
    return any_of(Parameter,
                  [](const Token &Tok) { return Tok.isOneOf({"=", "void"}); });
  });
  const Token *After = &Open.partner().next();
  if (After->is("noexcept"))
    After = &After->next();
  return IsDefault && !After->is("=") &&
         !(After->is("{") && After->next().is("}"));
}

static bool isConstructed(const Scope &Class, StringRef Name,
                          const ScannedFile &File, const StringSet<> &Types) {
  if (any_of(TokenRange(*Class.Head, *Class.Open),
             [&](const Token &Tok) { return Types.contains(Tok.Text); }))
    return true;
  // What the member declaration has shown so far.
  bool IsField = true, IsInitialized = false;
  for (const Token *Tok = &Class.Open->next();
       !Tok->isEnd() && Tok < &Class.Open->partner();
       Tok = &skipBrackets(*Tok)) {
    const Token &Next = Tok->next();
    if (Tok->is(Name) && Next.is("(") && runsCode(Next))
      return true;
    IsField &= !Tok->isOneOf(
        {"(", "static", "using", "typedef", "template", "operator"});
    IsInitialized |= Types.contains(Tok->Text) && !Next.isOneOf({"*", "&"});
    if (!Tok->isOneOf({";", "{", "="}))
      continue;
    const bool HasInitializer =
        Tok->is("=") ||
        (Tok->is("{") && File.scopeOf(Next).Kind == ScopeKind::Block);
    if (IsField && (IsInitialized || HasInitializer))
      return true;
    IsField = !Tok->is("=");
    IsInitialized = false;
  }
  return false;
}

/// Adds the name that the alias starting at \p Keyword gives one of \p Types.
static void addAlias(const Token &Keyword, StringSet<> &Types) {
  const Token *Last = &Keyword;
  bool NamesOne = false;
  for (; !Last->next().isEnd() && !Last->next().isOneOf({";", "{"});
       Last = &Last->next())
    NamesOne |= Types.contains(Last->next().Text);
  if (NamesOne)
    Types.insert((Keyword.is("using") ? Keyword.next() : *Last).Text);
}

void addConstructedTypes(const ScannedFile &File, StringSet<> &Types) {
  // A class is complete at its closing brace, so one pass in order will do.
  for (const Token &Tok : File.tokens()) {
    if (Tok.is("}") && !Tok.Directive) {
      const Scope &Braces = File.scopeOf(Tok.partner().next());
      if (Braces.Kind != ScopeKind::Class || Braces.Open != &Tok.partner())
        continue;
      if (const StringRef Name = nameOf(Braces);
          Name != ";" && isConstructed(Braces, Name, File, Types))
        Types.insert(Name);
    } else if (!Types.empty() && Tok.isOneOf({"using", "typedef"})) {
      addAlias(Tok, Types);
    }
  }
}

} // namespace hipify
