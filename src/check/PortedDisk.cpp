#include "check/PortedDisk.h"
#include "base/Files.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hipify {

/// Clang's own headers, by their paths below its `include` folder.
ArrayRef<EmbeddedFile> clangHeaders();

static constexpr StringLiteral SupportInMemory = "/<support>/";

static std::string portInMemory(unsigned Number) {
  return "/<ports>/" + utostr(Number);
}

static IntrusiveRefCntPtr<vfs::FileSystem>
withFilesInMemory(ArrayRef<VisiblePort> Ports, ArrayRef<EmbeddedFile> Others) {
  auto Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  const auto Add = [&](const Twine &Path, StringRef Text) {
    Memory->addFile(Path, 0, MemoryBuffer::getMemBuffer(Text));
  };
  for (const EmbeddedFile &Header : clangHeaders())
    Add(ResourceFolder + "/include/" + Header.Path, Header.Text);
  for (const EmbeddedFile &Header : supportFiles())
    Add(SupportInMemory + Header.Path, Header.Text);
  for (const auto [Number, Port] : enumerate(Ports))
    Add(portInMemory(Number), Port.Text);
  for (const EmbeddedFile &Other : Others)
    Add(Other.Path, Other.Text);
  auto Disk =
      makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::getRealFileSystem());
  Disk->pushOverlay(Memory);
  return Disk;
}

PortedDisk::PortedDisk(ArrayRef<VisiblePort> Ports,
                       ArrayRef<EmbeddedFile> Others)
    : ProxyFileSystem(withFilesInMemory(Ports, Others)) {
  for (const auto [Number, Port] : enumerate(Ports)) {
    Named[Port.Path] = Number;
    if (const auto Real = getUnderlyingFS().status(Port.Path))
      Replacing.emplace(Real->getUniqueID(), Number);
    if (const auto Ours = getUnderlyingFS().status(portInMemory(Number)))
      Shown[Ours->getUniqueID()] = Number;
  }
}

std::string PortedDisk::redirect(const std::string &Path) {
  if (const auto Port = Named.find(Path); Port != Named.end())
    return portInMemory(Port->second);
  // A port may expect the support headers in any folder.
  const std::string Marker = ("/" + SupportFolder + "/").str();
  if (const size_t Start = (Path + "/").rfind(Marker);
      Start != std::string::npos)
    if (std::string Ours =
            (SupportInMemory + StringRef(Path).substr(Start + Marker.size()))
                .str();
        getUnderlyingFS().exists(Ours))
      return Ours;
  if (const auto Real = getUnderlyingFS().status(Path)) {
    const auto Port = Replacing.find(Real->getUniqueID());
    return Port == Replacing.end() ? Path : portInMemory(Port->second);
  }
  // A port with a new name is not on the disk.
  if (Named.size() == Replacing.size())
    return Path;
  const auto Port = Named.find(canonicalName(Path));
  return Port == Named.end() ? Path : portInMemory(Port->second);
}

ErrorOr<vfs::Status> PortedDisk::status(const Twine &Path) {
  ErrorOr<vfs::Status> Found = ProxyFileSystem::status(redirect(Path.str()));
  return Found ? vfs::Status::copyWithNewName(*Found, Path) : Found;
}

ErrorOr<std::unique_ptr<vfs::File>>
PortedDisk::openFileForRead(const Twine &Path) {
  return vfs::File::getWithPath(
      ProxyFileSystem::openFileForRead(redirect(Path.str())), Path);
}

std::optional<unsigned> PortedDisk::portOf(sys::fs::UniqueID File) const {
  const auto Port = Shown.find(File);
  return Port == Shown.end() ? std::nullopt : std::optional(Port->second);
}

} // namespace hipify
