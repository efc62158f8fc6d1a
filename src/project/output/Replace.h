// No run destroys a byte that it did not write itself.
//
// Each change of an output or a source goes through these functions, and names
// the state in which the caller saw the file and judged it dispensable. The
// file is first moved out of its place, where no editor can save over it, and
// is deleted only if it is still in that state. Otherwise it is put back.
//
// None of them follows a link at its path. Their errors give the cause alone.

#ifndef HIPIFY_PROJECT_OUTPUT_REPLACE_H
#define HIPIFY_PROJECT_OUTPUT_REPLACE_H

#include "base/Files.h"

namespace hipify {

/// The state of a folder, and of whatever else exists but cannot be read.
inline constexpr Digest Opaque = 2;

/// The digest of a file or of a link's text; NoFile; or Opaque.
Digest stateOf(llvm::StringRef Path);

/// What a path is to hold: a link, a copy of a file, or else a text.
struct Content {
  llvm::StringRef Text, CopyOf, LinkTo;
  /// For a new file. One that exists keeps its mode and owner.
  unsigned Mode = PlainMode;

  Digest state() const;
};

/// Puts \p New, whose state is \p NewState, at \p Path in one step.
llvm::Error replaceIfUnchanged(llvm::StringRef Path, Digest Seen,
                               const Content &New, Digest NewState);

llvm::Error removeIfUnchanged(llvm::StringRef Path, Digest Seen);

/// Has \p Path and \p Staged change places, which leaves the old file at
/// \p Staged.
llvm::Error swapIfUnchanged(llvm::StringRef Path, Digest Seen,
                            llvm::StringRef Staged);

/// Copies \p Original to the first free name of `Name.prehip`, `Name.prehip.1`
/// and so on, unless one of those has it already. A folder is moved there.
llvm::Error backUp(llvm::StringRef Original, llvm::StringRef Name);

} // namespace hipify

#endif
