#ifndef HIPIFY_BASE_FILES_H
#define HIPIFY_BASE_FILES_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include <optional>
#include <string>

namespace hipify {

inline constexpr size_t MaxSourceMiB = 32;

inline constexpr unsigned PlainMode = 0666;

/// Stands for standard input where a path is expected.
inline constexpr llvm::StringLiteral StandardInput = "-";

/// Starts the name of each file that is not yet in its place.
inline constexpr llvm::StringLiteral TemporaryPrefix = ".hipify-half-";

/// An error that reads `Path: Cause`.
llvm::Error pathError(const llvm::Twine &Path, const llvm::Twine &Cause);

/// The path of the running program.
std::string programPath();

std::string joinPath(llvm::StringRef Folder, llvm::StringRef Name);

/// The absolute path with links resolved, as far as \p Path exists.
std::string canonicalPath(llvm::StringRef Path);

/// As canonicalPath, but a link that \p Path itself names is not followed.
std::string canonicalName(llvm::StringRef Path);

/// Whether \p Path is \p Folder or lies below it. Both are canonical.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);

/// \p Path relative to \p Folder. Both are canonical.
std::string relativePath(llvm::StringRef Path, llvm::StringRef Folder);

/// The file that a write to \p Path reaches, even if it does not exist yet.
std::string followLinks(llvm::StringRef Path);

/// Whether \p Path is a device or a pipe, such as `/dev/null`.
bool isStream(llvm::StringRef Path);

/// Reads a source, and refuses what cannot be one. The error gives the cause
/// without the path.
llvm::Expected<std::string> readSource(llvm::StringRef Path);

/// A hash of a file's contents.
using Digest = uint64_t;

/// The digest of whatever is not a readable, ordinary file.
inline constexpr Digest NoFile = 0;

Digest digestOfText(llvm::StringRef Text);
Digest digestOfFile(llvm::StringRef Path);

/// Replaces the file that \p Path leads to in one step, and makes its folder if
/// need be. A file that exists keeps its mode and owner; a new one gets \p
/// Mode, less the umask. One that is to be renamed to \p Replaced takes that
/// one's. The error gives the cause without the path.
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Text,
                      unsigned Mode = PlainMode, llvm::StringRef Replaced = {});

/// As writeFile for a name that is free and that nobody reads yet, which spares
/// a second temporary file.
llvm::Error writeNewFile(llvm::StringRef Path, llvm::StringRef Text,
                         unsigned Mode, llvm::StringRef Replaced);

/// As writeFile, unless the file holds \p Text already. The error names \p
/// Path.
llvm::Error updateFile(llvm::StringRef Path, llvm::StringRef Text);

/// As writeFile, with the contents of \p From, which may be of any size.
llvm::Error copyFile(llvm::StringRef From, llvm::StringRef Path, unsigned Mode);

/// Makes a folder and those above it.
llvm::Error makeFolder(llvm::StringRef Path);

/// Makes \p Path a symbolic link to \p Target in one step.
llvm::Error writeLink(llvm::StringRef Path, llvm::StringRef Target);

/// What the link at \p Path says, if it is one.
std::optional<std::string> readLink(llvm::StringRef Path);

} // namespace hipify

#endif
