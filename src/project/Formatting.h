#ifndef HIPIFY_PROJECT_FORMATTING_H
#define HIPIFY_PROJECT_FORMATTING_H

#include "project/Phases.h"

namespace hipify {

/// Lays out the lines that \p Port changed as the `.clang-format` above its
/// source says. Without such a file nothing changes. The error gives the cause
/// without the source's path.
llvm::Error formatChangedLines(PortedFile &Port);

} // namespace hipify

#endif
