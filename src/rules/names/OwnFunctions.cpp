#include "rules/names/OwnFunctions.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

std::optional<DeclarationSyntax> wholeDeclarationOf(const ScannedFile &File,
                                                    const Token &Name) {
  std::optional<DeclarationSyntax> Read = declarationAround(File, Name);
  if (!Read || !Read->IsComplete || Read->Enclosing || Name.Directive ||
      Read->Whole.First->Branch != Read->Whole.Last->Branch)
    return std::nullopt;
  return Read;
}

/// The parameter's type as signatures in the database spell it, without blanks
/// and `const`, and with a constant reference as a plain value.
static std::string typeOf(const Database &Db,
                          const DeclarationSyntax &Parameter) {
  std::string Type;
  for (const Token *Tok : Parameter.typeTokens()) {
    if (Tok->is("const") || (Tok->is("&") && Parameter.says("const")) ||
        (Tok->is("int") && !Type.empty()))
      continue;
    // `half`, `nv_bfloat16` and `__hip_bfloat16` are all spellings of a few
    // types.
    const Name *Entry = findVendorName(Db, Tok->Text);
    Type += (Entry && !Entry->Hip.empty() ? Entry->Hip : Tok->Text).ltrim('_');
  }
  return Type;
}

static bool hasParametersOf(const Database &Db, const Token &Open,
                            const Overload &Function) {
  return equal(readParameters(Open), Function.Parameters,
               [&](const DeclarationSyntax &Written, StringRef Known) {
                 const std::string Text = Known.str();
                 const ScannedFile File = cantFail(ScannedFile::scan(Text));
                 return typeOf(Db, Written) ==
                        typeOf(Db, readDeclaration(File.tokens().front()));
               });
}

const Overload *overloadDeclaredBy(const Database &Db, const Token &Name) {
  for (const Overload &Function : Db.overloads(Name.Text))
    if (hasParametersOf(Db, Name.next(), Function))
      return &Function;
  return nullptr;
}

SmallVector<const Declaration *> homeMadeTypes(const Unit &Source) {
  SmallVector<const Declaration *> Types;
  for (const Declaration &Own : Source.declarations()) {
    const auto *Entry = Source.db().find<Name>(Own.At->Text);
    // Plain C++ is entitled to a `half`, but not to reserved names.
    if (Entry && Own.Kind == NameKind::Type && Own.Seen == Visibility::Global &&
        Entry->Cuda.starts_with("__") && !Entry->Hip.empty() &&
        isNarrowFloat(Source.db(), Entry->Library) && Source.isLive(*Own.At) &&
        Source.shouldPort(*Own.At) &&
        !Source.preprocessing().IncludedLibraries.contains(Entry->Library))
      Types.push_back(&Own);
  }
  return Types;
}

StringRef presenceMacro(const Database &Db, StringRef LibraryId) {
  for (const Guard &Macro : Db.rows<Guard>())
    for (const StringRef Path : Macro.Headers)
      if (const auto *Hip = Db.find<HipHeader>(Path);
          Hip && Hip->Library == LibraryId)
        return Macro.Macro;
  return {};
}

bool isUnderTestOf(const ScannedFile &File, const Token &Tok, StringRef Macro) {
  const ArrayRef<Branch> Branches = File.branches();
  for (uint32_t Arm = Tok.Branch; Arm; Arm = Branches[Arm].Parent)
    if (any_of(File.directive(Branches[Branches[Arm].FirstArm].Opener).Tokens,
               [&](const Token &Word) { return Word.Text.starts_with(Macro); }))
      return true;
  return false;
}

} // namespace hipify
