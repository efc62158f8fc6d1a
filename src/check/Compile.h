#ifndef HIPIFY_CHECK_COMPILE_H
#define HIPIFY_CHECK_COMPILE_H

#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace hipify {

struct CompilePlace {
  std::string Path;
  unsigned Line = 1;
};

struct CompileError {
  std::string Message;
  /// Where it is, then the includes, instantiations and calls that lead there.
  std::vector<CompilePlace> Trail;
};

/// Runs Clang's front end on a HIP source. Inline PTX, which only the assembler
/// would refuse, is an error too.
std::vector<CompileError>
compile(const std::vector<std::string> &Command,
        llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

} // namespace hipify

#endif
