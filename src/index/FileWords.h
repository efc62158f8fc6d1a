// The identifiers of a file, each looked up in the database once.

#ifndef HIPIFY_INDEX_FILEWORDS_H
#define HIPIFY_INDEX_FILEWORDS_H

#include "index/Outline.h"

namespace hipify {

/// An identifier that a vendor has, or that starts as a vendor's names do.
struct VendorWord {
  const Token *At = nullptr;
  /// Null in the second case.
  const Name *Entry = nullptr;
};

struct FileWords {
  FileWords(const ScannedFile &File, const Database &Db);

  /// Each spelling in code or in a macro's definition, once.
  std::vector<WordId> InCode;
  /// In the order of the file.
  std::vector<VendorWord> OfVendors;
};

/// The declarations in \p File that could be mistaken for a vendor's names.
std::vector<Declaration> findDeclarations(const ScannedFile &File,
                                          const FileWords &Words);

} // namespace hipify

#endif
