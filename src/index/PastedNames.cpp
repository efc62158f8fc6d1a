#include "database/VendorNames.h"
#include "index/Occurrences.h"
#include "index/Preprocessing.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace hipify {
namespace {

/// Remembers which macros paste or quote, themselves or through others, so that
/// only their calls are expanded.
class SpellingMacros {
public:
  explicit SpellingMacros(const MacroTable &Macros) : Macros(Macros) {}

  bool contains(StringRef Name, unsigned Depth = 0) {
    const MacroDefinition *Macro = Macros.likelyDefinition(Name);
    if (!Macro || Depth > MaxNesting)
      return false;
    if (const auto [Found, IsNew] = Known.try_emplace(Macro, false); !IsNew)
      return Found->second;
    const bool Spells = any_of(Macro->Body, [&](StringRef Text) {
      return Text.starts_with('#') || contains(Text, Depth + 1);
    });
    Known[Macro] = Spells;
    return Spells;
  }

private:
  const MacroTable &Macros;
  DenseMap<const MacroDefinition *, bool> Known;
};

} // namespace

/// The macro call that starts at \p Name.
static Words callAt(const Token &Name) {
  const Token &Close = Name.next().is("(") ? Name.next().partner() : Name;
  Words Call;
  for (const Token *Tok = &Name; !Tok->isEnd() && Tok <= &Close;
       Tok = &Tok->next())
    Call.push_back({Tok->Text, Tok});
  return Call;
}

/// For `__nv_##suffix` in a header, whose callers cannot be seen: the narrow
/// float types that it may build.
static void guessPastedTypes(const Unit &Source, const Token &Prefix,
                             std::vector<Occurrence> &Found) {
  if (!Prefix.Text.contains("nv_"))
    return;
  for (const Name &Entry : Source.db().rows<Name>())
    if (Entry.Kind == NameKind::Type && Entry.Cuda.starts_with(Prefix.Text) &&
        !Entry.Hip.empty() && isNarrowFloat(Source.db(), Entry.Library) &&
        Source.usesLibrary(Entry.Library) && !Source.declares(Entry.Cuda))
      Found.push_back({Prefix, &Entry});
}

std::vector<Occurrence> findPastedNames(const Unit &Source,
                                        MutableArrayRef<Occurrence> Written) {
  const Preprocessing &Known = Source.preprocessing();
  const auto Find = [&](StringRef Name) {
    return Known.Macros.likelyDefinition(Name);
  };
  SpellingMacros Spelling(Known.Macros);
  std::vector<Occurrence> Found;
  DenseSet<const Token *> Pasted, Quoted;
  const Token *ExpandedUpTo = nullptr;

  for (const Token &Tok : Source.file().tokens()) {
    if (!Tok.isIdentifier() || Tok.Off || !Source.isLive(Tok) ||
        !Source.file().isCode(Tok) || &Tok <= ExpandedUpTo)
      continue;
    if (Tok.next().is("##") && isHeaderPath(Source.path()))
      guessPastedTypes(Source, Tok, Found);
    if (Tok.previous().is("define") || !Spelling.contains(Tok.Text))
      continue;
    const Words Call = callAt(Tok);
    MacroExpander Expander(Find);
    if (Call.empty() || !Expander.expand(Call))
      continue;
    ExpandedUpTo = Call.back().Origin;
    Pasted.insert_range(Expander.Pasted);
    Quoted.insert_range(Expander.Quoted);
    for (const StringRef Built : Expander.PastedNames) {
      const Name *Entry = findVendorName(Source.db(), Built);
      if (Entry && !Source.declares(Built))
        Found.push_back({Tok, Entry, Entry->Cuda != Built});
    }
  }

  // A quoted function may be looked up by that name, which must then be HIP's.
  for (Occurrence &Use : Written)
    Use.IsSpelledOut = Pasted.contains(Use.Tokens.First) ||
                       (Use.Entry->Kind == NameKind::Type &&
                        Quoted.contains(Use.Tokens.First));
  return Found;
}

} // namespace hipify
