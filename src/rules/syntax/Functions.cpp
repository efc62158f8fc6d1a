#include "rules/syntax/Functions.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

const Token &FunctionSyntax::qualifiedName() const {
  const Token *First = Name->previous().is("~") ? &Name->previous() : Name;
  while (const Token *Qualifier = qualifierOf(*First))
    First = Qualifier;
  return *First;
}

std::string FunctionSyntax::spelling() const {
  std::string Text = Name->previous().is("~") ? "~" : "";
  for (const Token &Tok : TokenRange(*Name, open().previous()))
    Text += Tok.Text;
  return Text;
}

static StringRef nameOf(const Scope &Braces) {
  if (Braces.Kind != ScopeKind::Class)
    return namespaceName(Braces);
  StringRef Last;
  for (const Token *Tok = Braces.Head;
       !Tok->isEnd() && Tok < Braces.Open && (!Tok->is(":") || Last.empty());
       Tok = &Tok->next()) {
    if (const Token *Close = Tok->is("<") ? closingAngle(*Tok) : nullptr)
      Tok = Close;
    else if (Tok->opensBracket())
      Tok = &Tok->partner();
    else if (Tok->isIdentifier() &&
             !Tok->isOneOf({"final", "public", "private", "protected"}))
      Last = Tok->Text;
  }
  return Last;
}

std::string FunctionSyntax::fullName(const ScannedFile &File) const {
  std::string Text = spelling();
  const Token *First = Name->previous().is("~") ? &Name->previous() : Name;
  for (; qualifierOf(*First); First = qualifierOf(*First))
    Text.insert(0, (qualifierOf(*First)->Text + "::").str());
  // The class of `A<T>::f` is one of its own.
  if (First->previous().is("::"))
    Text.insert(0, utostr(First->Offset));
  for (const Scope *Braces = &File.scopeOf(*Name); Braces->Open;
       Braces = &File.scopes()[Braces->Parent]) {
    std::string Outer;
    if (Braces->Kind == ScopeKind::Class)
      Outer = nameOf(*Braces);
    else if (Braces->Kind == ScopeKind::Namespace)
      for (const Token *Tok = &Braces->Open->previous();
           !Tok->isEnd() && !Tok->is("namespace"); Tok = &Tok->previous())
        Outer.insert(0, Tok->Text);
    if (Braces->Kind != ScopeKind::Linkage)
      Text.insert(0, Outer + "::");
  }
  return Text;
}

/// The name before \p Open, if that can start a function's parameters.
static const Token *nameBefore(const Token &Open) {
  const Token *Name = &Open.previous();
  for (const Token *Word :
       {Name, &Name->previous(), &Name->previous().previous()})
    if (Word->is("operator"))
      return Open.partner().next().is("(") ? nullptr : Word;
  if (const Token *Less = Name->is(">") ? openingAngle(*Name) : nullptr)
    Name = &Less->previous();
  const bool IsSpecifier =
      (Name->Text.starts_with("__") && Name->Text.ends_with("__")) ||
      Name->isOneOf(
          {"alignas", "decltype", "static_assert", "__declspec", "requires"});
  return Name->isIdentifier() && !IsSpecifier && !isBuiltinType(*Name) &&
                 Open.partner().next().isOneOf({"{", ";", "const", "volatile",
                                                "noexcept", "override", "final",
                                                ":", "->", "=", "&", "&&"})
             ? Name
             : nullptr;
}

/// Reads the declaration that starts at \p First, and gives its last token that
/// is no part of a class or namespace which it opens.
static const Token &readDeclaration(const ScannedFile &File, const Token &First,
                                    std::vector<FunctionSyntax> &Found) {
  std::optional<FunctionSyntax> Function;
  bool HasInitializer = false;
  const Token *Tok = &First;
  for (; !Tok->isEnd() && !Tok->isOneOf({";", "}"}); Tok = &Tok->next()) {
    const Token &Before = Tok->previous();
    if (Tok->is(":") && Before.isOneOf({"public", "private", "protected"}))
      break;
    const ScopeKind Opened = Tok->is("{") && !Tok->next().is("}")
                                 ? File.scopeOf(Tok->next()).Kind
                                 : ScopeKind::Block;
    if (Opened <= ScopeKind::Class)
      break;
    if (Opened == ScopeKind::Function ||
        (Tok->is("{") && Function &&
         !Tok->partner().next().isOneOf({",", "{"}))) {
      if (Function)
        Function->Body = Tok;
      Tok = &Tok->partner();
      break;
    }
    HasInitializer |= Tok->is("=") && !Before.is("operator");
    if (const Token *Name = Tok->is("(") && !Function && !HasInitializer
                                ? nameBefore(*Tok)
                                : nullptr)
      Function = {{First, *Tok}, Name};
    if (const Token *Close = Tok->is("<") && Before.is("template")
                                 ? closingAngle(*Tok)
                                 : nullptr)
      Tok = Close;
    else if (Tok->opensBracket())
      Tok = &Tok->partner();
  }
  if (Function && !Tok->isEnd()) {
    const Token &Name = *Function->Name;
    const Token *Qualifier =
        qualifierOf(Name.previous().is("~") ? Name.previous() : Name);
    Function->Owner = Qualifier ? Qualifier->Text : nameOf(File.scopeOf(Name));
    Found.push_back(*Function);
  }
  return *Tok;
}

std::vector<FunctionSyntax> findFunctions(const ScannedFile &File) {
  std::vector<FunctionSyntax> Found;
  const Token *Done = nullptr;
  for (const Token &Tok : File.tokens()) {
    const Scope &Braces = File.scopeOf(Tok);
    if (&Tok <= Done || Tok.Directive || Braces.Function ||
        Braces.Kind > ScopeKind::Class)
      continue;
    const Token &Last = readDeclaration(File, Tok, Found);
    // After a bracket without a partner, go on from the next semicolon.
    for (Done = std::max(&Last, &Tok);
         Last.isEnd() && !Done->is(";") && !Done->next().isEnd();)
      Done = &Done->next();
  }
  return Found;
}

SmallVector<SmallVector<const Token *>>
parameterTypes(const FunctionSyntax &Function) {
  SmallVector<SmallVector<const Token *>> Types;
  // Unlike in an expression, a `<` here always opens a template's arguments.
  bool Named = false;
  for (const Token *Tok = &Function.open();
       !Tok->isEnd() && Tok < &Function.open().partner(); Tok = &Tok->next()) {
    if (Tok == &Function.open() || Tok->is(",")) {
      Types.emplace_back();
      Named = false;
      continue;
    }
    SmallVector<const Token *> &Type = Types.back();
    const bool FollowsType = any_of(Type, [](const Token *Word) {
      return !Word->isOneOf(
          {"const", "volatile", "struct", "enum", "typename"});
    });
    Named |= Tok->is("=") ||
             (FollowsType && Tok->isIdentifier() && !isBuiltinType(*Tok) &&
              !Tok->is("const") && !Tok->previous().is("::"));
    const Token *Last = Tok->is("<") ? closingAngle(*Tok) : &Tok->partner();
    if (!Last || Last <= Tok)
      Last = Tok;
    if (!Named)
      append_range(Type, make_pointer_range(TokenRange(*Tok, *Last)));
    Tok = Last;
  }
  return Types;
}

std::vector<std::string> expandedWords(const Unit &Source, TokenRange Range) {
  Words Written;
  for (const Token &Tok : Range)
    if (Tok.Directive == Range.First->Directive)
      Written.push_back({Tok.Text});
  const auto Find = [&](StringRef Name) {
    return Source.preprocessing().Macros.likelyDefinition(Name);
  };
  MacroExpander Expander(Find);
  std::vector<std::string> Result;
  for (const Word &Each : Expander.expand(Written).value_or(Written))
    Result.push_back(Each.Text.str());
  return Result;
}

bool mentions(const Unit &Source, TokenRange Range,
              std::initializer_list<StringRef> Wanted) {
  return any_of(expandedWords(Source, Range),
                [&](StringRef Word) { return is_contained(Wanted, Word); });
}

static const Token &endOfStatement(const Token &First, unsigned Depth) {
  const Token *Tok = &First;
  while (Depth < MaxNesting && Tok->isOneOf({"if", "for", "while", "switch"})) {
    const Token &Test =
        Tok->next().is("constexpr") ? Tok->next().next() : Tok->next();
    if (!Test.is("("))
      break;
    const Token &Last = endOfStatement(Test.partner().next(), Depth + 1);
    if (!Tok->is("if") || !Last.next().is("else"))
      return Last;
    Tok = &Last.next().next();
  }
  if (Tok->is("{"))
    return Tok->partner();
  while (!Tok->isEnd() && !Tok->is(";") && !Tok->next().is("}"))
    Tok = Tok->opensBracket() && Tok->partner().next().is("}")
              ? &Tok->partner()
              : &(Tok->opensBracket() ? Tok->partner() : *Tok).next();
  return Tok->is("{") ? Tok->partner() : *Tok;
}

const Token &endOfStatement(const Token &First) {
  return endOfStatement(First, 0);
}

StringSet<> functionsReaching(ArrayRef<FunctionSyntax> All,
                              function_ref<bool(const Token &)> Matches) {
  StringMap<SmallVector<StringRef>> Callers;
  SmallVector<StringRef> Pending;
  for (const FunctionSyntax &Function : All) {
    if (!Function.Body)
      continue;
    for (const Token &Tok :
         TokenRange(*Function.Body, Function.Body->partner())) {
      if (Matches(Tok))
        Pending.push_back(Function.Name->Text);
      else if (Tok.isIdentifier() && Tok.next().isOneOf({"(", "<"}))
        Callers[Tok.Text].push_back(Function.Name->Text);
    }
  }
  StringSet<> Reaching;
  while (!Pending.empty())
    if (const StringRef Name = Pending.pop_back_val();
        Reaching.insert(Name).second)
      append_range(Pending, Callers[Name]);
  return Reaching;
}

} // namespace hipify
