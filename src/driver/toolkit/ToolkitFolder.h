// A toolkit on the disk. Its manifest lists what we wrote, which tells a
// damaged toolkit from a whole one, and our entries from the user's.

#ifndef HIPIFY_DRIVER_TOOLKIT_TOOLKITFOLDER_H
#define HIPIFY_DRIVER_TOOLKIT_TOOLKITFOLDER_H

#include "llvm/Support/Error.h"
#include <map>
#include <string>

namespace hipify {

struct ToolkitEntry {
  enum class Kind : uint8_t { File, Program, Link };
  /// A file's contents, or a link's target.
  std::string Text;
  Kind Is = Kind::File;
};

/// By their paths below the folder.
using ToolkitEntries = std::map<std::string, ToolkitEntry>;

/// Marks a folder as a toolkit of ours.
inline constexpr llvm::StringLiteral ToolkitManifest = ".hipify-half-toolkit";

/// Whether \p Folder was written for \p Stamp, and still holds all of that.
bool isWholeToolkit(llvm::StringRef Folder, llvm::StringRef Stamp);

/// Whose the entries are that are not as a folder's manifest lists them.
enum class Unlisted : uint8_t { Ours, Users };

/// Makes \p Folder hold \p Entries in place of those written before. It never
/// writes through a link within the folder, since those lead into ROCm. Each
/// step is atomic, so several processes may write the same entries at once.
llvm::Error writeToolkit(llvm::StringRef Folder, const ToolkitEntries &Entries,
                         llvm::StringRef Stamp, Unlisted Others);

/// The paths of what \p Folder holds; none if it cannot be read.
std::vector<std::string> entriesOf(llvm::StringRef Folder);

} // namespace hipify

#endif
