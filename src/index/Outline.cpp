#include "index/Outline.h"
#include "database/VendorNames.h"
#include "index/Constructors.h"
#include "index/FileWords.h"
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

  const FileWords Words(File, Db);
  DenseSet<StringRef> Declared;
  for (const Declaration &Own : findDeclarations(File, Words)) {
    Declared.insert(Own.At->Text);
    if (Own.Seen >= Visibility::Namespace)
      Result->OwnNames.push_back(
          {Own.At->Text, Own.Namespace, Own.Kind, Own.At->Branch});
  }
  SetVector<const Name *> Used;
  for (const auto &[Tok, Entry] : Words.OfVendors)
    if (Entry && File.isCode(*Tok) && !isMemberAccess(*Tok) &&
        !Declared.contains(Tok->Text) && !qualifierOf(*Tok))
      Used.insert(Entry);
  for (const Token &Tok : File.tokens())
    if (Tok.Kind == TokenKind::String)
      addIncludesIn(Tok.Text, Result->IncludesInStrings);
    else if (Tok.is(HelperNamespace) && File.isCode(Tok) && Tok.next().is("::"))
      if (const Name *Renamed = findVendorName(
              Db, (HelperNamespace + "::" + Tok.next().next().Text).str()))
        Used.insert(Renamed);
  Result->Words = Words.InCode;
  sort(Result->Words);
  append_range(Result->Used, Used);
  Result->NamesDeviceProperties = any_of(Used, [&](const Name *Entry) {
    return isListed(Db, ListId::DeviceProperties, Entry->Cuda);
  });
  addWarpUses(File, Words, Db, *Result);
  for (const Name *Entry : Used)
    Result->Brings.addLibrary(Entry->Library, Db);
  return Result;
}

} // namespace hipify
