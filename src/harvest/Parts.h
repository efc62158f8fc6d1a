// The parts of the mappings that are made from vendors' headers.

#ifndef HIPIFY_HARVEST_PARTS_H
#define HIPIFY_HARVEST_PARTS_H

#include "harvest/Sdk.h"

namespace hipify::harvest {

struct Request {
  /// The folder of mappings to update.
  std::string Mappings;
  /// Folders that each hold an `include`.
  std::vector<std::string> Roots;
  Recipe How;

  /// Gives each vendor's releases among Roots, oldest first. It fails unless
  /// both have one.
  llvm::Error sortSdks(std::vector<Sdk> &Cuda, std::vector<Sdk> &Hip) const;
  /// \p Path is relative to Mappings.
  llvm::Error write(llvm::StringRef Path, llvm::StringRef Text) const;
};

/// The files below \p Top / \p Folder, relative to \p Top and in order.
std::vector<std::string> filesBelow(llvm::StringRef Top,
                                    llvm::StringRef Folder);

/// Merges each release into the histories, and derives the name pairs again.
llvm::Error harvestReleases(const Request &Asked);
/// Compares the types and numbers of the names that the mappings pair.
llvm::Error sweepDeclarations(const Request &Asked);
/// Finds the members of CUB and Thrust that ROCm's lack.
llvm::Error sweepNamespaces(const Request &Asked);
/// Finds the names that `-roc` replaces, and why it leaves others.
llvm::Error harvestRoc(const Request &Asked);
/// Finds the name that each of PyTorch's CUDA headers has on ROCm.
llvm::Error harvestPytorch(const Request &Asked);
/// Writes the support header that gives `cuda::std` the standard's names.
llvm::Error harvestLibcudacxx(const Request &Asked);

} // namespace hipify::harvest

#endif
