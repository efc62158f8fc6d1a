#include "base/ResponseFiles.h"
#include "base/Files.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace hipify {
namespace {

class RecordingDisk final : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    if (!isStream(Path.str())) {
      Opened.push_back(canonicalName(Path.str()));
      return ProxyFileSystem::openFileForRead(Path);
    }
    // LLVM would read a pipe until the memory is full.
    Expected<std::string> Text = readSource(Path.str());
    if (!Text) {
      Refusal = (Path + ": " + toString(Text.takeError())).str();
      return std::make_error_code(std::errc::io_error);
    }
    Piped.addFile("/" + Twine(++Pipes), 0,
                  MemoryBuffer::getMemBufferCopy(*Text));
    return Piped.openFileForRead("/" + Twine(Pipes));
  }

  std::vector<std::string> Opened;
  std::string Refusal;

private:
  vfs::InMemoryFileSystem Piped;
  unsigned Pipes = 0;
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
                          .expandResponseFiles(Words)) {
    if (Disk.Refusal.empty())
      return Failure;
    consumeError(std::move(Failure));
    return createStringError(Disk.Refusal);
  }
  return ExpandedArguments{{Words.begin(), Words.end()},
                           std::move(Disk.Opened)};
}

} // namespace hipify
