#include "index/FileWords.h"
#include "database/VendorNames.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

FileWords::FileWords(const ScannedFile &File, const Database &Db) {
  struct Spelling {
    const Name *Entry = nullptr;
    bool IsVendors = false, IsInCode = false;
  };
  const LibraryPrefixes Prefixes(Db);
  DenseMap<WordId, Spelling> Spellings(
      std::min<size_t>(File.tokens().size() / 16, 4096));
  for (const Token &Tok : File.tokens()) {
    if (!Tok.isIdentifier())
      continue;
    const auto [Found, IsNew] = Spellings.try_emplace(wordId(Tok.Text));
    Spelling &Known = Found->second;
    if (IsNew) {
      Known.Entry = findVendorName(Db, Tok.Text);
      Known.IsVendors = Known.Entry || Prefixes.libraryOf(Tok.Text);
    }
    if (!Known.IsInCode && (Known.IsInCode = File.isCode(Tok)))
      InCode.push_back(Found->first);
    if (Known.IsVendors)
      OfVendors.push_back({&Tok, Known.Entry});
  }
}

std::vector<Declaration> findDeclarations(const ScannedFile &File,
                                          const FileWords &Words) {
  std::vector<Declaration> Found;
  for (const auto &[Tok, Entry] : Words.OfVendors) {
    if (isMemberAccess(*Tok))
      continue;
    const NameKind Guess =
        Tok->next().is("(") ? NameKind::Function : NameKind::Variable;
    if (auto Declared = declarationAt(File, *Tok, Entry ? Entry->Kind : Guess))
      Found.push_back(*Declared);
  }
  return Found;
}

} // namespace hipify
