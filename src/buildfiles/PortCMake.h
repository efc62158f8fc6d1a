#ifndef HIPIFY_BUILDFILES_PORTCMAKE_H
#define HIPIFY_BUILDFILES_PORTCMAKE_H

#include "buildfiles/BuildEditor.h"

namespace hipify::cmake {

/// Ports the scripts of one project.
void port(llvm::ArrayRef<BuildEditor *> Editors);

} // namespace hipify::cmake

#endif
