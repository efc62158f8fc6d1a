#include "rules/dialect/VectorTypes.h"
#include "database/VendorNames.h"
#include "lex/ScannedFile.h"

using namespace llvm;

namespace hipify {

VectorTypes::VectorTypes(const ScannedFile &File, const Database &Db) : Db(Db) {
  for (const Token &Tok : File.tokens()) {
    const bool IsTypedef = Tok.is("typedef");
    // An alias in a class or function means something else outside it.
    if ((!IsTypedef && !Tok.is("using")) ||
        File.scopeOf(Tok).Kind > ScopeKind::Linkage)
      continue;
    const Token &First = Tok.next();
    const Token &Last = IsTypedef ? First.next() : First.next().next();
    if (!Last.next().is(";"))
      continue;
    if (const unsigned Length = lengthOf(IsTypedef ? First : Last))
      Aliases[(IsTypedef ? Last : First).Text] = Length;
  }
}

unsigned VectorTypes::lengthOf(const Token &Tok) const {
  if (!Tok.isIdentifier())
    return 0;
  const char Digit = Tok.Text.back();
  if (Digit >= '1' && Digit <= '4' &&
      isListed(Db, "vector-elements", Tok.Text.drop_back()))
    return Digit - '0';
  if (Tok.Text.ends_with("Complex") && isListed(Db, "complex-types", Tok.Text))
    return 2;
  return Aliases.lookup(Tok.Text);
}

std::vector<std::string> vectorTypeNames(const Database &Db) {
  std::vector<std::string> Names;
  for (const StringRef Lane : Db.find<WordList>("vector-elements")->Words)
    for (const char Length : {'1', '2', '3', '4'})
      Names.push_back(Lane.str() + Length);
  for (const StringRef Complex : Db.find<WordList>("complex-types")->Words)
    Names.push_back(Complex.str());
  return Names;
}

} // namespace hipify
