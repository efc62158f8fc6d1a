#include "database/WordLists.h"
#include "database/Database.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;

namespace hipify {

static ArrayRef<StringRef> wordsUnder(const Database &Db, StringRef Id) {
  const auto *Row = Db.find<WordList>(Id);
  return Row ? Row->Words : ArrayRef<StringRef>();
}

ArrayRef<StringRef> wordsOf(const Database &Db, ListId List) {
  static constexpr StringLiteral Ids[] = {
#define LIST(Enumerator, Id) Id,
#include "database/WordLists.def"
  };
  return wordsUnder(Db, Ids[static_cast<size_t>(List)]);
}

ArrayRef<StringRef> wordsOf(const Database &Db, ListFamily Family,
                            const Twine &Subject) {
  static constexpr StringLiteral Ids[] = {
#define FAMILY(Enumerator, Id) Id,
#include "database/WordLists.def"
  };
  SmallString<64> Storage;
  return wordsUnder(
      Db,
      (Ids[static_cast<size_t>(Family)] + ":" + Subject).toStringRef(Storage));
}

bool isListed(const Database &Db, ListId List, StringRef Word) {
  return is_contained(wordsOf(Db, List), Word);
}

bool isListed(const Database &Db, ListFamily Family, const Twine &Subject,
              StringRef Word) {
  return is_contained(wordsOf(Db, Family, Subject), Word);
}

bool startsAsListed(const Database &Db, ListId List, StringRef Word) {
  return any_of(wordsOf(Db, List),
                [&](StringRef Start) { return Word.starts_with(Start); });
}

} // namespace hipify
