#include "base/Files.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StableHashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"
#include <filesystem>

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

static constexpr size_t ChunkSize = 65536;
static constexpr Digest EmptyFile = 1;

Error pathError(const Twine &Path, const Twine &Cause) {
  return createStringError(Path + ": " + Cause);
}

std::string programPath() {
  return fs::getMainExecutable("hipify-half", nullptr);
}

std::string joinPath(StringRef Folder, StringRef Name) {
  SmallString<256> Joined(Folder);
  if (!Name.empty())
    path::append(Joined, Name);
  return Joined.str().str();
}

std::string canonicalPath(StringRef Path) {
  SmallString<256> Existing(Path), Resolved;
  if (fs::make_absolute(Existing))
    return Path.str();
  StringRef Absolute = Existing, Prefix = Absolute;
  while (fs::real_path(Prefix, Resolved) && path::has_parent_path(Prefix))
    Prefix = path::parent_path(Prefix);
  path::append(Resolved, Absolute.drop_front(Prefix.size()));
  path::remove_dots(Resolved, /*remove_dot_dot=*/true);
  return Resolved.str().str();
}

std::string canonicalName(StringRef Path) {
  return joinPath(canonicalPath(path::parent_path(Path)), path::filename(Path));
}

bool isWithin(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder) &&
         (Path.empty() || Path.starts_with('/') || Folder.ends_with('/'));
}

std::string relativePath(StringRef Path, StringRef Folder) {
  std::string Up;
  for (; !isWithin(Path, Folder); Folder = path::parent_path(Folder))
    Up += "../";
  return Up + Path.drop_front(Folder.size()).ltrim('/').str();
}

bool isStream(StringRef Path) {
  // These are streams even if the shell has redirected them to an ordinary
  // file.
  if (Path == "/dev/stdout" || Path == "/dev/stderr" ||
      Path.starts_with("/dev/fd/"))
    return true;
  fs::file_status Status;
  return !fs::status(Path, Status) && fs::is_other(Status);
}

/// Passes a file to \p Take piece by piece, so that its size does not matter.
static Error readChunks(StringRef Path, function_ref<Error(StringRef)> Take) {
  const bool IsOwn = Path != StandardInput;
  Expected<fs::file_t> File =
      IsOwn ? fs::openNativeFileForRead(Path) : fs::getStdinHandle();
  if (!File)
    return File.takeError();
  const scope_exit Close([&] {
    if (IsOwn)
      std::ignore = fs::closeFile(*File);
  });
  std::array<char, ChunkSize> Chunk;
  while (true) {
    Expected<size_t> Count = fs::readNativeFile(*File, Chunk);
    if (!Count || *Count == 0)
      return Count.takeError();
    if (Error Refusal = Take({Chunk.data(), *Count}))
      return Refusal;
  }
}

Expected<std::string> readSource(StringRef Path) {
  std::string Text;
  if (uint64_t Size = 0; !fs::file_size(Path, Size))
    Text.reserve(std::min(Size, MaxSourceMiB << 20));
  const auto Append = [&](StringRef Chunk) -> Error {
    if (Text.size() + Chunk.size() > MaxSourceMiB << 20)
      return createStringError("larger than the limit of " +
                               Twine(MaxSourceMiB) + " MiB for a source");
    Text += Chunk;
    return Error::success();
  };
  if (Error Fault = readChunks(Path, Append))
    return std::move(Fault);
  const StringRef Bytes = Text;
  if (Bytes.starts_with("\xFF\xFE") || Bytes.starts_with("\xFE\xFF"))
    return createStringError("encoded as UTF-16 or UTF-32, which HIP's "
                             "compiler cannot read; save it as UTF-8");
  if (Bytes.contains('\0'))
    return createStringError("holds NUL bytes, so it is a binary file or "
                             "UTF-16 text; only 8-bit source text is ported");
  return Text;
}

static Digest extend(Digest SoFar, StringRef Chunk) {
  return stable_hash_combine(SoFar, xxh3_64bits(Chunk));
}

Digest digestOfText(StringRef Text) {
  Digest Sum = EmptyFile;
  for (; !Text.empty(); Text = Text.substr(ChunkSize))
    Sum = extend(Sum, Text.take_front(ChunkSize));
  return Sum;
}

Digest digestOfFile(StringRef Path) {
  Digest Sum = EmptyFile;
  const auto Extend = [&](StringRef Chunk) {
    Sum = extend(Sum, Chunk);
    return Error::success();
  };
  return !fs::is_regular_file(Path) || errorToBool(readChunks(Path, Extend))
             ? NoFile
             : Sum;
}

Error makeFolder(StringRef Path) {
  return errorCodeToError(
      fs::create_directories(Path, /*IgnoreExisting=*/true, fs::all_all));
}

using Filler = function_ref<Error(raw_ostream &)>;

static std::error_code fillAndClose(int File, Filler Fill) {
  raw_fd_ostream Stream(File, /*shouldClose=*/true, /*unbuffered=*/true);
  const std::error_code ReadFault = errorToErrorCode(Fill(Stream));
  Stream.close();
  const std::error_code WriteFault = Stream.error();
  Stream.clear_error();
  return ReadFault ? ReadFault : WriteFault;
}

using Creator = function_ref<std::error_code(StringRef)>;

static std::error_code createWithFolder(StringRef Path, Creator Create) {
  std::error_code Fault = Create(Path);
  if (Fault != std::errc::no_such_file_or_directory)
    return Fault;
  Fault = errorToErrorCode(makeFolder(path::parent_path(Path)));
  return Fault ? Fault : Create(Path);
}

/// Has \p Create make a file under a new name, and moves it onto \p Path.
/// LLVM's own temporary files would garble a folder with `%` in its name.
static Error replace(StringRef Path, Creator Create) {
  const StringRef Folder = path::parent_path(Path);
  const std::string Temporary = joinPath(
      Folder, TemporaryPrefix.str() + utostr(sys::Process::getProcessId()) +
                  "-" + utostr(sys::Process::GetRandomNumber()));
  std::error_code Fault = createWithFolder(Temporary, Create);
  if (!Fault)
    Fault = fs::rename(Temporary, Path);
  if (Fault && Fault != std::errc::file_exists)
    std::ignore = fs::remove(Temporary);
  return errorCodeToError(Fault);
}

std::string followLinks(StringRef Path) {
  constexpr unsigned MostLinks = 40;
  std::string Reached = Path.str();
  for (unsigned Step = 0; Step < MostLinks; ++Step) {
    const std::optional<std::string> Target = readLink(Reached);
    if (!Target)
      break;
    Reached = path::is_absolute(*Target)
                  ? *Target
                  : joinPath(path::parent_path(Reached), *Target);
  }
  return Reached;
}

/// Makes the file \p Path. It takes the mode and, as far as we may give a file
/// away, the owner of \p Replaced if that exists.
static std::error_code createFile(StringRef Path, StringRef Replaced,
                                  unsigned Mode, Filler Fill) {
  fs::file_status Old;
  const bool Replaces = !Replaced.empty() && !fs::status(Replaced, Old);
  int File = -1;
  std::error_code Fault =
      fs::openFileForWrite(Path, File, fs::CD_CreateNew, fs::OF_None,
                           Replaces ? unsigned{Old.permissions()} : Mode);
  if (Fault)
    return Fault;
  if (Replaces && fs::changeFileOwnership(File, Old.getUser(), Old.getGroup()))
    std::ignore = fs::changeFileOwnership(File, -1, Old.getGroup());
  Fault = fillAndClose(File, Fill);
  return Fault || !Replaces ? Fault
                            : fs::setPermissions(Path, Old.permissions());
}

static Error fillFile(StringRef Path, StringRef Replaced, unsigned Mode,
                      Filler Fill) {
  if (isStream(Path)) {
    int File = -1;
    const std::error_code Fault =
        fs::openFileForWrite(Path, File, fs::CD_OpenExisting, fs::OF_Append);
    return errorCodeToError(Fault ? Fault : fillAndClose(File, Fill));
  }
  return replace(followLinks(Path), [&](StringRef Temporary) {
    return createFile(Temporary, Replaced, Mode, Fill);
  });
}

Error writeFile(StringRef Path, StringRef Text, unsigned Mode,
                StringRef Replaced) {
  return fillFile(Path, Replaced.empty() ? Path : Replaced, Mode,
                  [&](raw_ostream &Out) {
                    Out << Text;
                    return Error::success();
                  });
}

Error writeNewFile(StringRef Path, StringRef Text, unsigned Mode,
                   StringRef Replaced) {
  return errorCodeToError(createWithFolder(Path, [&](StringRef Name) {
    return createFile(Name, Replaced, Mode, [&](raw_ostream &Out) {
      Out << Text;
      return Error::success();
    });
  }));
}

Error updateFile(StringRef Path, StringRef Text) {
  if (digestOfFile(Path) != digestOfText(Text))
    if (Error Failure = writeFile(Path, Text))
      return pathError(Path, "cannot write: " + toString(std::move(Failure)));
  return Error::success();
}

Error copyFile(StringRef From, StringRef Path, unsigned Mode) {
  return fillFile(Path, Path, Mode, [&](raw_ostream &Out) {
    return readChunks(From, [&](StringRef Chunk) {
      Out << Chunk;
      return Error::success();
    });
  });
}

Error writeLink(StringRef Path, StringRef Target) {
  return replace(Path, [&](StringRef Temporary) {
    return fs::create_link(Target, Temporary);
  });
}

std::optional<std::string> readLink(StringRef Path) {
  std::error_code Fault;
  const auto Target = std::filesystem::read_symlink(Path.str(), Fault);
  return Fault ? std::nullopt : std::optional(Target.string());
}

} // namespace hipify
