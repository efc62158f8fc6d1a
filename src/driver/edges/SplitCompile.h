#ifndef HIPIFY_DRIVER_EDGES_SPLITCOMPILE_H
#define HIPIFY_DRIVER_EDGES_SPLITCOMPILE_H

#include "driver/jobs/Jobs.h"

namespace hipify {

/// Does what Clang's \p Command does, by running the jobs that Clang would.
/// Each that compiles device code is stopped behind the front end, and goes on
/// once defineEdges has changed its IR. All messages go to the file \p
/// Messages. \p HasFoldedEdges is set if defineEdges says so.
llvm::Error compileWithEdges(llvm::ArrayRef<std::string> Command,
                             const Invocation &Call, llvm::StringRef Messages,
                             bool &HasFoldedEdges);

} // namespace hipify

#endif
