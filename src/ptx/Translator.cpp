#include "ptx/Translator.h"
#include "ptx/Forms.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::ArrayRef;
using llvm::formatv;
using llvm::StringRef;

namespace hipify::ptx {

// The lambda's names end in `_`, and its modifiers are a string, because it may
// stand in a macro whose parameters have any ordinary name.
constexpr llvm::StringLiteral Carry = "carry_";
constexpr llvm::StringLiteral Sink = "sink_";

constexpr llvm::StringLiteral DefaultAdvice = "rewrite it in C++";

static StringRef adviceOn(const Instruction *Row) {
  return Row && !Row->Advice.empty() ? Row->Advice : DefaultAdvice;
}

namespace {

class Translator {
public:
  Translator(const Database &Db, const Program &Whole,
             ArrayRef<std::optional<unsigned>> Ties)
      : Db(Db), Whole(Whole), Ties(Ties) {}

  Translation run() && {
    for (const Statement &Parsed : Whole.Statements)
      for (const std::string &Label : Parsed.Labels) {
        if (llvm::is_contained(Labels, Label))
          obstacle(Label, "the PTX label '" + Label + "' is defined twice");
        Labels.push_back(Label);
      }

    std::string Body;
    for (const auto [Input, Output] : llvm::enumerate(Ties))
      if (Output)
        Body += formatv(" {0} = r_[{1}];", operand(*Output), Input).str();
    for (const Statement &Parsed : Whole.Statements)
      Body += statement(Parsed);

    std::string Declarations;
    if (!Locals.empty())
      Declarations = " [[maybe_unused]] hipify_half::ptx::reg " +
                     llvm::join(Locals, " = 0, ") + " = 0;";
    Result.Lambda = formatv("[](auto *{0}) {{{1}{2} }",
                            UsesOperands ? "r_" : "", Declarations, Body);
    return std::move(Result);
  }

private:
  /// Returns an empty text, for the callers that owe one.
  std::string obstacle(StringRef Subject, const llvm::Twine &Problem,
                       const Instruction *Row = nullptr) {
    Result.Obstacles.push_back(
        {Subject.str(), (Problem + "; " + adviceOn(Row)).str()});
    return "";
  }

  std::string local(StringRef Name) {
    if (!llvm::is_contained(Locals, Name))
      Locals.push_back(Name.str());
    return Name.str();
  }

  std::string operand(unsigned Number) {
    if (Number >= Ties.size())
      return obstacle("asm", "the asm statement has no operand %" +
                                 llvm::Twine(Number));
    UsesOperands = true;
    return formatv("r_[{0}]", Ties[Number].value_or(Number));
  }

  std::string temporary(unsigned Index) {
    std::string Name = Whole.Temporaries[Index].Name;
    llvm::erase_if(Name, [](char C) { return !llvm::isAlnum(C); });
    return local(formatv("t{0}_{1}_", Index, Name).str());
  }

  std::string specialRegister(StringRef Name) {
    const auto *Row = Db.find<Instruction>(Name);
    if (Row && !Row->Value.empty())
      return Row->Value.str();
    return obstacle(Name,
                    "the PTX name '" + Name +
                        "' is neither declared in this asm statement nor a "
                        "special register that has a translation",
                    Row);
  }

  std::string literal(StringRef Number, bool Negative, StringRef Type) {
    const std::optional<uint64_t> Bits = literalBits(Number, Negative, Type);
    if (!Bits)
      return obstacle(Number, "the PTX literal '" + Number +
                                  "' has no translation here");
    return *Bits <= 255 ? formatv("{0}ULL", *Bits).str()
                        : formatv("{0:x}ULL", *Bits).str();
  }

  /// \p Type is what a lone literal is converted to.
  std::string value(const Expression &Terms, StringRef Type = "") {
    const bool Negative = Terms.front().Text == "-";
    if (Terms.back().Is == Term::Kind::Number &&
        Terms.size() == (Negative ? 2 : 1))
      return literal(Terms.back().Text, Negative, Type);
    std::vector<std::string> Parts;
    for (const Term &Part : Terms)
      Parts.push_back(term(Part));
    return llvm::join(Parts, Terms.size() > 2 ? " " : "");
  }

  std::string term(const Term &Part) {
    switch (Part.Is) {
    case Term::Kind::Operand:
      return operand(Part.Index);
    case Term::Kind::Temporary:
      return temporary(Part.Index);
    case Term::Kind::Name:
      return specialRegister(Part.Text);
    case Term::Kind::Number:
      return literal(Part.Text, /*Negative=*/false, "");
    case Term::Kind::Operator:
      break;
    }
    return Part.Text;
  }

  std::string destination(const Expression &Terms) {
    const Term &First = Terms.front();
    if (Terms.size() == 1 && First.Text == "_")
      return local(Sink);
    if (Terms.size() == 1 &&
        (First.Is == Term::Kind::Operand || First.Is == Term::Kind::Temporary))
      return term(First);
    return obstacle(First.Text, "the PTX destination '" + First.Text +
                                    "' is no register that this asm statement "
                                    "declares");
  }

  std::string jump(const Expression &Terms) {
    const std::string &Target = Terms.front().Text;
    const auto Label = llvm::find(Labels, Target);
    if (Label == Labels.end())
      return obstacle(Target, "the PTX label '" + Target +
                                  "' is not in this asm statement");
    Result.MaySkipWrites = true;
    return formatv("goto label{0}_", Label - Labels.begin());
  }

  std::string list(const Argument &Given, ArgumentKind Kind, StringRef Type) {
    llvm::SmallVector<std::string> Elements;
    for (const Expression &Element : Given.Elements)
      Elements.push_back(Kind == ArgumentKind::Results
                             ? "&" + destination(Element)
                             : value(Element, Type));
    return "{" + llvm::join(Elements, ", ") + "}";
  }

  std::string carry(ArgumentKind Kind, StringRef Mnemonic) {
    if (Kind == ArgumentKind::CarryIn && !llvm::is_contained(Locals, Carry))
      return obstacle(Mnemonic,
                      "PTX '" + Mnemonic +
                          "' reads a carry from another asm statement");
    return local(Carry);
  }

  std::string call(StringRef Mnemonic, const Instruction &Opcode,
                   const Match &Fit) {
    std::string Assignment;
    std::vector<std::string> Arguments;
    ArrayRef<Argument> Rest = Fit.Arguments;
    for (const ArgumentKind Kind : Fit.Form->Arguments) {
      if (Kind == ArgumentKind::CarryIn || Kind == ArgumentKind::CarryOut) {
        Arguments.push_back(carry(Kind, Mnemonic));
        continue;
      }
      const Argument &Given = Rest.consume_front();
      const StringRef Type = sourceType(Opcode.Ptx, Fit, Rest.empty());
      if (Kind == ArgumentKind::Label)
        return jump(Given.Elements.front());
      if (Kind == ArgumentKind::Result)
        Assignment = destination(Given.Elements.front()) + " = ";
      else if (Kind == ArgumentKind::Results || Kind == ArgumentKind::Values)
        Arguments.push_back(list(Given, Kind, Type));
      else if (Kind == ArgumentKind::Address || Opcode.Matrix)
        Arguments.push_back(value(Given.Elements.front()));
      else
        Arguments.push_back(value(Given.Elements.front(), Type));
    }
    std::string Function = Fit.Form->Function.str();
    if (Function.empty())
      Function = "op_" + llvm::join(llvm::split(Opcode.Ptx, '.'), "_");
    return formatv("{0}HIPIFY_HALF_PTX({1}, \"{2}\")({3})", Assignment,
                   Function, llvm::join(Fit.Modifiers, "."),
                   llvm::join(Arguments, ", "));
  }

  /// The last type among the modifiers is that of the sources. `slct` alone
  /// has one type for its last source and another for the rest.
  static StringRef sourceType(StringRef Opcode, const Match &Fit, bool IsLast) {
    const auto Types = llvm::filter_to_vector(Fit.Modifiers, isType);
    if (Types.empty())
      return "";
    return Opcode == "slct" && !IsLast ? Types.front() : Types.back();
  }

  std::string instruction(const Statement &Parsed) {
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
    return call(Mnemonic, *Opcode, *Fit);
  }

  std::string statement(const Statement &Parsed) {
    std::string Text;
    for (const std::string &Label : Parsed.Labels)
      Text += formatv(" label{0}_: __attribute__((unused));",
                      llvm::find(Labels, Label) - Labels.begin());
    if (!Parsed.Guard.empty()) {
      Result.MaySkipWrites = true;
      Text += " if (" + value(Parsed.Guard) + ")";
    }
    if (!Parsed.Mnemonic.empty())
      Text += " " + instruction(Parsed) + ";";
    return Text;
  }

  const Database &Db;
  const Program &Whole;
  ArrayRef<std::optional<unsigned>> Ties;
  std::vector<std::string> Labels, Locals;
  bool UsesOperands = false;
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
