// Gives NVIDIA's results to what C++ leaves undefined, and nvcc compiles alike
// under all its options: shifts by the width or more, casts of floats that are
// out of range, 32-bit division by zero, and a bool whose byte is above 1.
// It also keeps the locals that an inlined function's result points to.
//
// This is no pass of LLVM's, because the IR goes back to the user's Clang. That
// may be of any release, and reads neither our bitcode nor our plugins.

#ifndef HIPIFY_DRIVER_EDGES_DEFINEEDGES_H
#define HIPIFY_DRIVER_EDGES_DEFINEEDGES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

/// Copies \p Ir, which Clang's front end has printed, to \p Out with a call of
/// a small function in place of each such instruction.
///
/// Returns whether the front end has already folded such a shift or cast of
/// constants. Its operands are then gone, and only the source can be fixed.
bool defineEdges(llvm::StringRef Ir, llvm::raw_ostream &Out);

} // namespace hipify

#endif
