// When and how hipify-gpu-passes takes the place of Clang's optimiser and back
// end. Words are those of a `clang -cc1` job for device code.

#ifndef HIPIFY_DRIVER_JOBS_GPUPASSES_H
#define HIPIFY_DRIVER_JOBS_GPUPASSES_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// The path of a program or library that is installed with `hipify-nvcc`.
std::string installedPart(llvm::StringRef Name);

/// The options with which Clang's front end makes IR for the passes. None if
/// the user has turned them off.
std::vector<std::string> gpuPassOptions(const Invocation &Call);

/// Whether \p Job asks for nothing that the passes' program would not do.
bool suitsGpuPasses(llvm::ArrayRef<std::string> Job);

/// Whether \p Ir, made with gpuPassOptions, can be compiled only by the passes.
bool needsGpuPasses(llvm::StringRef Ir);

/// Makes such IR that does not need them what it would be without those
/// options. Returns whether some kernel has no launch bounds.
bool restoreLaunchBounds(std::string &Ir);

/// The command that makes of the file \p IrPath, whose text is \p Ir, what \p
/// Job would.
llvm::Expected<std::vector<std::string>>
gpuPassCommand(llvm::ArrayRef<std::string> Job, llvm::StringRef Ir,
               llvm::StringRef IrPath, llvm::StringRef Output,
               const Invocation &Call);

} // namespace hipify

#endif
