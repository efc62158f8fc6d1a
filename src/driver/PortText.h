// The text of a port as Clang reads it.

#ifndef HIPIFY_DRIVER_PORTTEXT_H
#define HIPIFY_DRIVER_PORTTEXT_H

#include "project/Phases.h"

namespace hipify {

/// The port, with `#line` directives that give each line its source's number.
/// With \p SpareKernels, no warning is given within a function for the device,
/// since nvcc's host compiler never sees one.
std::string numberedPort(const PortedFile &File, bool SpareKernels);

/// Starts the lines that markedPort adds.
inline constexpr llvm::StringLiteral FindingMark = "#pragma hipify_half ";

/// The port, with a line for each of its findings that is left after
/// preprocessing unless the finding is in a skipped branch. It holds
/// FindingMark, \p FileNumber and the finding's number.
std::string markedPort(const PortedFile &File, size_t FileNumber);

} // namespace hipify

#endif
