// The text of a port as Clang reads it.

#ifndef HIPIFY_DRIVER_PORT_PORTTEXT_H
#define HIPIFY_DRIVER_PORT_PORTTEXT_H

#include "project/Phases.h"

namespace hipify {

/// The port, with `#line` directives that give each line its source's number.
/// With \p SpareKernels, no warning is given within a function for the device,
/// since nvcc's host compiler never sees one.
std::string numberedPort(const PortedFile &File, bool SpareKernels);

/// Declares, at the top of the first of \p Ports, the names that HIP lacks and
/// that their findings are about. Code that uses one then compiles, as long as
/// nothing is emitted for it.
void declareMissingNames(llvm::MutableArrayRef<PortedFile> Ports,
                         const Database &Db);

} // namespace hipify

#endif
