#include "preprocess/Condition.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace hipify {
namespace {

/// Nothing stands for a value that depends on something unknown.
using Value = std::optional<int64_t>;

class Parser {
public:
  Parser(ArrayRef<Word> Input, function_ref<MacroState(StringRef)> Macros)
      : Rest(Input), Macros(Macros) {}

  Value parse() {
    const Value Result = conditional();
    return Malformed || !Rest.empty() ? Value() : Result;
  }

private:
  StringRef peek() const { return Rest.empty() ? "" : Rest[0].Text; }
  StringRef take() {
    Malformed |= Rest.empty();
    return Rest.empty() ? "" : Rest.consume_front().Text;
  }
  bool accept(StringRef Text) { return peek() == Text && !take().empty(); }
  void expect(StringRef Text) { Malformed |= !accept(Text); }

  Value conditional();
  Value binary(int LeastPrecedence);
  Value unary();
  Value identifier(StringRef Name);

  ArrayRef<Word> Rest;
  function_ref<MacroState(StringRef)> Macros;
  unsigned Depth = 0;
  bool Malformed = false;
};

} // namespace

constexpr unsigned DeepestExpression = 256;

static Truth truthOf(Value Number) {
  if (!Number)
    return Truth::Maybe;
  return *Number ? Truth::Yes : Truth::No;
}

static Value valueOf(Truth Answer) {
  return Answer == Truth::Maybe ? Value() : Value(Answer == Truth::Yes);
}

static int precedenceOf(StringRef Operator) {
  return StringSwitch<int>(Operator)
      .Cases({"||", "or"}, 1)
      .Cases({"&&", "and"}, 2)
      .Case("|", 3)
      .Case("^", 4)
      .Case("&", 5)
      .Cases({"==", "!="}, 6)
      .Cases({"<", ">", "<=", ">="}, 7)
      .Cases({"<<", ">>"}, 8)
      .Cases({"+", "-"}, 9)
      .Cases({"*", "/", "%"}, 10)
      .Default(0);
}

static Value apply(StringRef Operator, Value Left, Value Right) {
  if (Operator == "||" || Operator == "or")
    return valueOf(std::max(truthOf(Left), truthOf(Right)));
  if (Operator == "&&" || Operator == "and")
    return valueOf(std::min(truthOf(Left), truthOf(Right)));
  if (!Left || !Right)
    return {};
  const int64_t A = *Left, B = *Right;
  // Unsigned, so that overflow wraps.
  const auto X = static_cast<uint64_t>(A), Y = static_cast<uint64_t>(B);
  const bool Divides = B > 0, Shifts = Y < 64;
  return StringSwitch<Value>(Operator)
      .Case("|", A | B)
      .Case("^", A ^ B)
      .Case("&", A & B)
      .Case("==", A == B)
      .Case("!=", A != B)
      .Case("<", A < B)
      .Case(">", A > B)
      .Case("<=", A <= B)
      .Case(">=", A >= B)
      .Case("<<", Shifts ? Value(X << Y) : Value())
      .Case(">>", Shifts ? Value(A >> Y) : Value())
      .Case("+", X + Y)
      .Case("-", X - Y)
      .Case("*", X * Y)
      .Case("/", Divides ? Value(A / B) : Value())
      .Default(Divides ? Value(A % B) : Value());
}

Value Parser::conditional() {
  const SaveAndRestore Deeper(Depth, Depth + 1);
  const Value Test = binary(1);
  if (Malformed || !accept("?"))
    return Test;
  const Value IfTrue = conditional();
  expect(":");
  const Value IfFalse = conditional();
  if (!Test)
    return {};
  return *Test ? IfTrue : IfFalse;
}

Value Parser::binary(int LeastPrecedence) {
  Value Left = unary();
  while (!Malformed && precedenceOf(peek()) >= LeastPrecedence) {
    const StringRef Operator = take();
    Left = apply(Operator, Left, binary(precedenceOf(Operator) + 1));
  }
  return Left;
}

Value Parser::unary() {
  const SaveAndRestore Deeper(Depth, Depth + 1);
  Malformed |= Depth > DeepestExpression;
  const StringRef Text = take();
  if (Malformed)
    return {};
  if (Text == "!" || Text == "not")
    return valueOf(negation(truthOf(unary())));
  if (Text == "-" || Text == "+")
    return apply(Text, 0, unary());
  if (Text == "~")
    return apply("^", -1, unary());
  if (Text == "(") {
    const Value Inner = conditional();
    expect(")");
    return Inner;
  }
  if (!isDigit(Text[0]))
    return identifier(Text);
  int64_t Number = 0;
  return Text.rtrim("uUlL").getAsInteger(0, Number) ? Value() : Number;
}

Value Parser::identifier(StringRef Name) {
  if (Name == "true" || Name == "false")
    return Name == "true";
  if (Name == "defined") {
    const bool Bracketed = accept("(");
    const Value Defined = valueOf(Macros(take()).Defined);
    if (Bracketed)
      expect(")");
    return Defined;
  }
  if (!accept("("))
    return Macros(Name).Defined == Truth::No ? Value(0) : Value();
  // A call of something unknown, such as `__has_include`.
  for (int Open = 1; Open && !Malformed;) {
    const StringRef Text = take();
    Open += int{Text == "("} - int{Text == ")"};
  }
  return {};
}

Truth evaluateCondition(ArrayRef<StringRef> Condition,
                        function_ref<MacroState(StringRef)> Macros) {
  Words Input;
  for (const StringRef Text : Condition)
    Input.push_back({Text});
  const auto Find = [&](StringRef Name) -> const MacroDefinition * {
    return isAlpha(Name[0]) || Name[0] == '_' ? Macros(Name).Definition
                                              : nullptr;
  };
  MacroExpander Expander(Find);
  const std::optional<Words> Expanded = Expander.expand(Input);
  return Expanded ? truthOf(Parser(*Expanded, Macros).parse()) : Truth::Maybe;
}

std::optional<int64_t> evaluateInteger(ArrayRef<StringRef> Expression) {
  Words Input;
  for (const StringRef Text : Expression)
    Input.push_back({Text});
  return Parser(Input, [](StringRef) { return MacroState(); }).parse();
}

} // namespace hipify
