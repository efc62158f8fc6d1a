#include "database/VendorNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

const Name *findVendorName(const Database &Db, StringRef Spelling) {
  const Name *Entry = Db.find<Name>(Spelling);
  if (!Entry)
    Entry = Db.findHipName(Spelling);
  if (Entry && (Db.find<Guard>(Spelling) || Db.find<Switch>(Spelling)))
    return nullptr;
  return Entry;
}

const Header *findVendorHeader(const Database &Db, StringRef Path,
                               bool Angled) {
  const Header *Entry = Db.findHeader(Path);
  // A project may have a folder named `cuda` too. NVIDIA's holds no such files.
  const bool OnlyFolderMatches = Entry && Entry->Cuda != Path;
  if (OnlyFolderMatches && !Angled && Entry->Cuda == "cuda/" &&
      Path.contains('.'))
    return nullptr;
  return Entry;
}

bool namesAmdBuild(const Database &Db, StringRef Name) {
  SmallVector<StringRef, 8> Parts;
  Name.split(Parts, '_');
  const auto IsPart = [&](StringRef Word) { return is_contained(Parts, Word); };
  return any_of(wordsOf(Db, ListId::AmdBuildWords), IsPart) &&
         none_of(wordsOf(Db, ListId::Negations), IsPart);
}

bool selectsAmdBranch(const Database &Db, StringRef Name) {
  // Ports test the compiler's own macros where their sources test nvcc's.
  if (const auto *Macro = Db.find<Guard>(Name))
    return Macro->DefinedOn == Platform::Amd && Name.contains("PLATFORM");
  return namesAmdBuild(Db, Name) && !Db.find<Switch>(Name);
}

bool isStandardHeader(const Database &Db, StringRef Path) {
  return Path.find_first_of("./") == StringRef::npos ||
         Path.starts_with("sys/") ||
         isListed(Db, ListId::StandardHeaders, Path);
}

bool isNarrowFloat(const Database &Db, StringRef LibraryId) {
  const auto *Entry = Db.find<Library>(LibraryId);
  return Entry && Entry->NarrowFloat;
}

StringRef ownTypesOf(const Database &Db, StringRef LibraryId) {
  const auto *Entry = Db.find<Library>(LibraryId);
  return Entry ? Entry->OwnTypes : "";
}

bool impliesLibrary(const Database &Db, const Name &Entry) {
  return !isNarrowFloat(Db, Entry.Library) ||
         all_of(Db.overloads(Entry.Cuda), [&](const Overload &Function) {
           return Function.Library == Entry.Library;
         });
}

bool mayBeHipsOwn(const Database &Db, const Name &Entry) {
  return Entry.Hip.starts_with("hipify_half::") &&
         (!Entry.Cuda.contains_insensitive("cu") ||
          isListed(Db, ListId::FrameworkLibraries, Entry.Library)) &&
         (!Entry.Cuda.contains_insensitive("nv") ||
          !isNarrowFloat(Db, Entry.Library));
}

bool isSharedByVendors(const Header &Entry) {
  return Entry.Hip == Entry.Cuda && Entry.Support.empty();
}

StringRef cudaGuardOf(const Database &Db, StringRef Macro) {
  if (Db.find<Guard>(Macro))
    for (const Guard &Row : Db.rows<Guard>())
      if (Row.Replacement == Macro || Row.InBothPasses == Macro)
        return Row.Macro;
  return Macro;
}

bool standsInBothPasses(const Database &Db, StringRef Macro) {
  const auto *Original = Db.find<Guard>(cudaGuardOf(Db, Macro));
  return Original && Original->InBothPasses == Macro;
}

bool isVersionFromHeader(const Guard &Macro) {
  return Macro.Value == GuardValue::Version && !Macro.Headers.empty();
}

bool isNewerThan(StringRef Added, VersionTuple Release) {
  VersionTuple First;
  return !First.tryParse(Added) && First > Release;
}

StringRef runtimeHeader(const Database &Db) {
  return Db.find<Name>("threadIdx")->Header;
}

StringRef supportHeaderIn(StringRef IncludePath) {
  return IncludePath.rsplit("hipify_half/").second;
}

static size_t startOf(StringRef Text) {
  return ((Text[0] & 31U) << 5U) | (Text[1] & 31U);
}

LibraryPrefixes::LibraryPrefixes(const Database &Db)
    : Libraries(Db.rows<Library>()) {
  for (const Library &Entry : Libraries)
    for (const StringRef Prefix : Entry.Prefixes)
      if (Prefix.size() >= 2)
        Starts.set(startOf(Prefix));
}

const Library *LibraryPrefixes::libraryOf(StringRef Spelling) const {
  if (Spelling.size() < 3 || !Starts[startOf(Spelling)])
    return nullptr;
  const Library *Best = nullptr;
  size_t Longest = 0;
  for (const Library &Entry : Libraries)
    for (const StringRef Prefix : Entry.Prefixes) {
      StringRef Rest = Spelling;
      if (Prefix.size() > Longest && Rest.consume_front(Prefix) &&
          !Rest.empty() && (Prefix.ends_with('_') || isUpper(Rest[0]))) {
        Best = &Entry;
        Longest = Prefix.size();
      }
    }
  return Best;
}

} // namespace hipify
