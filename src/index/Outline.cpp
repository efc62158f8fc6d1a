#include "index/Outline.h"
#include "database/VendorNames.h"
#include "index/Constructors.h"
#include "index/Wavefronts.h"
#include "lex/EarlierPort.h"
#include "lex/Syntax.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace hipify {

WordId wordId(StringRef Spelling) {
  // DenseMap reserves the two largest keys.
  return xxh3_64bits(Spelling) >> 1U;
}

std::vector<Declaration> findDeclarations(const ScannedFile &File,
                                          const Database &Db) {
  std::vector<Declaration> Found;
  const LibraryPrefixes Prefixes(Db);
  for (const Token &Tok : File.tokens()) {
    if (!Tok.isIdentifier() || isMemberAccess(Tok))
      continue;
    const Name *Entry = findVendorName(Db, Tok.Text);
    if (!Entry && !Prefixes.libraryOf(Tok.Text))
      continue;
    const NameKind Guess =
        Tok.next().is("(") ? NameKind::Function : NameKind::Variable;
    if (auto Declared = declarationAt(File, Tok, Entry ? Entry->Kind : Guess))
      Found.push_back(*Declared);
  }
  return Found;
}

static std::vector<StringRef> conditionOf(const Directive &Line) {
  std::vector<StringRef> Condition;
  if (Line.Kind == DirectiveKind::Else)
    return {"1"};
  if (Line.Kind == DirectiveKind::Ifndef)
    Condition.emplace_back("!");
  ArrayRef<Token> Operands = Line.operands();
  if (Line.Kind != DirectiveKind::If) {
    Condition.emplace_back("defined");
    Operands = Operands.take_front();
  }
  for (const Token &Tok : Operands)
    Condition.push_back(Tok.Text);
  return Condition;
}

static MacroDefinition macroOf(ArrayRef<Token> Rest) {
  const Token &Name = Rest.consume_front();
  MacroDefinition Macro{Name.Text};
  Macro.FunctionLike =
      !Rest.empty() && Rest[0].is("(") && Rest[0].Offset == Name.endOffset();
  while (Macro.FunctionLike && !Rest.empty()) {
    const Token &Tok = Rest.consume_front();
    if (Tok.is(")"))
      break;
    Macro.Variadic |= Tok.is("...");
    if (Tok.isIdentifier())
      Macro.Parameters.push_back(Tok.Text);
    else if (Tok.is("...") && !Tok.previous().isIdentifier())
      Macro.Parameters.emplace_back("__VA_ARGS__");
  }
  for (const Token &Tok : Rest)
    Macro.Body.push_back(Tok.Text);
  return Macro;
}

static void addIncludesIn(StringRef Literal,
                          std::vector<Outline::Line> &Includes) {
  while (!(Literal = Literal.split("#include").second.ltrim(" \\")).empty())
    Includes.push_back({.Kind = DirectiveKind::Include,
                        .Angled = Literal.starts_with('<'),
                        .Path = Literal.drop_front().take_until([](char Byte) {
                          return StringRef("\\\">\n").contains(Byte);
                        })});
}

std::unique_ptr<Outline> outlineOf(const ScannedFile &File,
                                   ArrayRef<Declaration> Declarations,
                                   const Database &Db) {
  auto Result = std::make_unique<Outline>();
  Result->Branches = File.branches();
  Result->IsPort = portedFor(File).has_value();
  addConstructedTypes(File, Result->ConstructedTypes);
  Result->Lines.emplace_back();
  for (const Directive &Line : File.directives()) {
    Outline::Line &Kept = Result->Lines.emplace_back(Outline::Line{
        Line.Kind, Line.Angled, Line.AtFileScope, Line.Path, Line.Controls});
    if (Line.isConditional())
      Kept.Condition = conditionOf(Line);
    if (Line.Kind == DirectiveKind::Include && Line.Path.empty())
      for (const Token &Tok : Line.operands())
        Kept.Condition.push_back(Tok.Text);
    if ((Line.Kind == DirectiveKind::Define ||
         Line.Kind == DirectiveKind::Undef) &&
        !Line.operands().empty())
      Kept.Macro = macroOf(Line.operands());
  }

  DenseSet<StringRef> Declared;
  for (const Declaration &Own : Declarations) {
    Declared.insert(Own.At->Text);
    if (Own.Seen >= Visibility::Namespace)
      Result->OwnNames.push_back(
          {Own.At->Text, Own.Namespace, Own.Kind, Own.At->Branch});
  }
  SetVector<const Name *> Used;
  DenseMap<WordId, const Name *> Words;
  for (const Token &Tok : File.tokens()) {
    if (Tok.Kind == TokenKind::String)
      addIncludesIn(Tok.Text, Result->IncludesInStrings);
    if (!Tok.isIdentifier() || !File.isCode(Tok))
      continue;
    const auto [Word, IsNew] = Words.try_emplace(wordId(Tok.Text));
    if (IsNew)
      Word->second = findVendorName(Db, Tok.Text);
    if (Tok.is(HelperNamespace) && Tok.next().is("::"))
      if (const Name *Renamed = findVendorName(
              Db, (HelperNamespace + "::" + Tok.next().next().Text).str()))
        Used.insert(Renamed);
    if (const Name *Entry = Word->second; Entry && !isMemberAccess(Tok) &&
                                          !Declared.contains(Tok.Text) &&
                                          !qualifierOf(Tok))
      Used.insert(Entry);
  }
  append_range(Result->Words, Words.keys());
  sort(Result->Words);
  append_range(Result->Used, Used);
  Result->NamesDeviceProperties = any_of(Used, [&](const Name *Entry) {
    return isListed(Db, ListId::DeviceProperties, Entry->Cuda);
  });
  addWarpUses(File, Db, *Result);
  for (const Name *Entry : Used)
    Result->Brings.addLibrary(Entry->Library, Db);
  return Result;
}

} // namespace hipify
