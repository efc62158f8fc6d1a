#include "index/Snapshot.h"
#include "index/Outline.h"
#include "llvm/Support/MemoryBuffer.h"
#include <sys/mman.h>

using namespace llvm;

namespace hipify {

struct Snapshot::Entry {
  std::once_flag Sought, Read, Outlined;
  bool IsFile = false;
  FileState State{.Fault = "was not read"};
  /// One of these holds the text.
  std::string Small;
  std::unique_ptr<MemoryBuffer> Large;
  std::unique_ptr<Outline> Shape;
  std::unique_ptr<ScannedFile> Tokens;
};

/// Projects embed hundreds of megabytes of binaries as sources. From this size
/// on, a text is kept in a nameless file, whose pages need not stay in memory.
constexpr size_t LargeText = 1 << 17;

/// \p Text and its NUL, mapped from such a file.
static Expected<std::unique_ptr<MemoryBuffer>> spill(const std::string &Text) {
  int Descriptor = -1;
  SmallString<128> Path;
  if (const auto Failure =
          sys::fs::createTemporaryFile("hipify-half", "", Descriptor, Path))
    return errorCodeToError(Failure);
  std::ignore = sys::fs::remove(Path);
  raw_fd_ostream Out(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  Out.write(Text.c_str(), Text.size() + 1);
  const std::error_code Failure = Out.error();
  Out.clear_error();
  if (Failure)
    return errorCodeToError(Failure);
  return errorOrToExpected(MemoryBuffer::getOpenFile(
      Descriptor, Path, Text.size() + 1, /*RequiresNullTerminator=*/false));
}

Snapshot::Snapshot(const Database &Db) : Db(Db) {}
Snapshot::~Snapshot() = default;

Snapshot::Entry *Snapshot::entry(StringRef Path) {
  if (IsSealed) {
    const auto Known = Entries.find(Path);
    return Known == Entries.end() ? nullptr : Known->second.get();
  }
  const std::scoped_lock Guard(Lock);
  std::unique_ptr<Entry> &Known = Entries[Path];
  if (!Known)
    Known = std::make_unique<Entry>();
  return Known.get();
}

bool Snapshot::isFile(StringRef Path) {
  Entry *Known = entry(Path);
  if (!Known)
    return false;
  std::call_once(Known->Sought, [&] {
    Known->IsFile =
        IsSealed ? Known->State.Fault.empty() : sys::fs::is_regular_file(Path);
  });
  return Known->IsFile;
}

const FileState &Snapshot::read(StringRef Path, StringRef From) {
  static const Entry Unread;
  Entry *Known = entry(Path);
  if (!Known)
    return Unread.State;
  FileState &State = Known->State;
  if (!IsSealed)
    std::call_once(Known->Read, [&] {
      std::string Text;
      State.Fault =
          toString(readSource(From.empty() ? Path : From).moveInto(Text));
      if (!State.Fault.empty())
        return;
      State.Contents = digestOfText(Text);
      // Without room for the file, the text merely stays in memory.
      if (Text.size() >= LargeText)
        consumeError(spill(Text).moveInto(Known->Large));
      State.Text = Known->Large ? Known->Large->getBuffer().drop_back()
                                : StringRef(Known->Small = std::move(Text));
    });
  return State;
}

const Outline *Snapshot::outline(StringRef Path, bool KeepsTokens) {
  Entry *Known = entry(Path);
  if (!Known)
    return nullptr;
  std::call_once(Known->Outlined, [&] {
    const FileState &State = read(Path);
    if (!State.Fault.empty())
      return;
    auto File = expectedToOptional(ScannedFile::scan(State.Text));
    if (File)
      Known->Shape = outlineOf(*File, Db);
    if (File && KeepsTokens)
      Known->Tokens = std::make_unique<ScannedFile>(std::move(*File));
    evict(Path);
  });
  return Known->Shape.get();
}

std::unique_ptr<ScannedFile> Snapshot::takeTokens(StringRef Path) {
  Entry *Known = entry(Path);
  const std::scoped_lock Guard(Lock);
  return Known ? std::move(Known->Tokens) : nullptr;
}

void Snapshot::evict(StringRef Path) const {
  const std::scoped_lock Guard(Lock);
  const auto Known = Entries.find(Path);
  const MemoryBuffer *Large =
      Known == Entries.end() ? nullptr : Known->second->Large.get();
  // LLVM's own call for this is posix_madvise, which glibc ignores.
  if (Large && Large->getBufferKind() == MemoryBuffer::MemoryBuffer_MMap)
    madvise(const_cast<char *>(Large->getBufferStart()), Large->getBufferSize(),
            MADV_DONTNEED);
}

std::vector<std::pair<std::string, Digest>> Snapshot::consulted() const {
  std::vector<std::pair<std::string, Digest>> Found;
  for (const auto &[Path, Known] : Entries)
    Found.emplace_back(Path, Known->State.Contents);
  sort(Found);
  return Found;
}

} // namespace hipify
