// The manifest's first line is the stamp, which is empty while the toolkit is
// being written. Each further line is an entry's digest and its path.

#include "driver/toolkit/ToolkitFolder.h"
#include "base/Files.h"
#include "report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

std::vector<std::string> entriesOf(StringRef Folder) {
  std::vector<std::string> Paths;
  std::error_code Fault;
  for (fs::directory_iterator Entry(Folder, Fault);
       !Fault && Entry != fs::directory_iterator(); Entry.increment(Fault))
    Paths.push_back(Entry->path());
  return Paths;
}

static Digest digestOfEntry(const ToolkitEntry &Entry) {
  return digestOfText(Entry.Text) + (Entry.Is == ToolkitEntry::Kind::Link);
}

static Digest digestOnDisk(StringRef Path) {
  if (std::optional<std::string> Target = readLink(Path))
    return digestOfEntry({std::move(*Target), ToolkitEntry::Kind::Link});
  return digestOfFile(Path);
}

namespace {

struct Manifest {
  std::string Stamp;
  std::map<std::string, Digest> Listed;

  static Manifest read(StringRef Folder) {
    const std::string Text =
        expectedToOptional(readSource(joinPath(Folder, ToolkitManifest)))
            .value_or("");
    const auto [Head, Lines] = StringRef(Text).split('\n');
    Manifest Read{Head.str()};
    for (StringRef Line : split(Lines, '\n'))
      if (Digest Sum = 0; !Line.consumeInteger(16, Sum) && Line.size() > 1)
        Read.Listed[Line.drop_front().str()] = Sum;
    return Read;
  }

  std::string text() const {
    std::string Text = Stamp + "\n";
    for (const auto &[Path, Sum] : Listed)
      Text += utohexstr(Sum) + " " + Path + "\n";
    return Text;
  }
};

/// Makes every change within one folder.
class Writer {
public:
  explicit Writer(StringRef Folder) : Folder(canonicalPath(Folder)) {}

  Error write(StringRef Name, const ToolkitEntry &Entry) const {
    const std::string Path = joinPath(Folder, Name);
    if (!staysWithin(Path))
      return pathError(sys::path::parent_path(Path),
                       "is reached through a link; remove that link");
    if (digestOnDisk(Path) == digestOfEntry(Entry))
      return Error::success();
    const bool IsLink = Entry.Is == ToolkitEntry::Kind::Link;
    if (!IsLink && readLink(Path))
      if (Error Failure = remove(Name))
        return Failure;
    const unsigned Mode =
        Entry.Is == ToolkitEntry::Kind::Program ? fs::all_all : PlainMode;
    if (Error Failure = IsLink ? writeLink(Path, Entry.Text)
                               : writeFile(Path, Entry.Text, Mode))
      return pathError(Path, "cannot write: " + toString(std::move(Failure)));
    return Error::success();
  }

  Error remove(StringRef Name) const {
    const std::string Path = joinPath(Folder, Name);
    if (const std::error_code Fault =
            staysWithin(Path) ? fs::remove(Path) : std::error_code())
      return pathError(Path, Fault.message());
    return Error::success();
  }

private:
  static bool staysWithin(StringRef Path) {
    return canonicalName(Path) == Path;
  }

  const std::string Folder;
};

} // namespace

/// With a digest of the list, so that a manifest cut short is not whole.
static std::string sealOf(StringRef Stamp, const Manifest &Entries) {
  return Stamp.str() + " " +
         utohexstr(digestOfText(Manifest{"", Entries.Listed}.text()));
}

bool isWholeToolkit(StringRef Folder, StringRef Stamp) {
  const Manifest Found = Manifest::read(Folder);
  return Found.Stamp == sealOf(Stamp, Found) &&
         all_of(Found.Listed, [&](const auto &Entry) {
           return digestOnDisk(joinPath(Folder, Entry.first)) == Entry.second;
         });
}

/// Release 0.2 listed nothing. Its links to another ROCm must not stay, and
/// cannot be told from the user's.
static Error removeUnlistedLinks(StringRef Folder, const Writer &Disk,
                                 const ToolkitEntries &Entries) {
  for (const StringRef Part : {"include", "lib64", "lib64/stubs"})
    for (const std::string &Path : entriesOf(joinPath(Folder, Part))) {
      const std::string Name = joinPath(Part, sys::path::filename(Path));
      const std::optional<std::string> Target = readLink(Path);
      if (!Target || Entries.contains(Name))
        continue;
      if (Error Failure = Disk.remove(Name))
        return Failure;
      if (!readLink(Path))
        errs() << "hipify-nvcc: note: removed the link " << printable(Path)
               << " to " << printable(*Target) << "\n";
    }
  return Error::success();
}

/// Whether the user has added or changed the entry \p Name, whose digest is \p
/// Found and is to be \p Wanted.
static bool isUsers(const std::string &Name, Digest Found, Digest Wanted,
                    const Manifest &Old) {
  if (Found == NoFile || Found == Wanted)
    return false;
  const auto Listed = Old.Listed.find(Name);
  // A run that was stopped has listed more than it wrote.
  return Listed == Old.Listed.end() ||
         (Listed->second != Found && !Old.Stamp.empty());
}

Error writeToolkit(StringRef Folder, const ToolkitEntries &Entries,
                   StringRef Stamp, Unlisted Others) {
  const Writer Disk(Folder);
  const Manifest Old = Manifest::read(Folder);
  if (Others == Unlisted::Users && Old.Listed.empty()) {
    if (Error Failure = removeUnlistedLinks(Folder, Disk, Entries))
      return Failure;
    Others = Unlisted::Ours;
  }
  for (const auto &[Name, Sum] : Old.Listed)
    if (!Entries.contains(Name) && digestOnDisk(joinPath(Folder, Name)) == Sum)
      if (Error Failure = Disk.remove(Name))
        return Failure;

  Manifest New;
  for (const auto &[Name, Entry] : Entries) {
    const std::string Path = joinPath(Folder, Name);
    const Digest Sum = digestOfEntry(Entry);
    if (Others == Unlisted::Users &&
        isUsers(Name, digestOnDisk(Path), Sum, Old))
      errs() << "hipify-nvcc: note: kept your " << printable(Path)
             << "; remove it to get the toolkit's\n";
    else
      New.Listed[Name] = Sum;
  }
  // The next run must know these for ours, even if this one is stopped.
  if (Error Failure = Disk.write(ToolkitManifest, {New.text()}))
    return Failure;
  for (const auto &[Name, Entry] : Entries)
    if (New.Listed.contains(Name))
      if (Error Failure = Disk.write(Name, Entry))
        return Failure;
  New.Stamp = sealOf(Stamp, New);
  return Disk.write(ToolkitManifest, {New.text()});
}

} // namespace hipify
