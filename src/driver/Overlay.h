#ifndef HIPIFY_DRIVER_OVERLAY_H
#define HIPIFY_DRIVER_OVERLAY_H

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
/// options \p Command. A file that links lead to has several.
std::vector<FileName> namesOf(llvm::ArrayRef<PortedFile> Ports,
                              llvm::StringRef Source,
                              llvm::ArrayRef<std::string> Command,
                              Snapshot &Files);

/// Writes a file for Clang's `-ivfsoverlay` into \p Folder, and returns its
/// path. Clang then reads \p Texts, one for each file, under \p Names. So its
/// messages, `__FILE__`, debug information and depfiles name the user's files.
llvm::Expected<std::string> writeOverlay(llvm::StringRef Folder,
                                         llvm::ArrayRef<FileName> Names,
                                         llvm::ArrayRef<PortedFile> Ports,
                                         llvm::ArrayRef<std::string> Texts);

} // namespace hipify

#endif
