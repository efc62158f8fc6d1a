#ifndef HIPIFY_DATABASE_TABLES_RELEASE_H
#define HIPIFY_DATABASE_TABLES_RELEASE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VersionTuple.h"
#include <vector>

namespace hipify {

enum class Vendor : uint8_t { Cuda, Hip };

/// A release whose headers were harvested.
struct Release {
  /// `cuda-12.2` or `hip-7.2`.
  llvm::StringRef Id;
  /// Headers of separately shipped libraries that the harvest did not have.
  /// Nothing is known about their names in this release.
  llvm::ArrayRef<llvm::StringRef> Lacks;

  static constexpr void fields(auto Field) {
    Field("id", &Release::Id);
    Field("lacks", &Release::Lacks);
  }
};

/// The versions of \p Whose among \p All, oldest first. Leaves out those that
/// lack \p Header.
std::vector<llvm::VersionTuple> versionsOf(Vendor Whose,
                                           llvm::ArrayRef<Release> All,
                                           llvm::StringRef Header = "");

} // namespace hipify

#endif
