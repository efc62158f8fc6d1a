#include "rules/syntax/Names.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

/// Bounds the walks over one declaration, and over one name's declarations.
constexpr unsigned LongestWalk = 256;

const Token &nameOfParameter(TokenRange Parameter) {
  const Token *Default =
      find_if(Parameter, [](const Token &Tok) { return Tok.is("="); });
  return Default == Parameter.end() ? *Parameter.Last : Default->previous();
}

Names::Names(const ScannedFile &File) : File(File) {
  for (const Token &Tok : File.tokens())
    if (Tok.isIdentifier())
      Spellings[Tok.Text].push_back(&Tok);
}

ArrayRef<const Token *> Names::spellings(StringRef Name) const {
  const auto Found = Spellings.find(Name);
  return Found == Spellings.end() ? ArrayRef<const Token *>()
                                  : ArrayRef(Found->second);
}

/// Also knows the `b` of `dim3 a(1), b(2);`.
static std::optional<Declaration> declaredBy(const ScannedFile &File,
                                             const Token &Name) {
  const Token *First = &Name;
  for (unsigned Steps = 0;
       Steps < LongestWalk && First->next().isOneOf({"(", "{"}) &&
       First->previous().is(",") &&
       First->previous().previous().closesBracket();
       ++Steps)
    First = &First->previous().previous().partner().previous();
  std::optional<Declaration> Found =
      First->isIdentifier() ? declarationAt(File, *First, NameKind::Function)
                            : std::nullopt;
  if (Found)
    Found->At = &Name;
  return Found;
}

const Declaration *Names::declarationOf(StringRef Name, const Token &Use) {
  const auto [Entry, IsNew] = Declarations.try_emplace(Name);
  std::vector<Declaration> &All = Entry->second;
  if (IsNew)
    for (const Token *Tok : spellings(Name))
      if (const auto Found = declaredBy(File, *Tok);
          Found && Found->Kind != NameKind::Macro)
        All.push_back(*Found);
  const auto IsVisible = [&](const Declaration &Each) {
    if (Each.Seen >= Visibility::Namespace)
      return Each.At <= &Use;
    return Each.Extent.Begin <= Use.Offset && Use.Offset < Each.Extent.End;
  };
  const size_t Earlier =
      partition_point(
          All, [&](const Declaration &Each) { return Each.At <= &Use; }) -
      All.begin();
  for (const Declaration &Each :
       reverse(ArrayRef(All).take_front(Earlier).take_back(LongestWalk)))
    if (IsVisible(Each))
      return &Each;
  // A member may be declared after its use.
  for (const Declaration &Each :
       ArrayRef(All).drop_front(Earlier).take_front(LongestWalk))
    if (IsVisible(Each))
      return &Each;
  return nullptr;
}

/// The last name before the parameters, the base classes or the body.
static const Token *entityAfter(const Token &Close, const Scope &Braces) {
  const Token *Entity = nullptr;
  for (const Token *Tok = &Close.next();
       !Tok->isEnd() && Tok < Braces.Open && !Tok->is(":");
       Tok = &Tok->next()) {
    if (const Token *Greater = Tok->is("<") ? closingAngle(*Tok) : nullptr)
      Tok = Greater;
    else if (Tok->opensBracket())
      Tok = &Tok->partner();
    else if (Tok->isIdentifier() &&
             !Tok->isOneOf({"const", "noexcept", "final", "override"}))
      Entity = Tok;
  }
  return Entity;
}

SmallVector<TemplateHead, 2> Names::templatesAround(const Token &Use) const {
  SmallVector<TemplateHead, 2> Found;
  unsigned Depth = 0;
  for (const Scope *Braces = &File.scopeOf(Use);
       Braces->Open && ++Depth < MaxNesting;
       Braces = &File.scopes()[Braces->Parent]) {
    if (Braces->Kind != ScopeKind::Function && Braces->Kind != ScopeKind::Class)
      continue;
    for (const Token &Tok : TokenRange(*Braces->Head, *Braces->Open))
      if (const Token *Close = Tok.is("template") && Tok.next().is("<")
                                   ? closingAngle(Tok.next())
                                   : nullptr)
        if (const Token *Entity = entityAfter(*Close, *Braces))
          Found.push_back({splitArguments(Tok.next(), *Close), Entity});
  }
  return Found;
}

TokenRange specifiersOf(const Token &Name) {
  const Token *First = &Name.previous();
  for (unsigned Steps = 0; Steps < LongestWalk && !First->isEnd(); ++Steps) {
    const Token *Opening =
        First->isOneOf({">", ">>"}) ? openingAngle(*First) : &First->partner();
    if (Opening && !Opening->isEnd() && Opening < First)
      First = Opening;
    if (First->previous().isEnd() ||
        First->previous().isOneOf({";", "{", "}", "(", ",", ":"}))
      break;
    First = &First->previous();
  }
  return First->isEnd() ? TokenRange(Name)
                        : TokenRange(*First, Name.previous());
}

std::optional<TokenRange> initializerOf(const Token &Name) {
  const Token *First = &Name.next();
  while (First->is("["))
    First = &First->partner().next();
  if (First->isOneOf({"(", "{"}) && !First->partner().isEnd())
    return TokenRange(*First, First->partner());
  if (!First->is("="))
    return std::nullopt;
  const Token *Tok = First = &First->next();
  while (!Tok->isEnd() && !Tok->isOneOf({";", ","}) && !Tok->closesBracket()) {
    const Token *Close = Tok->is("<") && Tok->previous().isIdentifier()
                             ? closingAngle(*Tok)
                             : nullptr;
    Tok = &(Close ? *Close : (Tok->opensBracket() ? Tok->partner() : *Tok))
               .next();
  }
  // The default value of a parameter is no initializer.
  if (!Tok->isOneOf({";", ","}) || Tok == First ||
      specifiersOf(Name).First->previous().isOneOf({"(", ",", "<"}))
    return std::nullopt;
  return TokenRange(*First, Tok->previous());
}

} // namespace hipify
