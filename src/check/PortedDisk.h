#ifndef HIPIFY_CHECK_PORTEDDISK_H
#define HIPIFY_CHECK_PORTEDDISK_H

#include "base/EmbeddedFile.h"
#include "check/Compile.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace hipify {

/// Holds Clang's own headers, in `include/`.
inline constexpr llvm::StringLiteral ResourceFolder = "/<clang>";

/// The disk, with the ports in place of their sources by whatever path those
/// are reached, and with Clang's headers and ours added.
class PortedDisk final : public llvm::vfs::ProxyFileSystem {
public:
  /// \p Others have absolute paths, and texts that end before a NUL.
  explicit PortedDisk(llvm::ArrayRef<VisiblePort> Ports,
                      llvm::ArrayRef<EmbeddedFile> Others = {});

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override {
    return static_cast<bool>(status(Path));
  }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  /// The number of the port that this disk shows as \p File.
  std::optional<unsigned> portOf(llvm::sys::fs::UniqueID File) const;

private:
  std::string redirect(const std::string &Path);

  /// By the file on the real disk, and by the one in memory.
  std::map<llvm::sys::fs::UniqueID, unsigned> Replacing, Shown;
  /// By the path that a port is to have.
  llvm::StringMap<unsigned> Named;
};

} // namespace hipify

#endif
