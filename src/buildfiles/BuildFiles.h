// Ports the files that tell CMake and Make how to build a project.

#ifndef HIPIFY_BUILDFILES_BUILDFILES_H
#define HIPIFY_BUILDFILES_BUILDFILES_H

#include "rewrite/Port.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VersionTuple.h"
#include <optional>

namespace hipify {

class Database;

enum class BuildSystem : uint8_t {
  CMake,
  Make,
  Other, ///< Its files are not ported, but get findings.
};

/// Whose file \p Path is, by its name.
std::optional<BuildSystem> buildSystemOf(llvm::StringRef Path);

struct BuildFile {
  /// One that buildSystemOf knows.
  llvm::StringRef Path;
  llvm::StringRef Text;
  /// The way from the port's folder to the headers that give a host compiler
  /// the 16-bit types; empty if no source needs them.
  std::string HostHeaders;
};

struct BuildOptions {
  /// The names, without folders, of the `.cu` files that become `.hip`.
  llvm::StringSet<> Renamed;
  /// The AMD GPUs to build for; if none, the build looks for those installed.
  std::vector<std::string> Gpus;
  /// What the build's tests of CUDA's version are to see.
  llvm::VersionTuple CudaVersion;
  /// What the sources are ported for, as `__CUDA_ARCH__` counts it.
  unsigned CudaArch = 0;
  /// CUDA's libraries whose equivalents the ports need, though the sources do
  /// not.
  std::vector<llvm::StringRef> AddedLibraries;
};

/// One result for each of \p Files. They are ported together, since one file
/// sets a variable and another gives it to nvcc.
std::vector<PortResult> portBuildFiles(llvm::ArrayRef<BuildFile> Files,
                                       const BuildOptions &Options,
                                       const Database &Db);

/// The NVIDIA architecture that \p Files build for, if they spell out one and
/// no other.
std::optional<unsigned> soleArchitecture(llvm::ArrayRef<BuildFile> Files,
                                         const Database &Db);

/// Whether \p File names, or has a pattern for, one of the renamed sources.
bool namesRenamedSource(const BuildFile &File, const BuildOptions &Options);

} // namespace hipify

#endif
