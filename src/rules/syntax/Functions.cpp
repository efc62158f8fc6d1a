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
  return Braces.Name ? Braces.Name->Text : "";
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

std::vector<FunctionSyntax> findFunctions(const ScannedFile &File) {
  std::vector<FunctionSyntax> Found;
  forEachDeclaration(File, [&](const DeclarationSyntax &Read) {
    if (!Read.IsComplete || Read.Declarators.empty() ||
        !Read.Declarators[0].Parameters)
      return;
    const Declarator &Own = Read.Declarators[0];
    const Token &Name = *Own.Name;
    const Token *Qualifier =
        qualifierOf(Name.previous().is("~") ? Name.previous() : Name);
    Found.push_back({{*Read.Whole.First, *Own.Parameters},
                     &Name,
                     Own.Body,
                     Qualifier ? Qualifier->Text : nameOf(File.scopeOf(Name))});
  });
  return Found;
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

bool mentions(const Unit &Source, const FunctionSyntax &Function,
              std::initializer_list<StringRef> Wanted) {
  return any_of(Source.wordsOfHead(Function.Head),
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
              : &Tok->nextSibling();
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
