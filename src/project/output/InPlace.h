// Sources are overwritten all together or not at all. A port depends on the
// files around it, so a tree that is half ported could not be ported again.
//
// A journal first lists the sources. Each port is written beside its source,
// and then the two change places. Removing the journal completes the run. One
// that fails before that swaps them back, and so does the next after a kill.
// The caller holds a FolderLock.

#ifndef HIPIFY_PROJECT_OUTPUT_INPLACE_H
#define HIPIFY_PROJECT_OUTPUT_INPLACE_H

#include "project/output/Delivery.h"

namespace hipify {

/// Puts each of \p Ports in the place of its source.
std::vector<Fault> overwriteSources(const Plan &Planned,
                                    llvm::ArrayRef<const Output *> Ports,
                                    bool Backups);

/// The folder that holds all sources that \p Planned overwrites, and any
/// journal above them.
std::string folderToLock(const Plan &Planned);

/// Undoes each run that was stopped in \p Locked while it overwrote sources
/// near those of \p Planned.
void undoInterrupted(const Plan &Planned, llvm::StringRef Locked,
                     Receipt &Result);

} // namespace hipify

#endif
