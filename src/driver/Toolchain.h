#ifndef HIPIFY_DRIVER_TOOLCHAIN_H
#define HIPIFY_DRIVER_TOOLCHAIN_H

#include "flags/NvccLine.h"
#include "project/settings/Settings.h"
#include "verify/Verify.h"

namespace hipify {

/// The programs, headers and libraries that `hipify-nvcc` builds with.
struct Toolchain {
  Rocm Against;
  std::string Clang;
  /// Compiles C and C++ sources, and links.
  std::string HostCompiler;
  /// See hostLibraryOptions.
  std::vector<std::string> HostLibrary;
  /// As `--offload-arch` names them. Empty if none is named or installed.
  std::vector<std::string> Gpus;
  /// Whether the program is to run on the CPU, in place of those GPUs.
  bool OnCpu = false;

  /// The folder of ROCm's libraries; empty if it has none, or none is used.
  std::string libraryFolder() const;
  /// The path of one of them, such as `libhipblas.so`; or empty.
  std::string findLibrary(llvm::StringRef Name) const;
  /// Whether ROCm lies where compilers look anyway.
  bool isSystemWide() const { return Against.Root == "/usr"; }
  /// The OpenMP runtime that Clang's code calls; empty if it is not installed.
  std::string openMpLibrary() const;
  /// Clang, and the options that tell it of ROCm and the GPUs.
  std::vector<std::string> clangCommand() const;
};

/// The command line comes first, then the environment, then \p Chosen.
llvm::Expected<Toolchain> findToolchain(const NvccLine &Line,
                                        const Settings &Chosen);

/// The options that give Clang the host compiler's C++ library, which nvcc uses
/// too. It asks that compiler. None if \p Line chooses a library itself.
std::vector<std::string> hostLibraryOptions(const Toolchain &Tools,
                                            const NvccLine &Line,
                                            llvm::StringRef Scratch);

/// The value of an environment variable; empty if it is not set.
std::string environment(llvm::StringRef Name);

} // namespace hipify

#endif
