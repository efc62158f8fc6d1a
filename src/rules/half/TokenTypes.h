// What tokens alone show of a value's type, for code that the analysis could
// not type. It serves only to leave out edits that would change nothing.

#ifndef HIPIFY_RULES_HALF_TOKENTYPES_H
#define HIPIFY_RULES_HALF_TOKENTYPES_H

#include "rewrite/RuleContext.h"
#include "llvm/ADT/BitmaskEnum.h"

namespace hipify {

/// The kinds of type that a value may have.
enum class Kinds : uint8_t {
  None = 0,
  ShortInteger = 1, ///< Float holds each of its values.
  Integer = 2,
  Float = 4,
  Double = 8,
  Half = 16,
  Bfloat16 = 32,
  Unknown = 64,
  LLVM_MARK_AS_BITMASK_ENUM(Unknown)
};
LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

struct TokenType {
  Kinds May = Kinds::Unknown;
  /// The type's name, if that is one word. Two values of one name need no
  /// conversion, whatever it stands for.
  llvm::StringRef Name;

  bool mayBe(Kinds Some) const { return (May & Some) != Kinds::None; }
};

/// Whether HIP may reject a conversion, or give another value than CUDA.
bool mayGoWrong(const TokenType &From, const TokenType &To);

class TokenTypes {
public:
  explicit TokenTypes(const RuleContext &Context);

  /// For the words of a type, such as `unsigned char` or `std::deque<half>`.
  TokenType ofType(TokenRange Words) const;
  TokenType ofValue(TokenRange Expression);
  /// For the left side of an assignment. Unknown unless it is a variable that
  /// is declared as a number, or an element of one.
  TokenType ofTarget(TokenRange Expression);

private:
  struct Variable {
    TokenType Type;
    /// How many subscripts lead to a value of that type.
    unsigned Levels = 0;
  };
  using Variables = llvm::StringMap<Variable>;

  TokenType ofTerm(TokenRange Term);
  TokenType ofCall(const Token &Callee) const;
  const Variable *variable(const Token &Use);
  void addVariables(llvm::ArrayRef<Token> Tokens, Variables &Found) const;

  const RuleContext &Context;
  /// The names that lead to a narrow float.
  llvm::StringMap<Kinds> Aliases;
  /// By the scope of their function; 0 for those outside all functions.
  std::map<uint32_t, Variables> ByFunction;
};

/// The words of the type with which the variable \p Name is declared there, or
/// nothing if it is not declared there. Counts each `*` in \p Levels.
std::optional<TokenRange> declaredType(const Token &Name, unsigned &Levels);

/// The last token of the operand, without binary operators, at \p First.
const Token &endOfOperand(const Token &First);

} // namespace hipify

#endif
