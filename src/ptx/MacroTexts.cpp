#include "ptx/MacroTexts.h"
#include "index/Outline.h"
#include "index/Preprocessing.h"

using namespace llvm;

namespace hipify::ptx {

/// Enclose the text in an expansion. No token is spelled so.
constexpr StringLiteral TextBegin = "<text>", TextEnd = "</text>";

/// The file's macros, by the number of the directive that defines each.
static std::map<uint32_t, const MacroDefinition *>
definitionsIn(const Unit &Source) {
  std::map<uint32_t, const MacroDefinition *> Found;
  ArrayRef<Outline::Line> Lines = Source.outline().Lines;
  for (const Directive &Line : Source.file().directives()) {
    if (Line.Kind != DirectiveKind::Define || Line.operands().empty())
      continue;
    const auto *Own = find_if(Lines, [&](const Outline::Line &Each) {
      return Each.Kind == DirectiveKind::Define &&
             Line.operands().front().is(Each.Macro.Name);
    });
    if (Own == Lines.end())
      continue;
    Found[Line.Tokens[0].Directive] = &Own->Macro;
    Lines = Lines.drop_front(Own - Lines.begin() + 1);
  }
  return Found;
}

SmallVector<StringRef> parametersAround(const Unit &Source, const Token &Tok) {
  const ArrayRef<Token> Words = Source.file().directiveOf(Tok).operands();
  if (Words.size() < 2 || !Words[1].is("(") ||
      Words[0].endOffset() != Words[1].Offset || Words[1].partner().isEnd())
    return {};
  SmallVector<StringRef> Names{"__VA_ARGS__"};
  for (const Token &Name : TokenRange(Words[1], Words[1].partner()))
    if (Name.isIdentifier())
      Names.push_back(Name.Text);
  return Names;
}

bool dependOnParameters(const Unit &Source, ArrayRef<const Token *> Strings) {
  const SmallVector<StringRef> Names =
      parametersAround(Source, *Strings.front());
  return any_of(Strings, [&](const Token *Tok) {
    return is_contained(Names, Tok->Text);
  });
}

std::vector<std::vector<std::string>>
textsAtUses(const Unit &Source, ArrayRef<const Token *> Strings) {
  const auto Definitions = definitionsIn(Source);
  const auto Holder = Definitions.find(Strings.front()->Directive);
  if (Holder == Definitions.end())
    return {};
  MacroDefinition TextAlone = *Holder->second;
  TextAlone.Body = {TextBegin};
  for (const Token *Tok : Strings)
    TextAlone.Body.push_back(Tok->Text);
  TextAlone.Body.push_back(TextEnd);

  StringMap<const MacroDefinition *> Defined;
  const auto Find = [&](StringRef Name) {
    const MacroDefinition *Own = Defined.lookup(Name);
    return Own ? Own : Source.preprocessing().Macros.likelyDefinition(Name);
  };
  std::vector<std::vector<std::string>> Texts;
  const Token *Done = nullptr;
  for (const Token &Tok : Source.file().tokens()) {
    if (const auto New = Definitions.find(Tok.Directive);
        New != Definitions.end())
      Defined[New->second->Name] = New == Holder ? &TextAlone : New->second;
    if (Tok.Directive || &Tok <= Done || &Tok < Strings.front() ||
        !Defined.contains(Tok.Text))
      continue;
    Done = Tok.next().is("(") ? std::max(&Tok, &Tok.next().partner()) : &Tok;
    Words Use;
    for (const Token &Part : TokenRange(Tok, *Done))
      Use.push_back({Part.Text, &Part});
    MacroExpander Expander(Find);
    std::vector<std::string> Text;
    for (const Word &Part : Expander.expand(Use).value_or(Words())) {
      if (Part.Text == TextBegin)
        Text.clear();
      else if (Part.Text != TextEnd)
        Text.push_back(Part.Text.str());
      else if (!is_contained(Texts, Text))
        Texts.push_back(Text);
    }
  }
  return Texts;
}

} // namespace hipify::ptx
