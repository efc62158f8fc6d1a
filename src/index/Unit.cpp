#include "index/Unit.h"
#include "database/VendorNames.h"
#include "index/FileWords.h"
#include "index/Occurrences.h"
#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "lex/Syntax.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

Unit::Unit(StringRef Path, ScannedFile File, const BuildFlags &Flags,
           const Target &For, const Database &Db, const SourceIndex &Index,
           const Outline *Indexed)
    : Path(Path), File(std::move(File)), Flags(Flags), Asked(For),
      For(portedFor(this->File, For).value_or(For)), Db(Db), Index(Index),
      Declarations(findDeclarations(this->File, {this->File, Db})),
      Own(Indexed) {
  if (!Own) {
    UnindexedOutline = outlineOf(this->File, Db);
    Own = UnindexedOutline.get();
  }
  survey();
}

Unit::~Unit() = default;

Expected<std::unique_ptr<Unit>>
Unit::create(StringRef Path, StringRef Text, const BuildFlags &Flags,
             const Target &For, const Database &Db, const SourceIndex &Index,
             const Outline *Indexed) {
  Expected<ScannedFile> File = ScannedFile::scan(Text);
  if (!File)
    return File.takeError();
  return std::unique_ptr<Unit>(
      new Unit(Path, std::move(*File), Flags, For, Db, Index, Indexed));
}

Expected<std::unique_ptr<Unit>> Unit::open(StringRef Path, const Target &For,
                                           const SourceIndex &Index) {
  const FileState &File = Index.files().read(Path);
  if (!File.Fault.empty())
    return createStringError(File.Fault);
  const Outline *Indexed = Index.outline(Path);
  const std::unique_ptr<ScannedFile> Kept = Index.files().takeTokens(Path);
  Expected<ScannedFile> Tokens =
      Kept ? std::move(*Kept) : ScannedFile::scan(File.Text);
  if (!Tokens)
    return Tokens.takeError();
  if (const Token *Marker = Tokens->conflictMarker())
    return createStringError(
        "a merge has left a conflict at " + sys::path::filename(Path) + ":" +
        Twine(Tokens->lineOf(Marker->Offset)) + "; resolve it first");
  return std::unique_ptr<Unit>(new Unit(Path, std::move(*Tokens),
                                        Index.flagsOf(Path), For,
                                        Index.files().db(), Index, Indexed));
}

/// Whether only a GPU source would hold \p Use. OpenCL and plain C++ have their
/// own `half` and `float2`.
static bool isTelling(const Occurrence &Use) {
  const Name &Entry = *Use.Entry;
  return (Entry.Hip != Entry.Cuda && !Entry.Hip.contains("::")) ||
         Entry.Kind == NameKind::Namespace || Entry.Cuda.starts_with("__") ||
         Entry.Cuda.contains_insensitive("cu") ||
         Entry.Cuda.starts_with_insensitive("nv") ||
         Entry.Cuda.starts_with_insensitive("hip") ||
         Use.Tokens.Last->next().is(".");
}

void Unit::survey() {
  Preprocessed = preprocess(*this);

  Libraries = Preprocessed->IncludedLibraries;
  Libraries.insert_range(Preprocessed->UsedLibraries.keys());
  for (const Name *Entry : Own->Used)
    if (!declares(Entry->Cuda) && impliesLibrary(Db, *Entry))
      Libraries.insert(Entry->Library);

  Occurrences = findOccurrences(*this);
  PastedNames = findPastedNames(*this, Occurrences);
  // A header must agree with its CUDA includers on the names that ports
  // replace.
  const auto IsReplaced = [&](const Occurrence &Use) {
    return Use.Entry->Hip != Use.Entry->Cuda &&
           (Preprocessed->IsForNvcc || Preprocessed->IncludesCuda);
  };
  if (!isCudaPath(Path) && !Preprocessed->BringsVendor && PastedNames.empty() &&
      none_of(Occurrences, isTelling) && none_of(Occurrences, IsReplaced))
    Occurrences.clear();
  IsHip = !Own->IsPort && looksLikeHip();

  if (Preprocessed->MayLackVendor) {
    for (const Occurrence &Use : Occurrences)
      ArmsWithVendor.insert(Use.Tokens.First->Branch);
    for (const Directive &Line : File.directives())
      if (includesVendor(Line))
        ArmsWithVendor.insert(Line.Tokens[0].Branch);
  }

  for (const Scope &Braces : File.scopes())
    ScopeSides.push_back(Braces.Kind == ScopeKind::Function
                             ? sideOf({*Braces.Head, *Braces.Open})
                             : Side::NoFunction);
}

/// Whether a warp function is given the mask of a full 32-lane warp.
static bool hasNarrowMask(const Occurrence &Use) {
  const Token &Open = Use.Tokens.Last->next();
  return Open.is("(") &&
         Open.next().Text.rtrim("uU").equals_insensitive("0xffffffff");
}

bool Unit::looksLikeHip() const {
  bool SpellsHip = Preprocessed->IncludesHip;
  for (const Occurrence &Use : Occurrences) {
    const Name &Entry = *Use.Entry;
    if (!shouldPort(*Use.Tokens.First) || Entry.Hip == Entry.Cuda)
      continue;
    const bool MayBeHips = mayBeHipsOwn(Db, Entry) && !hasNarrowMask(Use);
    if (!Use.IsHipSpelling && !MayBeHips)
      return false;
    SpellsHip |= Use.IsHipSpelling;
  }
  return SpellsHip && !Preprocessed->IncludesCuda;
}

const Occurrence *Unit::occurrenceAt(const Token &Tok) const {
  const auto Found = partition_point(Occurrences, [&](const Occurrence &Use) {
    return Use.Tokens.First < &Tok;
  });
  return Found != Occurrences.end() && Found->Tokens.First == &Tok ? &*Found
                                                                   : nullptr;
}

ArrayRef<Declaration> Unit::declarations() const { return Declarations; }

ArrayRef<std::string> Unit::dependencies() const {
  return Preprocessed->Dependencies;
}

bool Unit::declares(StringRef Name) const {
  const auto Found = Preprocessed->OwnNames.find(Name);
  return Found != Preprocessed->OwnNames.end() &&
         any_of(Found->second, [](const OwnName &Declared) {
           return underHip(Declared.Where.Reached.Holds) != Truth::No;
         });
}

bool Unit::usesLibrary(StringRef LibraryId) const {
  return Libraries.contains(LibraryId);
}

bool Unit::shouldPort(const Token &Tok) const {
  return !Tok.Off && Preprocessed->Branches[Tok.Branch].For == WrittenFor::Both;
}

bool Unit::isLive(const Token &Tok) const {
  return underHip(Preprocessed->Branches[Tok.Branch].Reached.Holds) !=
         Truth::No;
}

bool Unit::includesVendor(const Directive &Line) const {
  return Preprocessed->Includes.lookup(Line.Tokens[0].Directive).Vendor ||
         Db.find<HipHeader>(Line.Path);
}

Side Unit::sideOf(const Token &Tok) const {
  return ScopeSides[File.scopeOf(Tok).Function];
}

std::vector<std::string> Unit::wordsOfHead(TokenRange Head) const {
  Words Written;
  for (const Token &Tok : Head) {
    if (Tok.Directive && Tok.Directive != Head.First->Directive)
      continue;
    // Only a macro ends a declaration within a head.
    if (!Tok.isOneOf({"{", "}", ";"}))
      Written.push_back({Tok.Text});
  }
  const auto Find = [&](StringRef Name) {
    return Preprocessed->Macros.likelyDefinition(Name);
  };
  MacroExpander Expander(Find);
  std::vector<std::string> Found;
  int Depth = 0;
  for (const Word &Each : Expander.expand(Written).value_or(Written)) {
    Depth += int{Each.Text == "("} - int{Each.Text == ")"};
    if (Depth == 0 && (Each.Text == ";" || Each.Text == "}"))
      Found.clear();
    else
      Found.push_back(Each.Text.str());
  }
  return Found;
}

Side Unit::sideOf(TokenRange Head) const {
  bool OnHost = false, OnDevice = false;
  for (const StringRef Specifier : wordsOfHead(Head)) {
    OnHost |= Specifier == "__host__";
    OnDevice |= Specifier == "__device__" || Specifier == "__global__";
  }
  if (!OnDevice)
    return Side::Host;
  return OnHost ? Side::HostDevice : Side::Device;
}

} // namespace hipify
