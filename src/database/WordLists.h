// The lists of words in the mappings. Code names them by enumerator, and the
// build refuses a mapping file of ours with an id that has none.

#ifndef HIPIFY_DATABASE_WORDLISTS_H
#define HIPIFY_DATABASE_WORDLISTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"

namespace hipify {

class Database;

enum class ListId : uint8_t {
#define LIST(Enumerator, Id) Enumerator,
#include "database/WordLists.def"
};

enum class ListFamily : uint8_t {
#define FAMILY(Enumerator, Id) Enumerator,
#include "database/WordLists.def"
};

llvm::ArrayRef<llvm::StringRef> wordsOf(const Database &Db, ListId List);
/// Empty if \p Family has no list for \p Subject.
llvm::ArrayRef<llvm::StringRef> wordsOf(const Database &Db, ListFamily Family,
                                        const llvm::Twine &Subject);

bool isListed(const Database &Db, ListId List, llvm::StringRef Word);
bool isListed(const Database &Db, ListFamily Family, const llvm::Twine &Subject,
              llvm::StringRef Word);
/// Whether \p Word starts with one of the words of \p List.
bool startsAsListed(const Database &Db, ListId List, llvm::StringRef Word);

} // namespace hipify

#endif
