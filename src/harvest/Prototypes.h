#ifndef HIPIFY_HARVEST_PROTOTYPES_H
#define HIPIFY_HARVEST_PROTOTYPES_H

#include "harvest/Sdk.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace hipify::harvest {

/// Fills Found.Prototypes for the device and runtime names in Found.Names.
void collectPrototypes(clang::ASTContext &Parsed, Declarations &Found);

} // namespace hipify::harvest

#endif
