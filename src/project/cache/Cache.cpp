#include "project/cache/Cache.h"
#include "base/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

std::string cacheFolder() {
  SmallString<128> Folder;
  // An empty or relative XDG_CACHE_HOME counts as unset.
  if (sys::path::cache_directory(Folder) && sys::path::is_absolute(Folder))
    return joinPath(Folder, "hipify-half");
  return sys::path::home_directory(Folder) && sys::path::is_absolute(Folder)
             ? joinPath(Folder, ".cache/hipify-half")
             : "";
}

/// Changes whenever the program is built or installed again.
static std::string programIdentity() {
  fs::file_status Status;
  std::ignore = fs::status(programPath(), Status);
  return formatv("{0} {1} {2}", Status.getUniqueID().getFile(),
                 Status.getSize(),
                 Status.getLastModificationTime().time_since_epoch().count());
}

std::optional<std::string> databaseId(ArrayRef<std::string> MappingFiles) {
  std::string Id;
  for (const std::string &Path : MappingFiles) {
    const Digest Contents = digestOfFile(Path);
    if (Contents == NoFile)
      return std::nullopt;
    Id += std::to_string(Contents) + " ";
  }
  return Id;
}

CacheEntry::CacheEntry(StringRef Kind, StringRef Name, StringRef Inputs)
    : Fingerprint(programIdentity() + " " + utohexstr(digestOfText(Inputs))) {
  // LLVM prunes only files that are named like this.
  if (const std::string Folder = cacheFolder(); !Folder.empty())
    Path = joinPath(
        Folder, (Kind + "/llvmcache-" + utohexstr(digestOfText(Name))).str());
}

std::string CacheEntry::seal(StringRef Contents) const {
  return Fingerprint + " " + utohexstr(digestOfText(Contents));
}

std::optional<std::string> CacheEntry::load() const {
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return std::nullopt;
  const auto [Seal, Contents] = (*File)->getBuffer().split('\n');
  if (Seal != seal(Contents))
    return std::nullopt;
  return Contents.str();
}

void CacheEntry::store(StringRef Contents) const {
  if (Path.empty())
    return;
  consumeError(writeFile(Path, (seal(Contents) + "\n" + Contents).str(),
                         fs::owner_read | fs::owner_write));
  pruneCache(sys::path::parent_path(Path), CachePruningPolicy());
}

} // namespace hipify
