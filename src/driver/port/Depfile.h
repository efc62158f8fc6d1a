#ifndef HIPIFY_DRIVER_PORT_DEPFILE_H
#define HIPIFY_DRIVER_PORT_DEPFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace hipify {

/// The file to which the compiler \p Command writes rules for Make, if it does.
/// It is `-` for standard output.
std::optional<std::string> depfileOf(llvm::ArrayRef<std::string> Command);

/// \p Rules without the files in \p Folder, which is canonical. A file that a
/// link in the folder leads to stays, under its own path.
std::string rulesWithout(llvm::StringRef Rules, llvm::StringRef Folder);

} // namespace hipify

#endif
