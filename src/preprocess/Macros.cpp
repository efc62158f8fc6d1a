#include "preprocess/Macros.h"
#include "lex/Token.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace hipify {

constexpr unsigned DeepestExpansion = 64;

/// Splits the call whose `(` starts \p Input, and gives how many words it has;
/// 0 if it is not closed.
static size_t readArguments(ArrayRef<Word> Input, const MacroDefinition &Macro,
                            SmallVectorImpl<ArrayRef<Word>> &Arguments) {
  int Depth = 0;
  size_t Begin = 1;
  for (size_t I = 0; I < Input.size(); ++I) {
    const StringRef Text = Input[I].Text;
    Depth += int{Text == "("} - int{Text == ")"};
    const bool TakesRest =
        Macro.Variadic && Arguments.size() + 1 >= Macro.Parameters.size();
    if (Depth == 0 || (Depth == 1 && Text == "," && !TakesRest)) {
      Arguments.push_back(Input.slice(Begin, I - Begin));
      Begin = I + 1;
    }
    if (Depth == 0)
      return I + 1;
  }
  return 0;
}

/// The literal that `#` makes. Where blanks stood is known for source tokens.
static std::string quoted(ArrayRef<Word> Argument) {
  std::string Literal = "\"";
  const Token *Before = nullptr;
  for (const Word &Part : Argument) {
    if (Before && Part.Origin && Before->endOffset() != Part.Origin->Offset)
      Literal += ' ';
    for (const char Byte : Part.Text)
      Literal += Byte == '"' || Byte == '\\' ? std::string{'\\', Byte}
                                             : std::string{Byte};
    Before = Part.Origin;
  }
  return Literal + '"';
}

std::optional<Words> MacroExpander::expand(ArrayRef<Word> Input) & {
  Words Output;
  expandInto(Input, Output);
  return Budget > 0 ? std::optional(std::move(Output)) : std::nullopt;
}

void MacroExpander::expandInto(ArrayRef<Word> Input, Words &Output) {
  const SaveAndRestore Deeper(Depth, Depth + 1);
  if (Depth > DeepestExpansion)
    Budget = 0;
  while (!Input.empty() && --Budget > 0) {
    if (Input[0].Text == "defined") {
      const bool Bracketed = Input.size() > 1 && Input[1].Text == "(";
      const ArrayRef<Word> Test = Input.take_front(Bracketed ? 3 : 2);
      append_range(Output, Test);
      Input = Input.drop_front(Test.size());
      continue;
    }
    const Word First = Input.consume_front();
    const MacroDefinition *Macro = Find(First.Text);
    SmallVector<ArrayRef<Word>> Arguments;
    size_t CallSize = 0;
    if (Macro && Macro->FunctionLike && !Input.empty() && Input[0].Text == "(")
      CallSize = readArguments(Input, *Macro, Arguments);
    if (!Macro || is_contained(Active, Macro) ||
        (Macro->FunctionLike && !CallSize)) {
      Output.push_back(First);
      continue;
    }
    Input = Input.drop_front(CallSize);
    const Words Replacement = substitute(*Macro, Arguments);
    Active.push_back(Macro);
    expandInto(Replacement, Output);
    Active.pop_back();
  }
}

Words MacroExpander::substitute(const MacroDefinition &Macro,
                                ArrayRef<ArrayRef<Word>> Arguments) {
  const ArrayRef<StringRef> Body = Macro.Body;
  Words Output;
  for (size_t I = 0; I < Body.size() && Budget > 0; ++I) {
    if (Body[I] == "##" || Body[I] == "#")
      continue;
    const size_t Parameter =
        find(Macro.Parameters, Body[I]) - Macro.Parameters.begin();
    const bool IsParameter = Parameter < Macro.Parameters.size();
    const Word Itself{Body[I]};
    ArrayRef<Word> Value = Itself;
    if (IsParameter)
      Value = Parameter < Arguments.size() ? Arguments[Parameter]
                                           : ArrayRef<Word>();
    Budget -= static_cast<long>(Value.size());

    const StringRef Before = I ? Body[I - 1] : "";
    if (Before == "#") {
      if (Value.size() == 1 && Value[0].Origin)
        Quoted.push_back(Value[0].Origin);
      Output.push_back({StringSaver(Storage).save(quoted(Value))});
    } else if (Before == "##") {
      paste(Output, Value);
    } else if (I + 1 < Body.size() && Body[I + 1] == "##") {
      append_range(Output, Value.empty() ? ArrayRef<Word>(Word{}) : Value);
    } else if (IsParameter) {
      expandInto(Value, Output);
    } else {
      Output.push_back(Itself);
    }
  }
  erase_if(Output,
           [](const Word &Placeholder) { return Placeholder.Text.empty(); });
  return Output;
}

void MacroExpander::paste(Words &Output, ArrayRef<Word> Right) {
  // `, ## __VA_ARGS__` joins nothing.
  if (!Right.empty() && !Output.empty() && Output.back().Text != ",") {
    const Word Joined = Right.consume_front();
    for (const Token *Operand : {Output.back().Origin, Joined.Origin})
      if (Operand)
        Pasted.push_back(Operand);
    Output.back() = {
        StringSaver(Storage).save(Output.back().Text + Joined.Text)};
    PastedNames.push_back(Output.back().Text);
    Budget -= static_cast<long>(Output.back().Text.size());
  }
  append_range(Output, Right);
}

} // namespace hipify
