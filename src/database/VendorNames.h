// Look-ups in the database that several parts of the scan share.

#ifndef HIPIFY_DATABASE_VENDORNAMES_H
#define HIPIFY_DATABASE_VENDORNAMES_H

#include "database/Database.h"
#include "database/WordLists.h"
#include <bitset>

namespace hipify {

/// The entry for CUDA's or HIP's spelling of a name. Null for the macros that
/// guard or configure code, which have tables of their own.
const Name *findVendorName(const Database &Db, llvm::StringRef Spelling);

/// The entry for an include that names no project file, if it is NVIDIA's.
const Header *findVendorHeader(const Database &Db, llvm::StringRef Path,
                               bool Angled);

/// Whether a build would define \p Name for AMD alone, as with `USE_ROCM`.
bool namesAmdBuild(const Database &Db, llvm::StringRef Name);

/// Whether Target::IgnoresAmdBranches takes the macro \p Name as undefined.
bool selectsAmdBranch(const Database &Db, llvm::StringRef Name);

/// Whether \p Path is a header of C, C++ or POSIX.
bool isStandardHeader(const Database &Db, llvm::StringRef Path);

/// Whether \p LibraryId is one of the narrow float types.
bool isNarrowFloat(const Database &Db, llvm::StringRef LibraryId);

/// See Library::OwnTypes.
llvm::StringRef ownTypesOf(const Database &Db, llvm::StringRef LibraryId);

/// Whether a use of \p Entry shows that its library is in use. `__hadd` does
/// not, since fp16 and bf16 both have it.
bool impliesLibrary(const Database &Db, const Name &Entry);

/// Whether the port redirects a name that HIP may have too, as `warpSize`.
bool mayBeHipsOwn(const Database &Db, const Name &Entry);

/// Whether both vendors have the header under one path, as with Thrust.
bool isSharedByVendors(const Header &Entry);

/// CUDA's macro for which a port writes \p Macro; or else \p Macro.
llvm::StringRef cudaGuardOf(const Database &Db, llvm::StringRef Macro);

/// Whether a port writes \p Macro for one that CUDA has in the device pass
/// alone, so that HIP's host pass takes the same branch.
bool standsInBothPasses(const Database &Db, llvm::StringRef Macro);

/// Whether \p Macro is a version that only some header defines.
bool isVersionFromHeader(const Guard &Macro);

/// Whether the release \p Added, which may be empty, comes after \p Release.
bool isNewerThan(llvm::StringRef Added, llvm::VersionTuple Release);

/// The header that declares what nvcc provides without an include.
llvm::StringRef runtimeHeader(const Database &Db);

/// The `warp.h` of an include of `../hipify_half/warp.h`; otherwise empty.
llvm::StringRef supportHeaderIn(llvm::StringRef IncludePath);

/// Finds the library that a name seems to belong to by how it starts.
class LibraryPrefixes {
public:
  explicit LibraryPrefixes(const Database &Db);

  /// The library with the longest prefix that \p Spelling continues with a new
  /// word, or null.
  const Library *libraryOf(llvm::StringRef Spelling) const;

private:
  llvm::ArrayRef<Library> Libraries;
  /// Hashes of the prefixes' first two letters, which turn most names away.
  std::bitset<1024> Starts;
};

} // namespace hipify

#endif
