#include "index/SourceIndex.h"
#include "database/VendorNames.h"
#include "index/Outline.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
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

SourceIndex::SourceIndex(const Database &Db, ArrayRef<std::string> Sources)
    : Db(Db), Sources(Sources) {
  sort(this->Sources);
  for (const std::string &Path : this->Sources)
    SourcesByFileName[sys::path::filename(Path)].emplace_back(Path);
}

SourceIndex::~SourceIndex() = default;

bool SourceIndex::isFile(StringRef Path) {
  const std::scoped_lock Guard(Lock);
  const auto [Known, IsNew] = Existence.try_emplace(Path);
  if (IsNew)
    Known->second = sys::fs::is_regular_file(Path);
  return Known->second;
}

std::optional<std::string> SourceIndex::lookIn(StringRef Folder,
                                               StringRef Path) {
  SmallString<256> Candidate(Path);
  sys::path::make_absolute(Folder, Candidate);
  sys::path::remove_dots(Candidate, /*remove_dot_dot=*/true);
  if (!isFile(Candidate))
    return std::nullopt;
  return Candidate.str().str();
}

std::optional<std::string> SourceIndex::nearestSource(StringRef Includer,
                                                      StringRef Path) const {
  const auto Namesakes = SourcesByFileName.find(sys::path::filename(Path));
  if (Namesakes == SourcesByFileName.end())
    return std::nullopt;
  std::optional<std::string> Nearest;
  ptrdiff_t Longest = -1;
  for (const StringRef Candidate : Namesakes->second) {
    StringRef Folder = Candidate;
    if (!Folder.consume_back(Path) || !Folder.ends_with('/') ||
        Candidate == Includer)
      continue;
    const ptrdiff_t Common = mismatch(Folder, Includer).first - Folder.begin();
    if (Common > Longest) {
      Longest = Common;
      Nearest = Candidate.str();
    }
  }
  return Nearest;
}

std::optional<std::string> SourceIndex::resolve(StringRef Includer,
                                                StringRef Path, bool Angled,
                                                const BuildFlags &Flags) {
  const Header *Vendor = findVendorHeader(Db, Path, Angled);
  const bool IsVendors =
      (Vendor && Vendor->Cuda == Path) || Db.find<HipHeader>(Path) != nullptr;
  if ((Angled && IsVendors) || !supportHeaderIn(Path).empty())
    return std::nullopt;
  if (!Angled)
    if (auto Found = lookIn(sys::path::parent_path(Includer), Path))
      return Found;
  for (const std::string &Folder : Flags.IncludeDirs)
    if (auto Found = lookIn(Folder, Path))
      return Found;
  // A mere namesake somewhere in the tree does not outrank a known header.
  if (Vendor || IsVendors || (Angled && isStandardHeader(Db, Path)))
    return std::nullopt;
  return nearestSource(Includer, Path);
}

static std::unique_ptr<Outline> readOutline(StringRef Path,
                                            const Database &Db) {
  const auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer || (*Buffer)->getBufferSize() > MaxSourceBytes)
    return nullptr;
  const auto File =
      expectedToOptional(ScannedFile::scan((*Buffer)->getBuffer()));
  return File ? outlineOf(*File, findDeclarations(*File, Db), Db) : nullptr;
}

const Outline *SourceIndex::outline(StringRef Path) {
  {
    const std::scoped_lock Guard(Lock);
    if (const auto Known = Outlines.find(Path); Known != Outlines.end())
      return Known->second.get();
  }
  std::unique_ptr<Outline> Read = readOutline(Path, Db);
  const std::scoped_lock Guard(Lock);
  return Outlines.try_emplace(Path, std::move(Read)).first->second.get();
}

/// A plain search, far cheaper than a scan; includerOf checks what it finds.
void SourceIndex::findMentions() {
  for (const std::string &Path : Sources) {
    const auto Buffer = MemoryBuffer::getFile(Path);
    StringRef Rest = Buffer ? (*Buffer)->getBuffer() : "";
    while (!(Rest = Rest.split('#').second.ltrim(" \t")).empty()) {
      if (!Rest.consume_front("include"))
        continue;
      const StringRef Included = Rest.ltrim(" \t<\"").take_until(
          [](char Byte) { return StringRef(">\"\r\n").contains(Byte); });
      Mentions[sys::path::filename(Included)].emplace_back(Path);
    }
  }
}

StringRef SourceIndex::includerOf(StringRef Path, const BuildFlags &Flags) {
  if (Sources.size() < 2)
    return {};
  std::call_once(MentionsFound, [this] { findMentions(); });
  const StringRef FileName = sys::path::filename(Path);
  for (const StringRef Candidate : Mentions.lookup(FileName)) {
    const Outline *Shape = outline(Candidate);
    const auto NamesIt = [&](const Outline::Line &Line) {
      return Line.Path.ends_with(FileName) &&
             resolve(Candidate, Line.Path, Line.Angled, Flags) == Path;
    };
    if (Shape && Candidate != Path && any_of(Shape->Lines, NamesIt))
      return Candidate;
  }
  return {};
}

StringRef SourceIndex::outermostIncluder(StringRef Path,
                                         const BuildFlags &Flags) {
  SmallVector<StringRef> Chain = {Path};
  while (isHeaderPath(Chain.back()) && Chain.size() < MaxNesting) {
    const StringRef Includer = includerOf(Chain.back(), Flags);
    if (Includer.empty() || is_contained(Chain, Includer))
      break;
    Chain.push_back(Includer);
  }
  return Chain.back();
}

bool SourceIndex::isSource(StringRef Path) const {
  return binary_search(Sources, Path);
}

std::vector<std::string> SourceIndex::consulted() {
  const std::scoped_lock Guard(Lock);
  std::vector<std::string> Paths(Existence.keys().begin(),
                                 Existence.keys().end());
  for (const StringRef Path : Outlines.keys())
    if (!Existence.contains(Path))
      Paths.push_back(Path.str());
  sort(Paths);
  return Paths;
}

} // namespace hipify
