#include "ptx/Spelling.h"
#include "ptx/Operands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace hipify::ptx {

using Parts = std::vector<std::string>;

static bool isKeyword(StringRef Name) {
  static constexpr const char *Keywords[] = {
#define KEYWORD(Word, Flags) #Word,
#define CXX_KEYWORD_OPERATOR(Word, Meaning) #Word,
#include "clang/Basic/TokenKinds.def"
  };
  return llvm::is_contained(Keywords, Name);
}

/// \p Elements, with commas, between \p Opener and \p Closer.
static Parts listOf(StringRef Opener, Parts Elements, StringRef Closer) {
  for (std::string &Element : llvm::drop_end(Elements))
    Element += ",";
  Elements.front().insert(0, Opener);
  Elements.back() += Closer;
  return Elements;
}

/// The statement `Head(Arguments);`.
static CodeLine callOf(const std::string &Head, std::vector<Parts> Arguments) {
  if (Arguments.empty())
    return {.Head = Head + "();"};
  for (Parts &Argument : Arguments)
    Argument.back() += &Argument == &Arguments.back() ? ");" : ",";
  return {.Head = Head + "(", .Arguments = std::move(Arguments)};
}

namespace {

class Speller {
public:
  Speller(const Translation &Translated, ArrayRef<OperandText> Operands,
          const Surroundings &Around)
      : Translated(Translated), Operands(Operands), Around(Around),
        Plan(planOperands(Translated, Operands)) {}

  Code run() && {
    for (const Temporary &Register : Translated.Temporaries)
      Temporaries.push_back(newName(Register.Name));
    declareLabels();
    evaluateOperands();
    declareTemporaries();
    for (const Step &Each : Translated.Steps)
      add(Each);
    if (!Buffer.empty())
      Lines.push_back(callOf(Buffer + "." + unexpanded("store"), {}));
    return std::move(Lines);
  }

private:
  /// \p Name, which a parameter of the macro around it must not replace.
  std::string unexpanded(StringRef Name) const {
    const auto IsParameter = [&](StringRef Word) {
      return llvm::is_contained(Around.MacroParameters, Word);
    };
    if (IsParameter(Name))
      for (size_t At = Name.size() - 1; At > 0; --At)
        if (!IsParameter(Name.take_front(At)) &&
            !IsParameter(Name.drop_front(At)))
          return (Name.take_front(At) + "##" + Name.drop_front(At)).str();
    return Name.str();
  }

  std::string helper(StringRef Name, StringRef Modifiers = "") const {
    const std::string Qualified =
        "hipify_half::" + unexpanded("ptx") + "::" + unexpanded(Name);
    if (!Modifiers.empty())
      return (Qualified + "<\"" + Modifiers + "\"_ptx>").str();
    return Around.IsMacro(Name) ? Qualified + "<>" : Qualified;
  }

  /// A name for a local variable or label. It is in lower case, which the
  /// macros of headers that were not read are not.
  std::string newName(StringRef Wanted) {
    std::string Name = Wanted.lower();
    llvm::erase_if(Name, [](char C) { return !llvm::isAlnum(C) && C != '_'; });
    Name = StringRef(Name).trim('_').str();
    if (Name.empty() || llvm::isDigit(Name.front()))
      Name.insert(0, "r");
    // The macro's arguments may name any variable of the caller's.
    if (Around.InMacro)
      Name += "_ptx";
    std::string Free = Name;
    for (unsigned Try = 1;
         isKeyword(Free) || Around.IsTaken(Free) || !Names.insert(Free).second;
         ++Try)
      Free = Name + "_" + (Try > 1 ? std::to_string(Try) : "");
    return Free;
  }

  void declareLabels() {
    Parts Own;
    for (const Step &Each : Translated.Steps)
      for (const std::string &Label : Each.Labels)
        Own.push_back(Labels[Label] = newName(Label));
    // These are local to the block, so that a macro can be used twice.
    if (!Own.empty())
      Lines.push_back({.Head = "__label__ " + llvm::join(Own, ", ") + ";"});
  }

  void evaluateOperands() {
    std::vector<Parts> Buffered;
    Code Inputs;
    bool KeepsValues = hasBranches(Translated);
    for (const auto [Index, Op, Place] :
         llvm::enumerate(Operands, Plan.Places)) {
      std::string &Register = Registers.emplace_back(Op.Argument);
      if (Place == Placement::Unused) {
        if (!llvm::all_of(Op.Argument, llvm::isDigit))
          Inputs.push_back({.Head = "(void)(" + Op.Argument + ");"});
      } else if (Place == Placement::Buffered && Op.IsWritten) {
        if (Buffer.empty())
          Buffer = newName("results");
        Register = Buffer + "[" + std::to_string(Buffered.size()) + "]";
        Buffered.push_back({Op.Argument});
        KeepsValues |= !isAlwaysSet(accessesOf(Translated, Operand, Index));
      } else if (Place != Placement::InCalls) {
        Register = newName("in" + std::to_string(Index));
        Inputs.push_back(
            callOf(helper("reg") + " " + Register + " = " + helper("bits_of"),
                   {{Op.Argument}}));
      }
    }
    if (!Buffer.empty())
      Lines.push_back(callOf("auto " + Buffer + " = " +
                                 helper(KeepsValues ? "inout" : "out"),
                             Buffered));
    llvm::append_range(Lines, Inputs);
  }

  /// Whether a step without a guard writes the register before any reads it.
  bool isAlwaysSet(const Accesses &Uses) const {
    return !hasBranches(Translated) && !Uses.Writes.empty() &&
           Translated.Steps[Uses.Writes.front()].Guard.empty() &&
           (Uses.Reads.empty() || Uses.Reads.front() > Uses.Writes.front());
  }

  /// Declares those that cannot be declared with their first value.
  void declareTemporaries() {
    Parts Early;
    bool HasUnread = false;
    for (const auto [Index, Name] : llvm::enumerate(Temporaries)) {
      const Accesses Uses =
          accessesOf(Translated, Term::Kind::Temporary, Index);
      if (Index == Translated.Carry) {
        Lines.push_back({.Head = helper("carry_flag") + " " + Name + ";"});
      } else if (isAlwaysSet(Uses) && !Uses.Reads.empty() &&
                 !Translated.Steps[Uses.Writes.front()].PassesResults) {
        Undeclared.insert(Name);
      } else if (!Uses.Reads.empty() || !Uses.Writes.empty()) {
        Early.push_back(Name + " = 0");
        HasUnread |= Uses.Reads.empty();
      }
    }
    if (!Early.empty())
      Lines.push_back(
          {.Head = (HasUnread ? "[[maybe_unused]] " : "") + helper("reg") + " ",
           .Arguments = {listOf("", Early, ";")}});
  }

  bool isAuthors(const Term &Part) const {
    return Part.Is == Operand && Plan.Places[Part.Index] == Placement::InCalls;
  }

  const std::string &text(const Term &Part) const {
    if (Part.Is == Term::Kind::Temporary)
      return Temporaries[Part.Index];
    return Part.Is == Operand ? Registers[Part.Index] : Part.Text;
  }

  std::string text(const Expression &Terms) const {
    std::string Text;
    bool FollowsValue = false;
    for (const Term &Part : Terms) {
      const bool IsOperator = Part.Is == Term::Kind::Operator;
      // An offset counts bytes, whatever the pointer's type.
      if (Terms.size() > 1 && isAuthors(Part))
        Text += helper("bits_of") + "(" + text(Part) + ")";
      else if (IsOperator && FollowsValue && Part.Text != ")")
        Text += " " + Part.Text + " ";
      else if (IsOperator && StringRef(Text).ends_with(Part.Text))
        Text += " " + Part.Text;
      else
        Text += text(Part);
      FollowsValue = !IsOperator || Part.Text == ")";
    }
    return Text;
  }

  template <typename Range> Parts texts(const Range &Elements) const {
    Parts All;
    for (const auto &Element : Elements)
      All.push_back(text(Element));
    return All;
  }

  /// What stands before the call, to take its value.
  std::string assignment(const Step &Call) {
    if (Call.Results.empty() || Call.PassesResults || Plan.InPlace)
      return "";
    const Term &Result = Call.Results.front();
    if (isAuthors(Result))
      return Operands[Result.Index].Target + " = ";
    const bool Declares = Undeclared.erase(text(Result));
    return (Declares ? helper("reg") + " " : "") + text(Result) + " = ";
  }

  CodeLine call(const Step &Call) {
    std::vector<Parts> Arguments;
    if (Call.PassesResults && !Plan.InPlace)
      Arguments.push_back(
          listOf(helper("out") + "(", texts(Call.Results), ")"));
    for (const Source &Given : Call.Sources) {
      const Parts Elements = texts(Given.Elements);
      if (&Given == Plan.InPlace)
        Arguments.push_back(listOf(helper("inout") + "(", Elements, ")"));
      else
        Arguments.push_back(Given.IsList ? listOf("{", Elements, "}")
                                         : Elements);
    }
    return callOf(assignment(Call) + helper(Call.Function, Call.Modifiers),
                  std::move(Arguments));
  }

  void add(const Step &Each) {
    const bool IsEmpty = Each.Function.empty() && Each.Target.empty();
    for (const std::string &Label : Each.Labels)
      Lines.push_back({.Head = Labels[Label] + (IsEmpty ? ":;" : ":")});
    if (IsEmpty)
      return;
    if (!Each.Guard.empty())
      Lines.push_back({.Head = "if (" + text(Each.Guard) + ")"});
    Lines.push_back(
        Each.Target.empty()
            ? call(Each)
            : CodeLine{.Head = "goto " + Labels[Each.Target] + ";"});
    Lines.back().Depth = Each.Guard.empty() ? 0 : 1;
  }

  static constexpr Term::Kind Operand = Term::Kind::Operand;

  const Translation &Translated;
  ArrayRef<OperandText> Operands;
  const Surroundings &Around;
  OperandPlan Plan;
  /// The C++ for each operand, temporary and label, and for Buffered outputs.
  Parts Registers, Temporaries;
  llvm::StringMap<std::string> Labels;
  std::string Buffer;
  llvm::StringSet<> Names, Undeclared;
  Code Lines;
};

} // namespace

Code spell(const Translation &Translated, ArrayRef<OperandText> Operands,
           const Surroundings &Around) {
  return Speller(Translated, Operands, Around).run();
}

} // namespace hipify::ptx
