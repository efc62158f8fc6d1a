#include "index/Wavefronts.h"
#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace hipify {

/// The first token of the value, if \p Tok names a macro or a variable that is
/// given one.
static const Token *valueOf(const Token &Tok) {
  const bool IsMacro = Tok.Directive && Tok.previous().is("define");
  if (!Tok.isIdentifier() || !(IsMacro || Tok.next().is("=")))
    return nullptr;
  const Token &Value = (IsMacro ? Tok : Tok.next()).next();
  return Value.is("(") ? &Value.next() : &Value;
}

static bool isNumber(const Token &Tok, StringRef Digits) {
  return Tok.Text.rtrim("uUlL") == Digits;
}

/// The macro or the function in whose definition \p Tok is, or null.
static const Token *definitionAround(const ScannedFile &File,
                                     const Token &Tok) {
  if (Tok.Directive)
    return &File.directiveOf(Tok).operands().front();
  return File.scopes()[File.scopeOf(Tok).Function].Name;
}

static bool isWarpName(const Token &Tok, const Database &Db) {
  const Name *Entry = Db.find<Name>(Tok.Text);
  return Entry && !isMemberAccess(Tok) && !Tok.previous().is("define") &&
         isListed(Db, ListId::SupportFor32Lanes, Entry->Support) &&
         !isListed(Db, ListId::WarpFunctionsOfAnyWidth, Tok.Text);
}

void addWarpUses(const ScannedFile &File, const FileWords &Words,
                 const Database &Db, Outline &Into) {
  using Use = std::pair<StringRef, uint32_t>;
  DenseSet<Use> Sizes, Calls, Narrow;
  const auto Add = [&](const Token &Named, uint32_t Arm, DenseSet<Use> &Seen,
                       std::vector<Outline::OwnName> &List) {
    if (Seen.insert({Named.Text, Arm}).second)
      List.push_back({.Spelling = Named.Text, .Branch = Arm});
  };
  const auto Counts = [&](const Token &Tok) {
    return File.isCode(Tok) && !Tok.Off;
  };
  for (const auto &[Tok, Entry] : Words.OfVendors) {
    if (!Entry || !Counts(*Tok) || !isWarpName(*Tok, Db))
      continue;
    Add(*Tok, Tok->Branch, Calls, Into.WarpCalls);
    // A butterfly within 32 lanes is the same in a wider wavefront.
    if (Tok->Branch && !Tok->Text.contains_insensitive("_xor"))
      if (const Token *Around = definitionAround(File, *Tok))
        Add(*Around, Tok->Branch, Sizes, Into.WarpSizes);
  }
  std::vector<const Token *> Wide;
  for (const Token &Tok : File.tokens()) {
    if (!Tok.Branch || !Tok.isIdentifier() || !Counts(Tok))
      continue;
    const Token *Value = valueOf(Tok);
    if (!Value)
      continue;
    if (isNumber(*Value, "32"))
      Narrow.insert({Tok.Text, File.branches()[Tok.Branch].FirstArm});
    else if ((Tok.Text.contains_insensitive("warp") &&
              Tok.Text.contains_insensitive("size")) ||
             Value->Text.contains("WAVEFRONT") || isWarpName(*Value, Db))
      Add(Tok, Tok.Branch, Sizes, Into.WarpSizes);
    else if (isNumber(*Value, "64"))
      Wide.push_back(&Tok);
  }
  // Whatever its name, 64 beside 32 in one conditional may count lanes.
  for (const Token *Tok : Wide)
    if (Narrow.contains({Tok->Text, File.branches()[Tok->Branch].FirstArm}))
      Add(*Tok, Tok->Branch, Sizes, Into.WarpSizes);
}

} // namespace hipify
