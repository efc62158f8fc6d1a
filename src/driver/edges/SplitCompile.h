#ifndef HIPIFY_DRIVER_EDGES_SPLITCOMPILE_H
#define HIPIFY_DRIVER_EDGES_SPLITCOMPILE_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// Does what Clang's \p Command does, by running the jobs that Clang would.
/// Each that compiles device code is stopped behind the front end, and goes on
/// in Clang or in the GPU passes. All messages go to the file \p Messages, if
/// one is named. With \p HasFoldedEdges, defineEdges changes the IR, and that
/// is set if it says so.
llvm::Error compileInHalves(llvm::ArrayRef<std::string> Command,
                            const Invocation &Call,
                            llvm::StringRef Messages = "",
                            bool *HasFoldedEdges = nullptr);

} // namespace hipify

#endif
