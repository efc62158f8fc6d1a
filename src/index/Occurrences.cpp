#include "index/Occurrences.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;

namespace hipify {
namespace {

/// Whether a name, at the place where it is written, is the vendor's or the
/// user's.
enum class Owner : uint8_t {
  Vendor,
  Both, ///< The user overloads the vendor's function.
  User
};

class OccurrenceFinder {
public:
  explicit OccurrenceFinder(const Unit &Source);

  std::optional<Occurrence> at(const Token &Tok) const;

private:
  std::optional<Occurrence> qualifiedNameAt(const Token &First) const;
  std::optional<Occurrence> enumeratorAt(const Token &First,
                                         const Name &Type) const;
  bool mayBeNamed(const Token &Tok, const Name &Entry) const;
  Owner ownerOf(const Token &Tok, const Name &Entry) const;
  Owner ownerBy(const OwnName &Declared, const Token &Tok,
                const Name &Entry) const;
  bool isShadowedLocally(const Token &Tok) const;
  bool isInNamespace(const Token &Tok, StringRef Namespace) const;
  bool isAvailable(const Name &Entry) const;
  void findOwnLibraries();

  const Unit &Source;
  const ScannedFile &File;
  const Preprocessing &Known;
  DenseMap<StringRef, SmallVector<const Declaration *, 1>> Members;
  /// For each name, the stretches in which a local one hides it: in order, and
  /// not overlapping.
  DenseMap<StringRef, SmallVector<Span, 1>> Hidden;
  DenseSet<const Token *> Declarators;
  DenseSet<StringRef> UsedNamespaces;
  /// The libraries of which the project has a copy of its own.
  DenseSet<StringRef> OwnLibraries;
  /// The namespaces that the project has a library put itself into.
  SmallVector<StringRef, 1> Wrappers;
};

} // namespace

OccurrenceFinder::OccurrenceFinder(const Unit &Source)
    : Source(Source), File(Source.file()), Known(Source.preprocessing()) {
  for (const Declaration &Own : Source.declarations()) {
    Declarators.insert(Own.At);
    if (Own.Seen == Visibility::Member)
      Members[Own.At->Text].push_back(&Own);
    if (Own.Seen != Visibility::Local || !Source.isLive(*Own.At))
      continue;
    SmallVector<Span, 1> &Spans = Hidden[Own.At->Text];
    if (!Spans.empty() && Spans.back().End >= Own.Extent.Begin)
      Spans.back().End = std::max(Spans.back().End, Own.Extent.End);
    else
      Spans.push_back(Own.Extent);
  }
  for (const StringRef Macro : wordsOf(Source.db(), ListId::NamespaceWrappers))
    if (const MacroDefinition *Wrapper = Known.Macros.likelyDefinition(Macro))
      append_range(Wrappers, Wrapper->Body);
  if (Known.OwnNames.empty())
    return;
  findOwnLibraries();
  for (const Token &Tok : File.tokens())
    if (Tok.is("namespace") && Tok.previous().is("using"))
      for (const Token *Part = &Tok.next(); !Part->isEnd() && !Part->is(";");
           Part = &Part->next())
        UsedNamespaces.insert(Part->Text);
}

/// Who opens a library's namespace and does not include the library has a copy
/// of it, whose macros are as much their own as its classes.
void OccurrenceFinder::findOwnLibraries() {
  for (const auto &[Spelling, Declarations] : Known.OwnNames) {
    const Name *Entry = Source.db().find<Name>(Spelling);
    if (Entry && Entry->Kind == NameKind::Namespace && !isAvailable(*Entry) &&
        isListed(Source.db(), ListId::GenericLibraries, Entry->Library) &&
        any_of(Declarations, [](const OwnName &Declared) {
          return Declared.Kind == NameKind::Namespace &&
                 Declared.Namespace.empty() &&
                 Declared.Where.Reached.Holds[HipDevice] != Truth::No;
        }))
      OwnLibraries.insert(Entry->Library);
  }
}

/// Whether \p Function is defined outside the class \p Class, as `Class::f()`.
static bool isMemberOf(const Scope &Function, const Scope &Class) {
  if (!Function.Name || !Class.Name)
    return false;
  const Token &Name = *Function.Name;
  const Token *Qualifier =
      qualifierOf(Name.previous().is("~") ? Name.previous() : Name);
  return Qualifier && Qualifier->is(Class.Name->Text);
}

bool OccurrenceFinder::isShadowedLocally(const Token &Tok) const {
  if (Tok.previous().is("::"))
    return false;
  if (const auto Spans = Hidden.find(Tok.Text); Spans != Hidden.end()) {
    const Span *Next = partition_point(Spans->second, [&](const Span &Extent) {
      return Extent.End <= Tok.Offset;
    });
    if (Next != Spans->second.end() && Next->Begin <= Tok.Offset)
      return true;
  }
  const auto Namesakes = Members.find(Tok.Text);
  if (Namesakes == Members.end())
    return false;
  const Scope &Function = File.scopes()[File.scopeOf(Tok).Function];
  return any_of(Namesakes->second, [&](const Declaration *Own) {
    return (Own->Extent.Begin <= Tok.Offset && Tok.Offset < Own->Extent.End) ||
           isMemberOf(Function, File.scopeOf(*Own->At));
  });
}

bool OccurrenceFinder::isInNamespace(const Token &Tok,
                                     StringRef Namespace) const {
  if (Tok.previous().is("::"))
    return false;
  for (const Scope *Braces = &File.scopeOf(Tok); Braces->Open;
       Braces = &File.scopes()[Braces->Parent])
    if (namespaceName(*Braces) == Namespace)
      return true;
  return UsedNamespaces.contains(Namespace);
}

/// Whether the vendor's declaration is there beside the user's.
bool OccurrenceFinder::isAvailable(const Name &Entry) const {
  return Known.IncludedLibraries.contains(Entry.Library) ||
         (isListed(Source.db(), ListId::ImplicitLibraries, Entry.Library) &&
          (isCudaPath(Source.path()) || Known.IncludesCuda));
}

Owner OccurrenceFinder::ownerBy(const OwnName &Declared, const Token &Tok,
                                const Name &Entry) const {
  const Truth Live = Declared.Where.Reached.Holds[HipDevice];
  // A definition for a build that may not be this one cannot be relied on.
  if (Live == Truth::No ||
      (Live == Truth::Maybe && (Declared.Where.For == WrittenFor::Amd ||
                                Declared.Kind == NameKind::Macro)))
    return Owner::Vendor;
  if (!Declared.Namespace.empty() && !isInNamespace(Tok, Declared.Namespace))
    return Owner::Vendor;

  if (Declared.Kind == NameKind::Macro) {
    // In its own body, a macro's name means what it meant before.
    const Directive &Line = File.directiveOf(Tok);
    const bool InOwnBody = Line.Kind == DirectiveKind::Define &&
                           Line.operands().front().is(Tok.Text);
    return InOwnBody ? Owner::Vendor : Owner::User;
  }
  if (Declared.Kind == NameKind::Namespace)
    return isAvailable(Entry) && Declared.Namespace.empty() ? Owner::Vendor
                                                            : Owner::User;
  if (Declared.Kind != NameKind::Function || Entry.Kind != NameKind::Function)
    return Owner::User;
  const bool KeepsSpelling = Entry.Hip == Entry.Cuda;
  // Another backend's own make_float2 meets CUDA's only in a shared header, in
  // a branch that it never takes.
  if (KeepsSpelling && Live == Truth::Yes && !Known.IsForNvcc &&
      !isCudaPath(Source.path()) && !Known.SurelyIncludesVendor)
    return Owner::User;
  if (KeepsSpelling && Source.usesLibrary(Entry.Library))
    return Owner::Both;
  const bool Overloads = Declared.Namespace.empty() && isAvailable(Entry) &&
                         Declared.Where.For == WrittenFor::Both &&
                         !Entry.Hip.empty();
  return Overloads ? Owner::Both : Owner::User;
}

Owner OccurrenceFinder::ownerOf(const Token &Tok, const Name &Entry) const {
  if (isShadowedLocally(Tok) || OwnLibraries.contains(Entry.Library) ||
      (Tok.Directive && Tok.previous().is("define")))
    return Owner::User;
  if (Entry.Kind == NameKind::Function &&
      isListed(Source.db(), ListId::FrameworkLibraries, Entry.Library) &&
      (!isAvailable(Entry) || Source.declares(Tok.Text)))
    return Owner::User;
  Owner Result = Owner::Vendor;
  if (const auto Own = Known.OwnNames.find(Tok.Text);
      Own != Known.OwnNames.end())
    for (const OwnName &Declared : Own->second)
      Result = std::max(Result, ownerBy(Declared, Tok, Entry));
  const bool Reopens =
      Entry.Kind == NameKind::Namespace && Tok.next().isOneOf({"{", "::"});
  if (Result == Owner::Vendor && Declarators.contains(&Tok) && !Reopens)
    return Owner::User;
  return Result;
}

/// Whether the syntax around \p Tok lets it be the vendor's name.
bool OccurrenceFinder::mayBeNamed(const Token &Tok, const Name &Entry) const {
  const Token &Before = Tok.previous(), &After = Tok.next();
  if (isMemberAccess(Tok) || Before.is("##") || After.is("##"))
    return false;
  if (const Token *Qualifier = qualifierOf(Tok)) {
    const Name *Outer = findVendorName(Source.db(), Qualifier->Text);
    return Outer && Outer->Kind == NameKind::Type &&
           Entry.Kind == NameKind::Constant;
  }
  if (Entry.Kind == NameKind::Namespace)
    return After.is("::") || Before.is("namespace") ||
           (Before.is("=") && Before.previous().previous().is("namespace"));
  if (File.isCode(Tok))
    return true;
  return Entry.Kind == NameKind::Macro &&
         File.directiveOf(Tok).isConditional() && !Source.declares(Tok.Text);
}

/// The longest known name, such as `thrust::cuda`, that starts at \p First.
std::optional<Occurrence>
OccurrenceFinder::qualifiedNameAt(const Token &First) const {
  constexpr unsigned MostParts = 4;
  if (!First.next().is("::") || qualifierOf(First) || !File.isCode(First))
    return std::nullopt;
  std::optional<Occurrence> Longest;
  SmallString<64> Spelling(is_contained(Wrappers, First.Text) ? ""
                                                              : First.Text);
  const Token *Last = &First;
  for (unsigned Parts = 1; Parts < MostParts && Last->next().is("::");
       ++Parts) {
    Last = &Last->next().next();
    Spelling.append({Spelling.empty() ? "" : "::", Last->Text});
    if (const Name *Entry = findVendorName(Source.db(), Spelling);
        Entry &&
        (Entry->Kind == NameKind::Namespace || Entry->Cuda.contains("::")))
      Longest = {{First, *Last}, Entry, Entry->Cuda != Spelling};
  }
  return Longest;
}

/// `Type::Enumerator` as one name, where a support header has either: the
/// enumerator's port need not be a member of the type's.
std::optional<Occurrence>
OccurrenceFinder::enumeratorAt(const Token &First, const Name &Type) const {
  const Token &Last = First.next().next();
  const Name *Entry = Type.Kind == NameKind::Type && First.next().is("::")
                          ? Source.db().find<Name>(Last.Text)
                          : nullptr;
  if (!Entry || Entry->Kind != NameKind::Constant || Entry->Hip.empty() ||
      Entry->Hip == Entry->Cuda ||
      !(Entry->Hip.contains("::") || Type.Hip.contains("::")))
    return std::nullopt;
  return Occurrence{{First, Last}, Entry};
}

std::optional<Occurrence> OccurrenceFinder::at(const Token &Tok) const {
  if (!Tok.isIdentifier() || Tok.Off ||
      Known.Branches[Tok.Branch].For == WrittenFor::Nvidia)
    return std::nullopt;
  const Name *Entry = findVendorName(Source.db(), Tok.Text);
  const Owner Whose =
      Entry && mayBeNamed(Tok, *Entry) ? ownerOf(Tok, *Entry) : Owner::User;
  if (!Entry || Whose != Owner::User)
    if (std::optional<Occurrence> Qualified = qualifiedNameAt(Tok))
      return Qualified;
  if (Whose == Owner::User)
    return std::nullopt;
  if (std::optional<Occurrence> Enumerator = enumeratorAt(Tok, *Entry))
    return Enumerator;
  return Occurrence{Tok, Entry, Entry->Cuda != Tok.Text, Whose == Owner::Both};
}

std::vector<Occurrence> findOccurrences(const Unit &Source) {
  const OccurrenceFinder Finder(Source);
  std::vector<Occurrence> Found;
  for (const Token &Tok : Source.file().tokens())
    if (Found.empty() || Found.back().Tokens.Last < &Tok)
      if (std::optional<Occurrence> Use = Finder.at(Tok))
        Found.push_back(*Use);
  return Found;
}

} // namespace hipify
