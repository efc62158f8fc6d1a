// What the caches of runs and of analyses have in common.

#ifndef HIPIFY_PROJECT_CACHE_CACHE_H
#define HIPIFY_PROJECT_CACHE_CACHE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace hipify {

/// A folder of this user's for what can be made again; empty if there is none.
std::string cacheFolder();

/// Tells the database with these files from others; nothing if one is no
/// ordinary file.
std::optional<std::string> databaseId(llvm::ArrayRef<std::string> MappingFiles);

/// One file in the cache. It holds only for this build of the program.
class CacheEntry {
public:
  /// \p Name chooses the file within \p Kind's folder. \p Inputs is all that
  /// its contents depend on.
  CacheEntry(llvm::StringRef Kind, llvm::StringRef Name,
             llvm::StringRef Inputs);

  /// Nothing if the file is missing, damaged, or was made from other inputs.
  std::optional<std::string> load() const;
  /// A failure costs only time, and so is not reported.
  void store(llvm::StringRef Contents) const;

private:
  std::string seal(llvm::StringRef Contents) const;

  std::string Path, Fingerprint;
};

} // namespace hipify

#endif
