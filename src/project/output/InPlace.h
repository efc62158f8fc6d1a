// Overwrites sources all together or not at all. A port depends on the files
// around it, so a tree that is half ported could not be ported again.
//
// Each port is first written beside its source. A marker then says that all are
// there, and goes once each has been renamed. A later run that finds the marker
// finishes the renaming.

#ifndef HIPIFY_PROJECT_OUTPUT_INPLACE_H
#define HIPIFY_PROJECT_OUTPUT_INPLACE_H

#include "project/output/Delivery.h"

namespace hipify {

/// Puts each of \p Ports in the place of its source.
std::vector<Fault> overwriteSources(const Plan &Planned,
                                    llvm::ArrayRef<const Output *> Ports,
                                    bool Backups);

/// Copies \p Path to the first free name of `Path.prehip`, `Path.prehip.1`
/// and so on, unless one of those has it already.
llvm::Error backUp(llvm::StringRef Path);

/// Whether a run that overwrote sources of \p Planned was stopped part way.
bool wasInterrupted(const Plan &Planned);

/// Does what such a run had left to do. To be called before any source is read.
llvm::Error finishInterrupted(const Plan &Planned);

} // namespace hipify

#endif
