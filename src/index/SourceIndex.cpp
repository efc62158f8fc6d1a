#include "index/SourceIndex.h"
#include "base/Worklist.h"
#include "database/VendorNames.h"
#include "index/Outline.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

bool isHeaderPath(StringRef Path) {
  const std::string Extension = sys::path::extension(Path).lower();
  return !is_contained<StringRef>(
      {"", ".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".c++"}, Extension);
}

bool isCudaPath(StringRef Path) {
  return Path.ends_with_insensitive(".cu") ||
         Path.ends_with_insensitive(".cuh");
}

SourceIndex::SourceIndex(Snapshot &Files, ArrayRef<std::string> Sources,
                         ProjectFlags Flags)
    : Files(Files), Sources(Sources), Flags(std::move(Flags)) {
  sort(this->Sources);
  for (const StringRef Path : this->Sources)
    for (StringRef Rest = Path; !(Rest = Rest.split('/').second).empty();)
      SourcesByEnding[Rest].push_back(Path);
}

bool SourceIndex::isSource(StringRef Path) const {
  return binary_search(Sources, Path);
}

static std::string pathBelow(StringRef Folder, StringRef Path) {
  SmallString<256> Joined;
  if (!Folder.empty() && !Path.starts_with('/'))
    Joined.assign({Folder, "/"});
  Joined += Path;
  // Each header's port resolves all includes before it, and few have dots.
  if (Joined.starts_with(".") || Joined.str().contains("/.") ||
      Joined.str().contains("//"))
    sys::path::remove_dots(Joined, /*remove_dot_dot=*/true);
  return Joined.str().str();
}

std::optional<std::string> SourceIndex::lookIn(ArrayRef<std::string> Folders,
                                               StringRef Path) const {
  for (const std::string &Folder : Folders)
    if (std::string Candidate = pathBelow(Folder, Path);
        Files.isFile(Candidate))
      return Candidate;
  return std::nullopt;
}

std::optional<std::string> SourceIndex::nearestSource(StringRef Includer,
                                                      StringRef Path) const {
  const auto Namesakes = SourcesByEnding.find(Path);
  if (Namesakes == SourcesByEnding.end())
    return std::nullopt;
  // The paths are sorted, so those below one folder are neighbours.
  for (StringRef Folder = Includer; Folder.contains('/');) {
    Folder = Folder.rsplit('/').first;
    const StringRef Start = Includer.take_front(Folder.size() + 1);
    const auto *Found = lower_bound(ArrayRef(Namesakes->second), Start);
    const auto *End = ArrayRef(Namesakes->second).end();
    if (Found != End && *Found == Includer)
      ++Found;
    if (Found != End && Found->starts_with(Start))
      return Found->str();
  }
  return std::nullopt;
}

std::optional<std::string> SourceIndex::resolve(StringRef Includer,
                                                StringRef Path, bool Angled,
                                                const BuildFlags &Flags) const {
  const Database &Db = Files.db();
  const Header *Vendor = findVendorHeader(Db, Path, Angled);
  const bool IsVendors =
      (Vendor && Vendor->Cuda == Path) || Db.find<HipHeader>(Path) != nullptr;
  if ((Angled && IsVendors) || !supportHeaderIn(Path).empty())
    return std::nullopt;
  if (!Angled) {
    if (auto Found = lookIn(sys::path::parent_path(Includer).str(), Path))
      return Found;
    if (auto Found = lookIn(Flags.QuoteDirs, Path))
      return Found;
  }
  if (auto Found = lookIn(Flags.IncludeDirs, Path))
    return Found;
  // A library's copy, or a mere namesake somewhere in the tree, does not
  // outrank a known header.
  if (Vendor || IsVendors || (Angled && isStandardHeader(Db, Path)))
    return std::nullopt;
  if (auto Found = lookIn(Flags.SystemDirs, Path))
    return Found;
  return nearestSource(Includer, Path);
}

bool SourceIndex::isGuess(StringRef Found, StringRef Includer, StringRef Path,
                          const BuildFlags &Flags) const {
  const auto Namesakes = SourcesByEnding.find(Path);
  const auto Holds = [&](StringRef Folder) {
    return pathBelow(Folder, Path) == Found;
  };
  return Namesakes != SourcesByEnding.end() && Namesakes->second.size() > 1 &&
         !Holds(sys::path::parent_path(Includer)) &&
         none_of(concat<const std::string>(Flags.QuoteDirs, Flags.IncludeDirs,
                                           Flags.SystemDirs),
                 Holds);
}

bool SourceIndex::isFirstVisit(const Visit &New) {
  const std::scoped_lock Guard(Lock);
  std::vector<const BuildFlags *> &Earlier = Followed[New.Path];
  if (any_of(Earlier, [&](const BuildFlags *Other) {
        return Other->IncludeDirs == New.Flags->IncludeDirs &&
               Other->QuoteDirs == New.Flags->QuoteDirs &&
               Other->SystemDirs == New.Flags->SystemDirs;
      }))
    return false;
  Earlier.push_back(New.Flags);
  return true;
}

void SourceIndex::readWithIncludes(std::vector<Visit> Roots, unsigned Threads) {
  erase_if(Roots, [&](const Visit &Each) { return !isFirstVisit(Each); });
  drainWorklist(std::move(Roots), Threads, [&](const Visit &Next, auto Add) {
    // A tree's tokens would not fit in memory, so its files are scanned twice.
    const Outline *Shape = Files.outline(
        Next.Path, /*KeepsTokens=*/Sources.size() == 1 && isSource(Next.Path));
    if (!Shape)
      return;
    for (const Outline::Line &Line :
         concat<const Outline::Line>(Shape->Lines, Shape->IncludesInStrings))
      if (!Line.Path.empty()) {
        if (auto Found =
                resolve(Next.Path, Line.Path, Line.Angled, *Next.Flags))
          if (Visit New{std::move(*Found), Next.Flags}; isFirstVisit(New))
            Add(std::move(New));
      } else if (Line.Kind == DirectiveKind::Include) {
        HasComputedIncludes = true;
      }
  });
}

void SourceIndex::build(const Target &For, unsigned Threads) {
  std::vector<Visit> Roots;
  Roots.reserve(Sources.size());
  for (const std::string &Path : Sources)
    Roots.push_back({Path, &Flags.of(Path)});
  readWithIncludes(std::move(Roots), Threads);
  // A lone source has no includer, but the walk also reads the files that only
  // a macro or a flag names.
  if (Sources.size() != 1 || HasComputedIncludes ||
      !Flags.of(Sources.front()).ForcedIncludes.empty())
    findIncluders(For, Threads);
}

const Includers &SourceIndex::includersOf(StringRef Path) const {
  static const Includers None;
  const auto Found = IncludersByHeader.find(Path);
  return Found == IncludersByHeader.end() ? None : Found->second;
}

const BuildFlags &SourceIndex::flagsOf(StringRef Path) const {
  const ArrayRef<StringRef> Roots = includersOf(Path).ByDirectives;
  return Flags.of(Roots.empty() || Flags.ByFile.contains(Path) ? Path
                                                               : Roots.front());
}

} // namespace hipify
