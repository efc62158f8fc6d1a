#ifndef HIPIFY_BUILDFILES_PORTMAKE_H
#define HIPIFY_BUILDFILES_PORTMAKE_H

#include "buildfiles/BuildEditor.h"

namespace hipify::make {

/// Ports the Makefiles of one project.
void port(llvm::ArrayRef<BuildEditor *> Files);

} // namespace hipify::make

#endif
