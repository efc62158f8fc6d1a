#include "ptx/Parser.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <optional>
#include <utility>

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

namespace hipify::ptx {

static bool isWordCharacter(char C) {
  return llvm::isAlnum(C) || C == '_' || C == '$' || C == '.';
}

static bool isNumber(StringRef Token) {
  Token.consume_front(".");
  return !Token.empty() && llvm::isDigit(Token.front());
}

static bool isWord(StringRef Token) {
  return !Token.empty() &&
         (isWordCharacter(Token.front()) || Token.front() == '%');
}

/// Whether \p Word is a decimal number that its exponent's sign continues.
static bool awaitsExponent(StringRef Word) {
  return isNumber(Word) && Word.ends_with_insensitive("e") &&
         Word.drop_back().find_first_not_of("0123456789.") == StringRef::npos;
}

static size_t tokenLength(StringRef Text) {
  if (!isWord(Text))
    return Text.starts_with("<<") || Text.starts_with(">>") ? 2 : 1;
  size_t Length = 1;
  while (Length < Text.size()) {
    const StringRef Rest = Text.drop_front(Length);
    // `%=` is the compiler's number for this statement; labels end in it.
    if (Rest.starts_with("::") || Rest.starts_with("%="))
      Length += 2;
    else if (isWordCharacter(Rest.front()) ||
             (StringRef("+-").contains(Rest.front()) &&
              awaitsExponent(Text.take_front(Length))))
      ++Length;
    else
      break;
  }
  return Length;
}

static std::vector<StringRef> tokenize(StringRef Text) {
  std::vector<StringRef> Tokens;
  while (!(Text = Text.ltrim()).empty()) {
    if (Text.starts_with("//")) {
      Text = Text.split('\n').second;
    } else if (Text.consume_front("/*")) {
      Text = Text.split("*/").second;
    } else if (Text.starts_with("%%")) {
      Text = Text.drop_front();
    } else {
      Tokens.push_back(Text.take_front(tokenLength(Text)));
      Text = Text.drop_front(Tokens.back().size());
    }
  }
  return Tokens;
}

/// `0f` and `0d` give the bits of a float and a double; a decimal is a double.
static std::optional<llvm::APFloat> realLiteral(StringRef Number) {
  uint32_t Single = 0;
  uint64_t Double = 0;
  double Decimal = 0;
  if (Number.starts_with_insensitive("0f") &&
      !Number.drop_front(2).getAsInteger(16, Single))
    return llvm::APFloat(llvm::APFloat::IEEEsingle(), llvm::APInt(32, Single));
  if (Number.starts_with_insensitive("0d") &&
      !Number.drop_front(2).getAsInteger(16, Double))
    return llvm::APFloat(llvm::APFloat::IEEEdouble(), llvm::APInt(64, Double));
  if (llvm::to_float(Number, Decimal))
    return llvm::APFloat(Decimal);
  return std::nullopt;
}

namespace {

class Parser {
public:
  explicit Parser(llvm::ArrayRef<StringRef> Tokens) : Tokens(Tokens) {}

  Expected<Program> parseProgram() && {
    while (!Tokens.empty())
      if (Error Fault = parseStatement())
        return Fault;
    if (Scopes.size() > 1)
      return llvm::createStringError("its '{' is not closed");
    if (!Labels.empty())
      Result.Statements.emplace_back().Labels = std::move(Labels);
    return std::move(Result);
  }

private:
  struct Declaration {
    StringRef Name;
    bool IsPredicate = false;
    /// N of `name<N>`, which declares name0 up to name(N-1).
    std::optional<unsigned> Count;

    bool declares(StringRef Word) const {
      if (!Count)
        return Word == Name;
      unsigned Number = 0;
      return Word.consume_front(Name) && !Word.getAsInteger(10, Number) &&
             Number < *Count;
    }
  };

  struct Scope {
    std::vector<Declaration> Declarations;
    llvm::StringMap<unsigned> Temporaries;
  };

  StringRef peek(size_t Ahead = 0) const {
    return Ahead < Tokens.size() ? Tokens[Ahead] : StringRef();
  }

  StringRef take() { return Tokens.empty() ? "" : Tokens.consume_front(); }

  bool accept(StringRef Token) { return peek() == Token && !take().empty(); }

  Error unexpected() const {
    if (Tokens.empty())
      return llvm::createStringError("it ends in the middle of a statement");
    return llvm::createStringError("'" + peek() + "' is unexpected");
  }

  Error expect(StringRef Token) {
    return accept(Token) ? Error::success() : unexpected();
  }

  /// A word and the modifiers after it, which white space may set apart.
  std::string takeMnemonic() {
    std::string Mnemonic = take().str();
    while (peek().starts_with(".") && !isNumber(peek()))
      Mnemonic += take();
    return Mnemonic;
  }

  Error parseStatement() {
    if (accept(";"))
      return Error::success();
    if (accept("{")) {
      Scopes.emplace_back();
      return Error::success();
    }
    if (Scopes.size() > 1 && accept("}")) {
      Scopes.pop_back();
      return Error::success();
    }
    if (accept(".pragma")) { // Advice to the optimiser.
      Tokens = Tokens.drop_until([](StringRef Token) { return Token == ";"; });
      return Error::success();
    }
    if (isWord(peek()) && peek(1) == ":") {
      Labels.push_back(take().str());
      return expect(":");
    }
    return peek().starts_with(".") ? parseDeclaration() : parseInstruction();
  }

  Error parseDeclaration() {
    const std::string Directive = takeMnemonic();
    StringRef Type = Directive;
    if (!Type.consume_front(".reg.") || Type.contains('.'))
      return llvm::createStringError("the directive '" + Directive +
                                     "' has no translation");
    do {
      if (!isWord(peek()) || isNumber(peek()))
        return unexpected();
      Declaration Register{take(), Type == "pred", std::nullopt};
      if (accept("<")) {
        if (peek().getAsInteger(10, Register.Count.emplace()))
          return unexpected();
        take();
        if (Error Fault = expect(">"))
          return Fault;
      }
      Scopes.back().Declarations.push_back(Register);
    } while (accept(","));
    return expect(";");
  }

  Error parseInstruction() {
    Statement Parsed;
    Parsed.Labels = std::exchange(Labels, {});
    if (accept("@")) {
      if (peek() == "!")
        Parsed.Guard.push_back(toTerm(take()));
      if (!isWord(peek()))
        return unexpected();
      Parsed.Guard.push_back(toTerm(take()));
    }
    if (peek().empty() || !llvm::isAlpha(peek().front()))
      return unexpected();
    Parsed.Mnemonic = takeMnemonic();
    if (peek() != ";") {
      do {
        const bool IsFirst = Parsed.Arguments.empty();
        if (Error Fault =
                parseArgument(Parsed.Arguments.emplace_back(), IsFirst))
          return Fault;
      } while (accept(","));
    }
    Result.Statements.push_back(std::move(Parsed));
    return expect(";");
  }

  /// In the first argument `|` joins two destinations; elsewhere it is an or.
  Error parseArgument(Argument &Parsed, bool IsFirst) {
    if (accept("{")) {
      Parsed.Is = Argument::Shape::List;
      return parseElements(Parsed, "}");
    }
    if (accept("[")) {
      Parsed.Is = Argument::Shape::Address;
      return parseElements(Parsed, "]");
    }
    if (IsFirst && isWord(peek()) && peek(1) == "|" && isWord(peek(2))) {
      Parsed.Is = Argument::Shape::List;
      Parsed.Elements = {{toTerm(peek())}, {toTerm(peek(2))}};
      Tokens = Tokens.drop_front(3);
      return Error::success();
    }
    return parseExpression(Parsed.Elements.emplace_back());
  }

  Error parseElements(Argument &Parsed, StringRef Closer) {
    do {
      if (Error Fault = parseExpression(Parsed.Elements.emplace_back()))
        return Fault;
    } while (accept(","));
    return expect(Closer);
  }

  /// Takes the operators whose result is the same for signed and unsigned
  /// numbers, so that they carry over to C++ as they stand.
  Error parseExpression(Expression &Parsed) {
    unsigned Depth = 0;
    while (true) {
      while (llvm::is_contained({"(", "-", "+", "~", "!"}, peek())) {
        Depth += peek() == "(" ? 1 : 0;
        Parsed.push_back(toTerm(take()));
      }
      if (!isWord(peek()))
        return unexpected();
      Parsed.push_back(toTerm(take()));
      for (; Depth > 0 && peek() == ")"; --Depth)
        Parsed.push_back(toTerm(take()));
      if (!llvm::is_contained({"+", "-", "*", "&", "|", "^", "<<"}, peek()))
        return Depth == 0 ? Error::success() : unexpected();
      Parsed.push_back(toTerm(take()));
    }
  }

  Term toTerm(StringRef Token) {
    if (!isWord(Token))
      return {Term::Kind::Operator, Token.str()};
    if (isNumber(Token))
      return {Term::Kind::Number, Token.str()};
    unsigned Number = 0;
    if (Token.starts_with("%") && !Token.drop_front().getAsInteger(10, Number))
      return {Term::Kind::Operand, Token.str(), Number};
    if (const std::optional<unsigned> Index = findTemporary(Token))
      return {Term::Kind::Temporary, Token.str(), *Index};
    return {Term::Kind::Name, Token.str()};
  }

  std::optional<unsigned> findTemporary(StringRef Name) {
    for (Scope &Enclosing : llvm::reverse(Scopes)) {
      for (const Declaration &Register : Enclosing.Declarations) {
        if (!Register.declares(Name))
          continue;
        const auto [Entry, IsNew] =
            Enclosing.Temporaries.try_emplace(Name, Result.Temporaries.size());
        if (IsNew)
          Result.Temporaries.push_back({Name.str(), Register.IsPredicate});
        return Entry->second;
      }
    }
    return std::nullopt;
  }

  llvm::ArrayRef<StringRef> Tokens;
  std::vector<Scope> Scopes{1};
  std::vector<std::string> Labels;
  Program Result;
};

} // namespace

Expected<Program> parse(StringRef Text) {
  return Parser(tokenize(Text)).parseProgram();
}

std::vector<std::string> mnemonics(StringRef Text) {
  const std::vector<StringRef> Tokens = tokenize(Text);
  std::vector<std::string> Found;
  bool StartsStatement = true;
  for (size_t I = 0; I < Tokens.size(); ++I) {
    const bool IsGuard = I > 0 && StringRef("@!").contains(Tokens[I - 1]);
    const bool IsLabel = I + 1 < Tokens.size() && Tokens[I + 1] == ":";
    if (Tokens[I] == ";") {
      StartsStatement = true;
    } else if (StartsStatement && isWord(Tokens[I]) && !IsGuard && !IsLabel) {
      Found.push_back(Tokens[I].str());
      StartsStatement = false;
    }
  }
  return Found;
}

bool isType(StringRef Modifier) {
  const StringRef Letters = Modifier.take_until(llvm::isDigit);
  return Modifier == "pred" ||
         (Letters != Modifier &&
          llvm::is_contained({"b", "u", "s", "f", "bf", "tf", "e"}, Letters));
}

std::optional<uint64_t> literalBits(StringRef Number, bool Negative,
                                    StringRef Type) {
  const bool WantsFloat = Type == "f32" || Type == "f64";
  uint64_t Bits = 0;
  if (!Number.rtrim('U').getAsInteger(0, Bits)) {
    // Only zero means the same as an integer and as a float's bits.
    if (WantsFloat && Bits != 0)
      return std::nullopt;
    return Negative ? -Bits : Bits;
  }
  std::optional<llvm::APFloat> Real = realLiteral(Number);
  if (!Real)
    return std::nullopt;
  if (Negative)
    Real->changeSign();
  const bool IsWide = Type == "f64" || Type == "b64";
  if (!IsWide && Type != "f32" && Type != "b32")
    return std::nullopt;
  const llvm::fltSemantics &Wanted =
      IsWide ? llvm::APFloat::IEEEdouble() : llvm::APFloat::IEEEsingle();
  bool Inexact = false;
  if (&Real->getSemantics() != &Wanted)
    Real->convert(Wanted, llvm::APFloat::rmNearestTiesToEven, &Inexact);
  return Real->bitcastToAPInt().getZExtValue();
}

} // namespace hipify::ptx
