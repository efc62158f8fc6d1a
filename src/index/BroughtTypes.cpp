#include "index/BroughtTypes.h"
#include "database/Database.h"
#include "database/VendorNames.h"

using namespace llvm;

namespace hipify {

void BroughtTypes::add(const BroughtTypes &More, bool IsSure) {
  if (IsSure)
    SureHeaders.insert_range(More.SureHeaders);
  OwnTypes.insert_range(More.OwnTypes);
  MayBringHipTypes |= More.MayBringHipTypes;
}

void BroughtTypes::addLibrary(StringRef LibraryId, const Database &Db) {
  if (const StringRef Types = ownTypesOf(Db, LibraryId); !Types.empty())
    OwnTypes.insert(Types);
  else if (!isListed(Db, ListId::LibrariesWithout16BitTypes, LibraryId))
    MayBringHipTypes = true;
}

} // namespace hipify
