#include "project/output/Plan.h"
#include "base/Files.h"
#include "project/output/Record.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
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

static std::string commonFolder(ArrayRef<Input> Inputs) {
  StringRef Common = Inputs.empty() ? "/" : homeOf(Inputs.front());
  for (const Input &File : Inputs)
    while (!isWithin(homeOf(File), Common))
      Common = path::parent_path(Common);
  return Common.str();
}

static std::string withHipName(StringRef Path) {
  return Path.consume_back_insensitive(".cu") ? (Path + ".hip").str()
                                              : Path.str();
}

/// \p Where has canonical paths, and a root.
static Job place(Input From, const Layout &Where) {
  const bool Renames = !Where.KeepNames && !sys::fs::is_directory(From.Path);
  const auto Name = [&](StringRef Path) {
    return Renames ? withHipName(Path) : Path.str();
  };
  Job Placed{.SupportRoot = Where.Output};
  if (Where.Kind == Placement::File) {
    Placed.Output = Where.Output;
    Placed.SupportRoot =
        isStream(Where.Output) ? "" : path::parent_path(Where.Output);
  } else if (Where.Kind == Placement::Appended && From.Tree.empty()) {
    Placed.Output = joinPath(Where.Output, path::filename(From.Path)) +
                    (Where.KeepNames ? "" : ".hip");
  } else if (!Where.Output.empty()) {
    Placed.Output =
        joinPath(Where.Output, Name(relativePath(From.Path, Where.Root)));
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
    if (Placed.LinkText.empty())
      Placed.LinkText = ".";
  }
  Placed.From = std::move(From);
  return Placed;
}

namespace {

/// Tells which file a path leads to, at the cost of one call for most.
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

/// Finds the jobs that overwrite their input, and refuses all other clashes.
static Error checkOutputs(Plan &Made) {
  std::vector<Job> &Jobs = Made.Jobs;
  RealPaths Real;
  StringMap<const Job *> Readers, Writers;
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
    const Job *Writer = Writers.try_emplace(Output, &Each).first->second;
    if (Writer != &Each && !(Each.Overwrites && Writer->Overwrites))
      return createStringError(
          "both " + Writer->From.Spelling + " and " + Each.From.Spelling +
          " would be written to " + Each.Output +
          "; leave one out with --exclude, or try --keep-names");
    if (Reader)
      return createStringError("the port of " + Each.From.Spelling +
                               " would overwrite the input " +
                               Reader->From.Spelling);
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
      Where.Root.empty() ? commonFolder(Inputs) : canonicalPath(Where.Root);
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
  for (Input &From : Inputs) {
    if (!isWithin(From.Path, Canonical.Root))
      return pathError(From.Spelling, "lies outside --root=" + Where.Root);
    if (From.Tree == Canonical.Output && !From.Tree.empty())
      return pathError(Where.Output, "is the input folder too; name another, "
                                     "or use --inplace");
    if (!From.isRead() && From.Kind != InputKind::Unreadable &&
        Where.Output.empty())
      continue;
    Job Placed = place(std::move(From), Canonical);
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
