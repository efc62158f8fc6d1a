#ifndef HIPIFY_INDEX_BROUGHTTYPES_H
#define HIPIFY_INDEX_BROUGHTTYPES_H

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

class Database;

/// Whose 16-bit types, and which headers, come with an include once all files
/// are ported.
struct BroughtTypes {
  /// The support headers of ours; see Library::OwnTypes.
  llvm::SmallSetVector<llvm::StringRef, 2> OwnTypes;
  /// Whether it leads to a header that we do not port, and that may include
  /// HIP's.
  bool MayBringHipTypes = false;

  /// The vendors' headers and ours that every compile for HIP gets through it,
  /// by the paths that the sources give.
  llvm::SmallSetVector<llvm::StringRef, 4> SureHeaders;

  /// \p IsSure says whether every compile for HIP comes to that include.
  void add(const BroughtTypes &More, bool IsSure);
  /// For a library that ported code includes.
  void addLibrary(llvm::StringRef LibraryId, const Database &Db);
};

} // namespace hipify

#endif
