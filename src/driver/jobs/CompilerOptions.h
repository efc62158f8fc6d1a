// What each of the programs that hipify-nvcc runs gets of nvcc's options.

#ifndef HIPIFY_DRIVER_JOBS_COMPILEROPTIONS_H
#define HIPIFY_DRIVER_JOBS_COMPILEROPTIONS_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// Comes before every CUDA source. It is searched for, to be a system header.
inline constexpr llvm::StringLiteral DriverHeader = "hipify_half/driver.h";

/// Whether the line asks for relocatable device code.
bool isRelocatable(const NvccLine &Line);

/// Clang, with all the options that the line gives a CUDA source, but for those
/// that choose the output.
std::vector<std::string>
compilerCommand(const Invocation &Call,
                InputLanguage Written = InputLanguage::Cuda);

/// Options that follow those, for a step that cannot serve several GPUs.
std::vector<std::string> firstGpuAlone(const Toolchain &Tools);

/// As compilerCommand, for the host compiler, and a source in \p Written.
std::vector<std::string> hostCommand(const Invocation &Call,
                                     InputLanguage Written);

/// The translation of \p Argument for a compiler that knows no GPU.
std::vector<std::string> hostWords(const NvccArgument &Argument,
                                   const Invocation &Call);

/// Where a link finds ROCm's libraries.
std::vector<std::string> libraryFolders(const Invocation &Call);

} // namespace hipify

#endif
