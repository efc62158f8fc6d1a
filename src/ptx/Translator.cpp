#include "ptx/Translator.h"
#include "ptx/Forms.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::ArrayRef;
using llvm::formatv;
using llvm::StringRef;

namespace hipify::ptx {

constexpr llvm::StringLiteral DefaultAdvice = "rewrite it in C++";

static StringRef adviceOn(const Instruction *Row) {
  return Row && !Row->Advice.empty() ? Row->Advice : DefaultAdvice;
}

/// \p Bits, which \p Number gives, as C++ that is close to the author's text.
static std::string spellLiteral(StringRef Number, bool Negative, uint64_t Bits,
                                StringRef Type) {
  float Single = 0;
  if (Type == "f32" && Number.contains('.') && llvm::to_float(Number, Single) &&
      llvm::bit_cast<uint32_t>(Negative ? -Single : Single) == Bits)
    return ((Negative ? "-" : "") + Number + "f").str();
  const bool IsDecimal = Bits < 10 || !Number.starts_with("0");
  if (Negative && -Bits <= INT32_MAX)
    return std::to_string(static_cast<int64_t>(Bits));
  return IsDecimal && Bits <= INT32_MAX && !Number.contains('.')
             ? std::to_string(Bits)
             : formatv("{0:x}", Bits).str();
}

namespace {

class Translator {
public:
  Translator(const Database &Db, const Program &Whole,
             ArrayRef<std::optional<unsigned>> Ties)
      : Db(Db), Whole(Whole), Ties(Ties) {}

  Translation run() && {
    Result.Temporaries = Whole.Temporaries;
    for (const Statement &Parsed : Whole.Statements)
      for (const std::string &Label : Parsed.Labels) {
        if (llvm::is_contained(Labels, Label))
          obstacle(Label, "the PTX label '" + Label + "' is defined twice");
        Labels.push_back(Label);
      }
    for (const Statement &Parsed : Whole.Statements)
      Result.Steps.push_back(statement(Parsed));
    for (Step &Each : Result.Steps)
      llvm::erase_if(Each.Labels, [&](const std::string &Label) {
        return !llvm::is_contained(Targets, Label);
      });
    for (const auto [Input, Output] : llvm::enumerate(Ties))
      if (Output)
        tie(Input, *Output);
    return std::move(Result);
  }

private:
  void obstacle(StringRef Subject, const llvm::Twine &Problem,
                const Instruction *Row = nullptr) {
    Result.Obstacles.push_back(
        {Subject.str(), (Problem + "; " + adviceOn(Row)).str()});
  }

  /// Has the register of \p Output start with the value of \p Input.
  void tie(unsigned Input, unsigned Output) {
    const auto IsOutput = [&](const Term &Part) {
      return Part.Is == Term::Kind::Operand && Part.Index == Output;
    };
    if (Result.Steps.size() == 1 && Result.Steps[0].Guard.empty() &&
        llvm::any_of(Result.Steps[0].Results, IsOutput)) {
      for (Source &Given : Result.Steps[0].Sources)
        for (Expression &Element : Given.Elements)
          for (Term &Part : llvm::make_filter_range(Element, IsOutput))
            Part.Index = Input;
      return;
    }
    Step Copy{.Function = "mov", .Modifiers = "b64"};
    Copy.Results = {{Term::Kind::Operand, "", Output}};
    Copy.Sources.emplace_back().Elements = {{{Term::Kind::Operand, "", Input}}};
    Result.Steps.insert(Result.Steps.begin(), std::move(Copy));
    Result.Headers.insert(findOpcode(Db, "mov")->Header);
  }

  /// The temporary \p Name, which is added the first time.
  Term implicit(std::optional<unsigned> &Index, StringRef Name) {
    if (!Index) {
      Index = Result.Temporaries.size();
      Result.Temporaries.push_back({Name.str()});
    }
    return {Term::Kind::Temporary, Name.str(), *Index};
  }

  std::string specialRegister(StringRef Name) {
    const auto *Row = Db.find<Instruction>(Name);
    if (Row && !Row->Value.empty()) {
      Result.Headers.insert(Row->Header);
      return Row->Value.str();
    }
    obstacle(Name,
             "the PTX name '" + Name +
                 "' is neither declared in this asm statement nor a special "
                 "register that has a translation",
             Row);
    return "";
  }

  Term literal(StringRef Number, bool Negative, StringRef Type) {
    const std::optional<uint64_t> Bits = literalBits(Number, Negative, Type);
    if (!Bits)
      obstacle(Number,
               "the PTX literal '" + Number + "' has no translation here");
    return {Term::Kind::Number,
            spellLiteral(Number, Negative, Bits.value_or(0), Type)};
  }

  /// \p Type is what a lone literal is converted to.
  Expression value(const Expression &Terms, StringRef Type = "") {
    const bool Negative = Terms.front().Text == "-";
    if (Terms.back().Is == Term::Kind::Number &&
        Terms.size() == (Negative ? 2 : 1))
      return {literal(Terms.back().Text, Negative, Type)};
    // PTX computes with 64 bits. A sum that starts with a register does so too.
    const bool IsOffset = Terms.size() <= 4 && Terms.size() >= 3 &&
                          (Terms.front().Is == Term::Kind::Operand ||
                           Terms.front().Is == Term::Kind::Temporary);
    Expression Translated;
    for (const Term &Part : Terms) {
      if (Part.Text == "-" && Translated.size() == 2 &&
          Translated[1].Text == "+") {
        Translated[1] = Part;
        continue;
      }
      Translated.push_back(term(Part));
      if (Part.Is == Term::Kind::Number && (!IsOffset || Translated.size() > 3))
        Translated.back().Text += "ULL";
    }
    return Translated;
  }

  Term term(Term Part) {
    if (Part.Is == Term::Kind::Number)
      return literal(Part.Text, /*Negative=*/false, "");
    if (Part.Is == Term::Kind::Name)
      Part.Text = specialRegister(Part.Text);
    else if (Part.Is == Term::Kind::Operand && Part.Index < Ties.size())
      Part.Index = Ties[Part.Index].value_or(Part.Index);
    else if (Part.Is == Term::Kind::Operand)
      obstacle("asm", "the asm statement has no operand " + Part.Text);
    return Part;
  }

  Term destination(const Expression &Terms) {
    const Term &First = Terms.front();
    if (Terms.size() == 1 && First.Text == "_")
      return implicit(Sink, "unused");
    if (Terms.size() == 1 &&
        (First.Is == Term::Kind::Operand || First.Is == Term::Kind::Temporary))
      return term(First);
    obstacle(First.Text, "the PTX destination '" + First.Text +
                             "' is no register that this asm statement "
                             "declares");
    return First;
  }

  std::string jump(const Expression &Terms) {
    const std::string &Target = Terms.front().Text;
    if (!llvm::is_contained(Labels, Target))
      obstacle(Target,
               "the PTX label '" + Target + "' is not in this asm statement");
    Targets.push_back(Target);
    return Target;
  }

  Source carry(ArgumentKind Kind, StringRef Mnemonic) {
    if (Kind == ArgumentKind::CarryIn && !Result.Carry)
      obstacle(Mnemonic, "PTX '" + Mnemonic +
                             "' reads a carry from another asm statement");
    Expression Flag{implicit(Result.Carry, "carry")};
    if (Kind == ArgumentKind::CarryOut)
      Flag.insert(Flag.begin(), {Term::Kind::Operator, "&"});
    return {.Elements = {Flag}};
  }

  void call(StringRef Mnemonic, const Instruction &Opcode, const Match &Fit,
            Step &Call) {
    const ArrayRef<ArgumentKind> Kinds = Fit.Form->Arguments;
    // Only the matrix products have several lists, of which the third is C.
    const bool IsProduct = llvm::count(Kinds, ArgumentKind::Values) > 1;
    ArrayRef<Argument> Rest = Fit.Arguments;
    for (const ArgumentKind Kind : Kinds) {
      if (Kind == ArgumentKind::CarryIn || Kind == ArgumentKind::CarryOut) {
        Call.Sources.push_back(carry(Kind, Mnemonic));
        continue;
      }
      const Argument &Given = Rest.consume_front();
      if (Kind == ArgumentKind::Label) {
        Call.Target = jump(Given.Elements.front());
        return;
      }
      const bool IsList = Given.Elements.size() > 1 ||
                          (IsProduct && (Kind == ArgumentKind::Values ||
                                         Kind == ArgumentKind::Results));
      if (Kind == ArgumentKind::Result || Kind == ArgumentKind::Results) {
        for (const Expression &Element : Given.Elements)
          Call.Results.push_back(destination(Element));
        Call.PassesResults = IsList;
        continue;
      }
      const bool IsTyped = Kind != ArgumentKind::Address &&
                           (Kind == ArgumentKind::Values || !Opcode.Matrix);
      Source &Passed = Call.Sources.emplace_back();
      for (const Expression &Element : Given.Elements)
        Passed.Elements.push_back(value(
            Element, IsTyped ? sourceType(Opcode.Ptx, Fit, Rest.empty()) : ""));
      Passed.IsList = IsList;
      Passed.MayTakeResults =
          IsProduct ? Call.Sources.size() == 3 : !IsList && !Call.PassesResults;
    }
    Call.TouchesMemory = Call.Results.empty() ||
                         llvm::is_contained(Kinds, ArgumentKind::Address);
    Call.Function = Fit.Form->Function.empty()
                        ? llvm::join(llvm::split(Opcode.Ptx, '.'), "_")
                        : Fit.Form->Function.str();
    if (!Fit.Form->NameOnly)
      Call.Modifiers = llvm::join(Fit.Modifiers, ".");
    Result.Headers.insert(Opcode.Header);
  }

  /// The last type among the modifiers is that of the sources. `slct` alone
  /// has one type for its last source and another for the rest.
  static StringRef sourceType(StringRef Opcode, const Match &Fit, bool IsLast) {
    const auto Types = llvm::filter_to_vector(Fit.Modifiers, isType);
    if (Types.empty())
      return "";
    return Opcode == "slct" && !IsLast ? Types.front() : Types.back();
  }

  void instruction(const Statement &Parsed, Step &Call) {
    const std::string &Mnemonic = Parsed.Mnemonic;
    const Instruction *Opcode = findOpcode(Db, Mnemonic);
    const std::optional<Match> Fit =
        Opcode ? matchForm(*Opcode, Parsed, Whole) : std::nullopt;
    if (!Fit)
      return obstacle(Mnemonic,
                      formatv("the PTX instruction '{0}' with {1} argument{2} "
                              "has no translation",
                              Mnemonic, Parsed.Arguments.size(),
                              Parsed.Arguments.size() == 1 ? "" : "s"),
                      Opcode);
    if (Opcode->Matrix)
      Result.MatrixInstructions.push_back(Mnemonic);
    if (!Fit->Form->Note.empty())
      Result.Differences.push_back(
          {Mnemonic, formatv("PTX '{0}' {1}", Mnemonic, Fit->Form->Note)});
    call(Mnemonic, *Opcode, *Fit, Call);
  }

  Step statement(const Statement &Parsed) {
    Step Translated{.Labels = Parsed.Labels};
    if (!Parsed.Guard.empty())
      Translated.Guard = value(Parsed.Guard);
    if (!Parsed.Mnemonic.empty())
      instruction(Parsed, Translated);
    return Translated;
  }

  const Database &Db;
  const Program &Whole;
  ArrayRef<std::optional<unsigned>> Ties;
  std::vector<std::string> Labels, Targets;
  std::optional<unsigned> Sink;
  Translation Result;
};

} // namespace

Translation translate(const Database &Db, StringRef Text,
                      ArrayRef<std::optional<unsigned>> Ties) {
  llvm::Expected<Program> Parsed = parse(Text);
  if (Parsed)
    return Translator(Db, *Parsed, Ties).run();
  Translation Failed;
  Failed.Obstacles.push_back(unreadable(
      Db, Text, llvm::toString(Parsed.takeError()) + "; " + DefaultAdvice));
  return Failed;
}

Remark unreadable(const Database &Db, StringRef Text,
                  const llvm::Twine &Problem) {
  std::vector<std::string> Mnemonics = mnemonics(Text);
  llvm::erase_if(Mnemonics, [](StringRef Word) { return Word.front() == '.'; });
  for (const std::string &Mnemonic : Mnemonics) {
    const Instruction *Opcode = findOpcode(Db, Mnemonic);
    if (Opcode && Opcode->Forms.empty())
      return {Mnemonic,
              formatv("the PTX instruction '{0}' has no translation; {1}",
                      Mnemonic, adviceOn(Opcode))};
  }
  const std::string Subject = Mnemonics.empty() ? "asm" : Mnemonics.front();
  return {Subject,
          ("the PTX of '" + Subject + "' cannot be read: " + Problem).str()};
}

} // namespace hipify::ptx
