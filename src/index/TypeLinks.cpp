#include "index/TypeLinks.h"
#include "database/VendorNames.h"
#include "lex/ScannedFile.h"

using namespace llvm;

namespace hipify {

/// The words from \p Start to the next semicolon, but for those in brackets.
static SmallVector<const Token *> wordsOfStatement(const Token &Start) {
  SmallVector<const Token *> Found;
  for (const Token *Tok = &Start.next();
       !Tok->isEnd() && !Tok->isOneOf({";", "typedef", "using"});
       Tok = &(Tok->opensBracket() ? Tok->partner() : *Tok).next())
    if (Tok->isIdentifier())
      Found.push_back(Tok);
  return Found;
}

static const Token &nameOfClass(const Scope &Body) {
  for (const Token &Tok : reverse(ArrayRef(Body.Head, Body.Open)))
    if (Tok.isOneOf({"struct", "class", "union"}) && Tok.next().isIdentifier())
      return Tok.next();
  return Body.Open->partner().next();
}

/// The function or variable in whose declaration \p Type stands; or null.
static const Token *declaredWith(const Token &Type) {
  // Far enough for any parameter list, and no quadratic time without one.
  constexpr unsigned MostTokens = 200;
  const Token *Tok = &Type;
  for (unsigned Count = 0; Count < MostTokens && !Tok->isEnd(); ++Count) {
    if (Tok->is(")"))
      return &Tok->partner().previous();
    if (Tok->isOneOf({"(", "[", "{", "=", ";"}))
      return &Tok->previous();
    Tok = &Tok->next();
  }
  return nullptr;
}

std::vector<TypeLink> findTypeLinks(const ScannedFile &File, const Database &Db,
                                    UniqueStringSaver &Saver) {
  std::vector<TypeLink> Found;
  const auto Add = [&](const Token *Holder, const Token &LeadsTo,
                       bool IsAlias = false) {
    if (Holder && Holder->isIdentifier() && Holder != &LeadsTo)
      Found.push_back(
          {Saver.save(Holder->Text), Saver.save(LeadsTo.Text), IsAlias});
  };
  for (const Token &Tok : File.tokens()) {
    const Scope &Around = File.scopeOf(Tok);
    if (!Tok.isIdentifier() || Tok.Directive || Around.Function)
      continue;
    if (Tok.is("typedef") || (Tok.is("using") && Tok.next().next().is("="))) {
      const SmallVector<const Token *> Words = wordsOfStatement(Tok);
      for (const Token *Word : Words)
        Add(Tok.is("using") ? Words.front() : Words.back(), *Word, true);
    } else if (const Name *Entry = findVendorName(Db, Tok.Text);
               Entry && Entry->Kind == NameKind::Type && !Tok.next().is("*") &&
               isNarrowFloat(Db, Entry->Library)) {
      Add(Around.Kind == ScopeKind::Class ? &nameOfClass(Around)
                                          : declaredWith(Tok),
          Tok);
    }
  }
  return Found;
}

} // namespace hipify
