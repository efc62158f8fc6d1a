#ifndef HIPIFY_VERIFY_COMPILE_H
#define HIPIFY_VERIFY_COMPILE_H

#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace hipify {

class Database;

struct CompilePlace {
  std::string Path;
  unsigned Line = 1;
};

struct CompileError {
  std::string Message;
  /// Where it is, then the includes, instantiations and calls that lead there.
  std::vector<CompilePlace> Trail;
  /// If set, this is no error, but a use of this overload of HIP's, which
  /// computes otherwise than CUDA's.
  std::string Overload;
};

/// Runs Clang's front end on a HIP source. Inline PTX, which only the assembler
/// would refuse, is an error too. For \p OverloadsAlone, see Verification.
std::vector<CompileError>
compile(const std::vector<std::string> &Command,
        llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk,
        const Database &Db, bool OverloadsAlone);

} // namespace hipify

#endif
