#ifndef HIPIFY_DATABASE_DATABASE_H
#define HIPIFY_DATABASE_DATABASE_H

#include "base/EmbeddedFile.h"
#include "database/tables/BuildName.h"
#include "database/tables/Header.h"
#include "database/tables/Library.h"
#include "database/tables/Name.h"
#include "database/tables/Overload.h"
#include "database/tables/Preprocessor.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <string>

namespace hipify {

class Mappings;
struct Tables;

/// Everything known about the two APIs. Immutable, so threads may share it.
class Database {
public:
  /// The compiled-in mappings, overridden by each of \p Variant and then each
  /// of \p UserFiles in turn.
  static llvm::Expected<std::unique_ptr<Database>>
  load(llvm::ArrayRef<std::string> UserFiles = {},
       llvm::ArrayRef<EmbeddedFile> Variant = {});

  /// Like load, for one file whose \p Text is already in memory.
  static llvm::Expected<std::unique_ptr<Database>>
  loadText(llvm::StringRef Text, llvm::StringRef FileName);

  ~Database();

  /// All rows of a table, in the order of their keys.
  template <typename Row> llvm::ArrayRef<Row> rows() const;

  /// The row whose first field is \p Key, or null. Fast enough to ask about
  /// every identifier of a source.
  template <typename Row> const Row *find(llvm::StringRef Key) const;

  /// The row for a HIP spelling, whether or not a CUDA name maps to it.
  const Name *findHipName(llvm::StringRef Spelling) const;

  /// The row for \p Path itself, or else for the nearest folder above it.
  const Header *findHeader(llvm::StringRef Path) const;

  llvm::ArrayRef<Overload> overloads(llvm::StringRef Function) const;

private:
  explicit Database(std::unique_ptr<Mappings> Loaded);

  std::unique_ptr<Mappings> Storage;
  const Tables &Data;
};

/// The variant that `-roc` selects: the files of `mappings/roc/`.
llvm::ArrayRef<EmbeddedFile> rocMappings();

} // namespace hipify

#endif
