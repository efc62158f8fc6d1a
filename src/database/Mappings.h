#ifndef HIPIFY_DATABASE_MAPPINGS_H
#define HIPIFY_DATABASE_MAPPINGS_H

#include "database/Tables.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"
#include <map>

namespace hipify {

/// Tables under construction: each file read overrides what came before it,
/// field by field. Owns whatever the files add.
class Mappings {
public:
  explicit Mappings(const Tables &Base = {}) : Result(Base) {}

  llvm::Error read(llvm::StringRef Text, llvm::StringRef FileName);
  llvm::Error readFile(llvm::StringRef Path);

  /// Sorts and indexes the tables that changed.
  const Tables &finish();

private:
  class FileReader;

  /// Empty until a file touches the table, and then all of its rows.
  template <typename Row> using Draft = std::map<llvm::StringRef, Row>;

  template <typename Row> void finish(Draft<Row> &Rows, Table<Row> &Finished);
  void indexHipNames();

  llvm::BumpPtrAllocator Arena;
  Tables Result;
#define TABLE(Row, Key) Draft<Row> Row##Draft;
#include "database/Tables.def"
};

} // namespace hipify

#endif
