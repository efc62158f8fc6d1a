#include "rules/dialect/VectorTypes.h"
#include "database/VendorNames.h"
#include "lex/DeclarationSyntax.h"
#include "lex/ScannedFile.h"

using namespace llvm;

namespace hipify {

VectorTypes::VectorTypes(const ScannedFile &File, const Database &Db) : Db(Db) {
  for (const Token &Tok : File.tokens()) {
    // An alias in a class or function means something else outside it.
    if (!Tok.isOneOf({"typedef", "using"}) ||
        File.scopeOf(Tok).Kind > ScopeKind::Linkage)
      continue;
    const DeclarationSyntax Alias = readDeclaration(Tok);
    for (const Declarator &Each : Alias.Declarators) {
      const TokenRange Type = Each.Initializer.value_or(
          Alias.Type.size() == 1 ? Alias.Type[0] : Alias.Whole);
      if (Each.Name && Each.Tokens.First == Each.Tokens.Last &&
          Type.First == Type.Last && lengthOf(*Type.First))
        Aliases[Each.Name->Text] = lengthOf(*Type.First);
    }
  }
}

unsigned VectorTypes::lengthOf(const Token &Tok) const {
  if (!Tok.isIdentifier())
    return 0;
  const char Digit = Tok.Text.back();
  if (Digit >= '1' && Digit <= '4' &&
      isListed(Db, ListId::VectorElements, Tok.Text.drop_back()))
    return Digit - '0';
  if (Tok.Text.ends_with("Complex") &&
      isListed(Db, ListId::ComplexTypes, Tok.Text))
    return 2;
  return Aliases.lookup(Tok.Text);
}

std::vector<std::string> vectorTypeNames(const Database &Db) {
  std::vector<std::string> Names;
  for (const StringRef Lane : wordsOf(Db, ListId::VectorElements))
    for (const char Length : {'1', '2', '3', '4'})
      Names.push_back(Lane.str() + Length);
  for (const StringRef Complex : wordsOf(Db, ListId::ComplexTypes))
    Names.push_back(Complex.str());
  return Names;
}

} // namespace hipify
