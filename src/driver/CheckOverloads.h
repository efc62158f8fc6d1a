#ifndef HIPIFY_DRIVER_CHECKOVERLOADS_H
#define HIPIFY_DRIVER_CHECKOVERLOADS_H

#include "driver/Jobs.h"
#include "project/Phases.h"

namespace hipify {

/// Reads the first of \p Ports, which includes the others, with the real
/// headers and the flags of Clang's \p Command. Adds a finding for each use of
/// HIP's wrong overloads that the analysis has missed.
llvm::Error reportWrongOverloads(llvm::MutableArrayRef<PortedFile> Ports,
                                 llvm::ArrayRef<std::string> Command,
                                 const Invocation &Call);

} // namespace hipify

#endif
