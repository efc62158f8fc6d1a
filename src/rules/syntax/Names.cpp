#include "rules/syntax/Names.h"

using namespace llvm;

namespace hipify {

/// Bounds the walk over one name's declarations.
constexpr unsigned LongestWalk = 256;

const Declaration *Names::declarationOf(StringRef Name, const Token &Use) {
  const auto [Entry, IsNew] = Declarations.try_emplace(Name);
  std::vector<Declaration> &All = Entry->second;
  if (IsNew)
    for (const Token *Tok : File.spellings(Name))
      if (const auto Found = declarationAt(File, *Tok, NameKind::Function);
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

const DeclarationSyntax *Names::syntaxOf(const Declaration &Own) {
  const auto [Entry, IsNew] = Read.try_emplace(Own.At);
  std::optional<DeclarationSyntax> &Syntax = Entry->second;
  if (IsNew && Own.Kind != NameKind::Constant)
    Syntax = declarationAround(File, *Own.At);
  return Syntax ? &*Syntax : nullptr;
}

std::optional<TokenRange> Names::initializerOf(const Declaration &Own) {
  const DeclarationSyntax *Syntax = syntaxOf(Own);
  const Declarator *Variable = Syntax ? Syntax->find(*Own.At) : nullptr;
  if (!Variable || (Syntax->Enclosing && !Syntax->Whole.Last->is(";")))
    return std::nullopt;
  if (Own.Kind == NameKind::Variable && Variable->Parameters &&
      !Variable->Parameters->partner().isEnd())
    return TokenRange(*Variable->Parameters, Variable->Parameters->partner());
  return Variable->Initializer;
}

SmallVector<TemplateHead, 2> Names::templatesAround(const Token &Use) const {
  SmallVector<TemplateHead, 2> Found;
  unsigned Depth = 0;
  for (const Scope *Braces = &File.scopeOf(Use);
       Braces->Open && ++Depth < MaxNesting;
       Braces = &File.scopes()[Braces->Parent])
    if (Braces->Name && Braces->Kind != ScopeKind::Namespace)
      for (const Token *Less : readDeclaration(*Braces->Head).Templates)
        Found.push_back({readParameters(*Less), Braces->Name});
  return Found;
}

} // namespace hipify
