#include "project/cache/Cache.h"
#include "base/Files.h"
#include "llvm/Support/Path.h"

using namespace llvm;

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

} // namespace hipify
