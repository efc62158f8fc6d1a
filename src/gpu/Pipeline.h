#ifndef HIPIFY_GPU_PIPELINE_H
#define HIPIFY_GPU_PIPELINE_H

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace hipify::gpu {

/// Runs \p Passes, written as for `opt`, on device code. `default<O3>` and its
/// like have the GPU passes in them, and so take what Clang's front end makes
/// under HIPIFY_HALF_GPU_PASSES. With \p Explains, the passes say on standard
/// error what they could not do.
llvm::Error runPipeline(llvm::Module &M, llvm::TargetMachine &Target,
                        llvm::StringRef Passes, bool Explains = false);

} // namespace hipify::gpu

#endif
