#ifndef HIPIFY_DRIVER_TOOLKIT_TOOLKIT_H
#define HIPIFY_DRIVER_TOOLKIT_TOOLKIT_H

#include "driver/Toolchain.h"

namespace hipify {

/// Names the toolkit folder whose `nvcc` is running.
inline constexpr llvm::StringLiteral ToolkitVariable = "HIPIFY_HALF_TOOLKIT";

/// A toolkit's file that makes the preprocessor's output name the strings in
/// the macros `HIPIFY_HALF_CONFIGURATION` and `HIPIFY_HALF_SETTINGS_FILE`.
inline constexpr llvm::StringLiteral ConfigurationHeader = "configuration.h";

/// A toolkit's file that comes before every HIP source. It suits the ports of
/// any release, which bring their own support headers.
inline constexpr llvm::StringLiteral HipSourceHeader = "hip_source.h";

/// Stands for all that the headers and libraries of a toolkit depend on.
std::string toolkitStamp(const Toolchain &Tools, const Settings &Chosen);

/// Writes a folder that build systems take for a CUDA toolkit. Its headers and
/// libraries lead to ROCm's, and its `nvcc` is this program. Refuses a folder
/// that holds anything but such a toolkit.
llvm::Error makeToolkit(llvm::StringRef Folder, const Toolchain &Tools,
                        const Settings &Chosen, const Database &Db);

/// A whole toolkit for these arguments: the one whose `nvcc` is running if it
/// fits, or else one in the cache. Without a cache, it is made below \p
/// Scratch.
llvm::Expected<std::string> findToolkit(const Toolchain &Tools,
                                        const Settings &Chosen,
                                        const Database &Db,
                                        llvm::StringRef Scratch);

/// The CUDA release that `nvcc` answers with, such as 12.9.0.
std::string toolkitVersion(const Settings &Chosen);

} // namespace hipify

#endif
