#ifndef HIPIFY_PROJECT_INPUTS_HEADERS_H
#define HIPIFY_PROJECT_INPUTS_HEADERS_H

#include "database/Target.h"
#include "project/inputs/CompileFlags.h"
#include "project/inputs/Inputs.h"

namespace hipify {

/// The project files that \p Inputs include, directly or not. Paths are
/// absolute, and sorted.
std::vector<std::string> includedHeaders(llvm::ArrayRef<Input> Inputs,
                                         const ProjectFlags &Flags,
                                         const Database &Db, const Target &For);

} // namespace hipify

#endif
