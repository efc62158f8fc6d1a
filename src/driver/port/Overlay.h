#ifndef HIPIFY_DRIVER_PORT_OVERLAY_H
#define HIPIFY_DRIVER_PORT_OVERLAY_H

#include "project/Phases.h"

namespace hipify {

/// The folders that Clang's \p Command names for headers, as it spells them.
std::vector<std::string> includeFolders(llvm::ArrayRef<std::string> Command);

/// A path by which Clang may come to a ported file.
struct FileName {
  /// As Clang spells it: made of the line's folders and the includes' text.
  std::string Spelling;
  size_t FileNumber = 0;
};

/// The names of \p Ports, of which the first is \p Source's, under the Clang
/// options \p Command. A file that links lead to has several. \p Opened are
/// paths by which Clang has been seen to open headers.
std::vector<FileName> namesOf(llvm::ArrayRef<PortedFile> Ports,
                              llvm::StringRef Source,
                              llvm::ArrayRef<std::string> Command,
                              llvm::ArrayRef<std::string> Opened,
                              Snapshot &Files);

/// What an overlay looks \p Spelling up as. It does not resolve links.
std::string overlayKey(llvm::StringRef Spelling);

/// Whether an overlay would take \p Spelling for another file, because a `..`
/// in it follows a link.
bool isMistakenByOverlay(llvm::StringRef Spelling);

/// Gives the includes of \p Ports that would be mistaken so their real paths.
void pinIncludes(llvm::MutableArrayRef<PortedFile> Ports,
                 llvm::ArrayRef<FileName> Names);

/// Writes \p File for Clang's `-ivfsoverlay`, and the ports beside it. Clang
/// then reads \p Texts, one for each file, under \p Names. So its messages,
/// `__FILE__`, debug information and depfiles name the user's files.
llvm::Error writeOverlay(llvm::StringRef File, llvm::ArrayRef<FileName> Names,
                         llvm::ArrayRef<PortedFile> Ports,
                         llvm::ArrayRef<std::string> Texts);

} // namespace hipify

#endif
