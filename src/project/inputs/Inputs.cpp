#include "project/inputs/Inputs.h"
#include "base/Files.h"
#include "buildfiles/BuildFiles.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

bool isMainFileName(StringRef Path) {
  return is_contained({".cu", ".hip", ".cc", ".cpp", ".cxx", ".c++"},
                      path::extension(Path).lower());
}

ArrayRef<StringLiteral> sourceExtensions() {
  static constexpr StringLiteral Extensions[] = {
      ".cu",  ".hip",   ".cc",  ".cpp", ".cxx", ".c++", ".c",
      ".cuh", ".cuinl", ".h",   ".hh",  ".hpp", ".hxx", ".h++",
      ".inc", ".inl",   ".ipp", ".tcc", ".tpp"};
  return Extensions;
}

bool isSourceName(StringRef Path) {
  return is_contained(sourceExtensions(), path::extension(Path).lower());
}

static bool isInOtherLanguage(StringRef Path) {
  return is_contained({".py", ".pyx", ".ipynb", ".rs", ".jl", ".go", ".java",
                       ".cs", ".js", ".ts", ".lua", ".rb", ".zig", ".nim"},
                      path::extension(Path).lower());
}

std::string Input::shown() const {
  return Spelling == StandardInput ? "<stdin>" : Spelling;
}

namespace {

class Finder {
public:
  std::vector<Exclusion> ExcludedGlobs;
  std::vector<std::string> ExcludedPaths;
  StringRef OutputFolder;
  std::vector<Input> Found;

  void addNamed(StringRef Spelling);

private:
  bool isExcluded(const Input &Candidate) const;
  void add(Input Added);
  void walk(const Input &Folder);
  void visit(Input Entry, fs::file_type Type);
  void visitLink(Input Link);

  StringSet<> Seen;
  /// The real paths of the folders that the walk is in.
  std::vector<std::string> OpenFolders;
};

} // namespace

Expected<Exclusion> Exclusion::parse(StringRef Pattern) {
  Pattern = path::remove_leading_dotslash(Pattern).rtrim('/');
  Pattern.consume_front("**/");
  Expected<GlobPattern> Glob =
      GlobPattern::create(Pattern, /*MaxSubPatterns=*/1024);
  if (!Glob)
    return Glob.takeError();
  return Exclusion{std::move(*Glob)};
}

bool Exclusion::matchesWithin(StringRef Path) const {
  for (; path::has_relative_path(Path); Path = path::parent_path(Path))
    for (auto Part = path::begin(Path); Part != path::end(Path); ++Part)
      if (Glob.match(Path.drop_front(Part - path::begin(Path))))
        return true;
  return false;
}

bool Finder::isExcluded(const Input &Candidate) const {
  const auto Holds = [&](StringRef Path) {
    return isWithin(Candidate.Path, Path);
  };
  // The folders above a tree are not the user's to match: `--exclude build`
  // must not empty a tree that lies in one of that name.
  const auto Matches = [&](const Exclusion &Pattern) {
    return Pattern.Glob.match(
               path::remove_leading_dotslash(Candidate.Spelling)) ||
           Pattern.matchesWithin(
               Candidate.Tree.empty()
                   ? Candidate.Spelling
                   : relativePath(Candidate.Path, Candidate.Tree));
  };
  return any_of(ExcludedPaths, Holds) || any_of(ExcludedGlobs, Matches);
}

void Finder::add(Input Added) {
  if (Seen.insert(Added.Path).second)
    Found.push_back(std::move(Added));
}

void Finder::addNamed(StringRef Spelling) {
  if (Spelling == StandardInput) {
    add({.Path = canonicalName("<stdin>.cu"), .Spelling = Spelling.str()});
  } else if (fs::is_directory(Spelling)) {
    const std::string Tree = canonicalPath(Spelling);
    walk({.Path = Tree, .Spelling = Spelling.str(), .Tree = Tree});
  } else if (Input File{.Path = canonicalName(Spelling),
                        .Spelling = Spelling.str()};
             !isExcluded(File)) {
    if (isInOtherLanguage(Spelling))
      File.Kind = InputKind::OtherLanguage;
    add(std::move(File));
  }
}

void Finder::walk(const Input &Folder) {
  std::error_code Fault;
  std::vector<std::pair<std::string, fs::file_type>> Entries;
  for (fs::directory_iterator Entry(Folder.Path, Fault, false), End;
       !Fault && Entry != End; Entry.increment(Fault))
    Entries.emplace_back(path::filename(Entry->path()), Entry->type());
  if (Fault || Entries.empty()) {
    add({Fault ? InputKind::Unreadable : InputKind::EmptyFolder, Folder.Path,
         Folder.Spelling, Folder.Tree, Fault ? Fault.message() : "",
         Folder.OutsideLink});
    return;
  }
  sort(Entries);
  OpenFolders.push_back(canonicalPath(Folder.Path));
  for (const auto &[Name, Type] : Entries) {
    Input Entry{.Path = joinPath(Folder.Path, Name),
                .Spelling = path::remove_leading_dotslash(
                                joinPath(Folder.Spelling, Name))
                                .str(),
                .Tree = Folder.Tree,
                .OutsideLink = Folder.OutsideLink};
    if (!is_contained({".git", ".hg", ".svn"}, Name) &&
        !Name.starts_with(TemporaryPrefix) && Entry.Path != OutputFolder &&
        !isExcluded(Entry))
      visit(std::move(Entry), Type);
  }
  OpenFolders.pop_back();
}

static bool isSupportHeader(const Input &File) {
  const StringRef Below = StringRef(File.Path).drop_front(File.Tree.size());
  return std::find(path::begin(Below), path::end(Below), SupportFolder) !=
         path::end(Below);
}

void Finder::visit(Input Entry, fs::file_type Type) {
  if (Type == fs::file_type::type_unknown)
    Type = fs::get_file_type(Entry.Path, /*Follow=*/false);
  if (Type == fs::file_type::symlink_file) {
    visitLink(std::move(Entry));
  } else if (Type == fs::file_type::directory_file) {
    walk(Entry);
  } else if (Type == fs::file_type::regular_file) {
    if (isInOtherLanguage(Entry.Path))
      Entry.Kind = InputKind::OtherLanguage;
    else if (!isSourceName(Entry.Path) || isSupportHeader(Entry))
      Entry.Kind = InputKind::OtherFile;
    add(std::move(Entry));
  }
}

void Finder::visitLink(Input Link) {
  const fs::file_type Type = fs::get_file_type(Link.Path);
  const std::string Target = canonicalPath(Link.Path);
  const auto Encloses = [&](StringRef Open) { return isWithin(Open, Target); };
  // A source's includes are looked for beside the link, so it needs its own
  // port.
  const bool IsSourceElsewhere =
      Type == fs::file_type::regular_file && isSourceName(Link.Path) &&
      path::parent_path(Target) != path::parent_path(Link.Path);
  if (Type == fs::file_type::file_not_found ||
      Type == fs::file_type::status_error) {
    Link.Detail = readLink(Link.Path).value_or("");
  } else if (!OutputFolder.empty() && isWithin(Target, OutputFolder) &&
             !isWithin(Link.Tree, OutputFolder)) {
    return;
  } else if (!IsSourceElsewhere &&
             (isWithin(Target, Link.Tree) || any_of(OpenFolders, Encloses))) {
    Link.Detail = Target;
  } else {
    if (Link.OutsideLink.empty() && !isWithin(Target, Link.Tree))
      Link.OutsideLink = Link.Path;
    return visit(std::move(Link), Type);
  }
  Link.Kind = InputKind::Link;
  add(std::move(Link));
}

Expected<std::vector<Input>> findInputs(const Selection &Selected) {
  Finder Search;
  Search.OutputFolder = Selected.OutputFolder;
  for (const StringRef Text : Selected.ExcludedGlobs) {
    Expected<Exclusion> Glob = Exclusion::parse(Text);
    if (!Glob)
      return pathError("--exclude=" + Text, toString(Glob.takeError()));
    Search.ExcludedGlobs.push_back(std::move(*Glob));
  }
  for (const StringRef Path : Selected.ExcludedPaths)
    Search.ExcludedPaths.push_back(
        fs::is_directory(Path) ? canonicalPath(Path) : canonicalName(Path));
  for (const StringRef Path : Selected.Paths)
    Search.addNamed(Path);
  for (Input &Each : Search.Found)
    if (Selected.BuildFiles && buildSystemOf(Each.Path) &&
        (Each.isRead() || Each.Kind == InputKind::OtherFile))
      Each.Kind = InputKind::BuildFile;
  return std::move(Search.Found);
}

} // namespace hipify
