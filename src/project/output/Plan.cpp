#include "project/output/Plan.h"
#include "base/Files.h"
#include "project/output/Record.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

std::vector<std::string> Plan::sources() const {
  std::vector<std::string> Paths;
  for (const Job &Each : Jobs)
    if (Each.From.Kind == InputKind::Source)
      Paths.push_back(Each.From.Path);
  return Paths;
}

std::string Plan::spell(StringRef Output) const {
  return isWithin(Output, Folder)
             ? joinPath(FolderSpelling, relativePath(Output, Folder))
             : Output.str();
}

static StringRef homeOf(const Input &File) {
  return File.Tree.empty() ? path::parent_path(File.Path) : File.Tree;
}

StringRef commonFolder(StringRef Folder, StringRef Other) {
  if (Folder.empty())
    return Other;
  while (!isWithin(Other, Folder))
    Folder = path::parent_path(Folder);
  return Folder;
}

static std::string rootOf(ArrayRef<Input> Inputs) {
  StringRef Common;
  for (const Input &File : Inputs)
    Common = commonFolder(Common, homeOf(File));
  return Common.empty() ? "/" : Common.str();
}

static std::string withHipName(StringRef Path) {
  return Path.consume_back_insensitive(".cu") ? (Path + ".hip").str()
                                              : Path.str();
}

/// \p Where has canonical paths, and a root.
static Job place(Input From, const Layout &Where, StringRef RecordFolder,
                 bool KeepsName) {
  const bool Renames = !KeepsName && !sys::fs::is_directory(From.Path);
  const auto Name = [&](StringRef Path) {
    return Renames ? withHipName(Path) : Path.str();
  };
  Job Placed{.SupportRoot = RecordFolder.str()};
  if (Where.Kind == Placement::File) {
    Placed.Output = Where.Output;
    if (isStream(Where.Output))
      Placed.SupportRoot.clear();
  } else if (Where.Kind == Placement::Appended && From.Tree.empty()) {
    Placed.Output = joinPath(Where.Output, path::filename(From.Path)) +
                    (Where.KeepNames ? "" : ".hip");
  } else if (!Where.Output.empty()) {
    Placed.Output =
        joinPath(Where.Output, Name(relativePath(From.Path, Where.Root)));
    Placed.IsMirrored = true;
  } else {
    const bool Moves = Where.Kind == Placement::Renamed && !From.Tree.empty();
    Placed.Output = Moves ? Name(From.Path) : From.Path;
    Placed.SupportRoot = homeOf(From);
  }
  if (From.Kind == InputKind::Link) {
    const bool Internal = isWithin(From.Detail, From.Tree);
    Placed.LinkText =
        Internal ? Name(relativePath(From.Detail, path::parent_path(From.Path)))
                 : From.Detail;
    // A relative link out of the tree stays one, so that a clone can have it.
    if (!Internal && !From.OutsideLink.empty() &&
        path::is_absolute(From.Detail) &&
        path::is_relative(readLink(From.OutsideLink).value_or("")))
      Placed.LinkText =
          relativePath(From.Detail, path::parent_path(Placed.Output));
    if (Placed.LinkText.empty())
      Placed.LinkText = ".";
  }
  Placed.From = std::move(From);
  return Placed;
}

namespace {

/// Resolves the links in paths. It remembers each folder's, so most paths cost
/// one system call.
class RealPaths {
public:
  std::string of(StringRef Path, bool FollowLink) {
    if (FollowLink && sys::fs::is_symlink_file(Path))
      return canonicalPath(followLinks(Path));
    std::string &Folder = Folders[path::parent_path(Path)];
    if (Folder.empty())
      Folder = canonicalPath(path::parent_path(Path));
    return joinPath(Folder, path::filename(Path));
  }

private:
  StringMap<std::string> Folders;
};

} // namespace

/// The link on the way to \p Placed's output that leads, as a mirrored one
/// does, back into the mirror or to where the input is; or empty.
static StringRef staleLinkOf(const Job &Placed, StringRef RealOutput,
                             const Plan &Made) {
  if (RealOutput == Placed.Output || Placed.From.Tree.empty())
    return {};
  StringRef Stale, From = Placed.From.Path;
  for (StringRef To = Placed.Output; To != Made.Folder && !From.empty();
       To = path::parent_path(To), From = path::parent_path(From)) {
    if (!sys::fs::is_symlink_file(To) ||
        (To == Placed.Output && Placed.From.Kind == InputKind::Link))
      continue;
    const std::string Target = canonicalPath(followLinks(To));
    if (isWithin(Target, Made.Folder) || isWithin(Target, Placed.From.Tree) ||
        Target == canonicalPath(From))
      Stale = To;
  }
  return Stale;
}

/// Has the port that \p First writes find its support headers under the name
/// that \p Alias knows it by, and under its real one.
static void serveAlias(Job &First, const Job &Alias) {
  const StringRef Home = path::parent_path(First.From.Path);
  for (const StringRef Name :
       {StringRef(Alias.From.Path), StringRef(Alias.RealInput)}) {
    if (path::parent_path(Name) == Home)
      continue;
    First.SupportRoot = Home;
    if (std::string Folder = canonicalPath(path::parent_path(Name));
        Folder != canonicalPath(Home))
      First.OtherSupportRoots.push_back(std::move(Folder));
  }
}

/// Finds the jobs that overwrite their input, and refuses all other clashes.
static Error checkOutputs(Plan &Made) {
  std::vector<Job> &Jobs = Made.Jobs;
  RealPaths Real;
  StringMap<Job *> Readers, Writers;
  for (Job &Each : Jobs) {
    Each.RealInput = Real.of(Each.From.Path, Each.From.Kind != InputKind::Link);
    Readers.try_emplace(Each.RealInput, &Each);
  }
  for (Job &Each : Jobs) {
    std::string Output =
        Real.of(Each.Output, Each.From.Kind != InputKind::Link);
    if (const StringRef Link =
            Made.IsMirror ? staleLinkOf(Each, Output, Made) : "";
        !Link.empty()) {
      Made.StaleLinks.emplace(Link);
      Output = Each.Output;
    }
    Each.Overwrites = Output == Each.RealInput && !Made.IsMirror;
    const Job *Reader = Each.Overwrites ? nullptr : Readers.lookup(Output);
    Job *Writer = Writers.try_emplace(Output, &Each).first->second;
    if (Writer != &Each && !(Each.Overwrites && Writer->Overwrites))
      return createStringError(
          "both " + Writer->From.Spelling + " and " + Each.From.Spelling +
          " would be written to " + Each.Output +
          "; leave one out with --exclude, or try --keep-names");
    if (Reader)
      return createStringError("the port of " + Each.From.Spelling +
                               " would overwrite the input " +
                               Reader->From.Spelling);
    if (Each.Overwrites && Each.Output == Each.From.Path)
      serveAlias(*Writer, Each);
  }
  // Two names of one file: the first port stands for both.
  std::vector<Job> Distinct;
  for (Job &Each : Jobs)
    if (!Each.Overwrites || Writers.lookup(Each.RealInput) == &Each)
      Distinct.push_back(std::move(Each));
  Jobs = std::move(Distinct);
  return Error::success();
}

/// The support header, or the record, that \p Placed would land on, or empty.
static StringRef supportHeaderAt(const Job &Placed) {
  StringRef Name = Placed.Output;
  const auto Matches = [&](const EmbeddedFile &File) {
    return File.Path == Name;
  };
  return Name.consume_front(joinPath(Placed.SupportRoot, SupportFolder) +
                            "/") &&
                 (Name == RecordName || any_of(supportFiles(), Matches))
             ? Name
             : "";
}

Expected<Plan> makePlan(std::vector<Input> Inputs, const Layout &Where) {
  Layout Canonical = Where;
  Canonical.Root =
      Where.Root.empty() ? rootOf(Inputs) : canonicalPath(Where.Root);
  if (Where.Kind == Placement::File && !isStream(Where.Output))
    Canonical.Output = canonicalName(Where.Output);
  else if (Where.Kind != Placement::File && !Where.Output.empty())
    Canonical.Output = canonicalPath(Where.Output);

  if (Where.Kind != Placement::File && sys::fs::exists(Canonical.Output) &&
      !sys::fs::is_directory(Canonical.Output))
    return pathError(Where.Output, "is a file, but these inputs need a folder");

  Plan Made;
  Made.FolderSpelling = Where.Kind == Placement::File
                            ? path::parent_path(Where.Output)
                            : StringRef(Where.Output);
  Made.Folder = canonicalPath(Made.FolderSpelling);
  Made.SourceRoot = Canonical.Root;
  Made.IsMirror = Where.Kind != Placement::File && !Where.Output.empty();
  Made.RecordFolder =
      Where.Output.empty() ? Made.Folder : recordFolderOf(Made.Folder);
  // A patch leaves links as they are, so both of their ends keep their names.
  StringSet<> Linked;
  for (const Input &From : Inputs)
    if (Where.Kind == Placement::Renamed && sys::fs::is_symlink_file(From.Path))
      Linked.insert_range(std::array{From.Path, canonicalPath(From.Path)});
  for (Input &From : Inputs) {
    if (!isWithin(From.Path, Canonical.Root))
      return pathError(From.Spelling, "lies outside --root=" + Where.Root);
    if (From.Tree == Canonical.Output && !From.Tree.empty())
      return pathError(Where.Output, "is the input folder too; name another, "
                                     "or use --inplace");
    if (!From.isRead() && From.Kind != InputKind::Unreadable &&
        Where.Output.empty())
      continue;
    const bool KeepsName = Where.KeepNames || Linked.contains(From.Path);
    Job Placed =
        place(std::move(From), Canonical, Made.RecordFolder, KeepsName);
    if (const StringRef Header = supportHeaderAt(Placed); !Header.empty()) {
      Made.InheritedSupport[Placed.SupportRoot].insert(Header.str());
      continue;
    }
    const StringRef NewName = path::filename(Placed.Output);
    if (Where.Kind != Placement::File &&
        NewName != path::filename(Placed.From.Path))
      Made.NewNames[Placed.From.Path] = NewName;
    Made.Jobs.push_back(std::move(Placed));
  }
  if (Error Clash = checkOutputs(Made))
    return std::move(Clash);
  return Made;
}

} // namespace hipify
