#ifndef HIPIFY_BASE_EMBEDDEDFILE_H
#define HIPIFY_BASE_EMBEDDEDFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace hipify {

/// A file that the build puts into the binary.
struct EmbeddedFile {
  llvm::StringRef Path;
  llvm::StringRef Text;
};

} // namespace hipify

#endif
