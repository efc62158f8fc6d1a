#include "index/Snapshot.h"
#include "index/Outline.h"

using namespace llvm;

namespace hipify {

struct Snapshot::Entry {
  std::once_flag Sought, Read, Outlined;
  bool IsFile = false;
  FileState State{.Fault = "was not read"};
  std::unique_ptr<Outline> Shape;
};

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
      State.Fault =
          toString(readSource(From.empty() ? Path : From).moveInto(State.Text));
      if (State.Fault.empty())
        State.Contents = digestOfText(State.Text);
    });
  return State;
}

const Outline *Snapshot::outline(StringRef Path) {
  Entry *Known = entry(Path);
  if (!Known)
    return nullptr;
  std::call_once(Known->Outlined, [&] {
    const FileState &State = read(Path);
    if (!State.Fault.empty())
      return;
    if (const auto File = expectedToOptional(ScannedFile::scan(State.Text)))
      Known->Shape = outlineOf(*File, findDeclarations(*File, Db), Db);
  });
  return Known->Shape.get();
}

std::vector<std::pair<std::string, Digest>> Snapshot::consulted() const {
  std::vector<std::pair<std::string, Digest>> Found;
  for (const auto &[Path, Known] : Entries)
    Found.emplace_back(Path, Known->State.Contents);
  sort(Found);
  return Found;
}

} // namespace hipify
