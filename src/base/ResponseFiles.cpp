#include "base/ResponseFiles.h"
#include "base/Files.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace hipify {
namespace {

class RecordingDisk final : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    if (!isStream(Path.str()))
      Opened.push_back(canonicalName(Path.str()));
    return ProxyFileSystem::openFileForRead(Path);
  }

  std::vector<std::string> Opened;
};

} // namespace

Expected<ExpandedArguments>
expandResponseFiles(ArrayRef<const char *> Arguments,
                    cl::TokenizerCallback Split, StringRef Folder) {
  BumpPtrAllocator Memory;
  RecordingDisk Disk(vfs::getRealFileSystem());
  SmallVector<const char *> Words(Arguments);
  if (Error Failure = cl::ExpansionContext(Memory, Split, &Disk)
                          .setCurrentDir(Folder)
                          .expandResponseFiles(Words))
    return Failure;
  return ExpandedArguments{{Words.begin(), Words.end()},
                           std::move(Disk.Opened)};
}

} // namespace hipify
