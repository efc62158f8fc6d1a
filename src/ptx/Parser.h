// Reads the text of an asm statement as PTX. It knows the syntax alone: which
// instructions exist is the instruction table's business.

#ifndef HIPIFY_PTX_PARSER_H
#define HIPIFY_PTX_PARSER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hipify::ptx {

/// One token of an instruction's argument.
struct Term {
  enum class Kind : std::uint8_t {
    Operand,   ///< `%2`; Index is the number.
    Temporary, ///< A `.reg` name; Index is its place in Program::Temporaries.
    Name,      ///< A special register, a label, a symbol or the sink `_`.
    Number,
    Operator,
  };
  Kind Is;
  std::string Text;
  unsigned Index = 0;
};

/// A register, a literal or arithmetic on them. Never empty.
using Expression = std::vector<Term>;

struct Argument {
  enum class Shape : std::uint8_t {
    Scalar,
    List,    ///< `{a, b}`, or the destination pair `a|b`.
    Address, ///< `[a + 4]`
  };
  Shape Is = Shape::Scalar;
  std::vector<Expression> Elements;
};

struct Statement {
  /// The labels that stand before it.
  std::vector<std::string> Labels;
  /// `p` or `!p` of `@p` and `@!p`; empty where the instruction always runs.
  Expression Guard;
  /// The opcode with its modifiers. Empty where labels end the text.
  std::string Mnemonic;
  std::vector<Argument> Arguments;
};

struct Temporary {
  std::string Name;
  bool IsPredicate = false;
};

struct Program {
  /// The `.reg` registers that are used. Two scopes may give one name to two.
  std::vector<Temporary> Temporaries;
  std::vector<Statement> Statements;
};

/// Parses \p Text, in which `%N` stands for an operand and `%%` for `%`. The
/// error's message says what is wrong as a phrase, without a position.
llvm::Expected<Program> parse(llvm::StringRef Text);

/// The first word of each statement in \p Text, directives included. Unlike
/// parse(), this takes any assembly language.
std::vector<std::string> mnemonics(llvm::StringRef Text);

/// Whether \p Modifier is spelt like a type: `u8`, `bf16x2`, `e4m3`, `pred`.
bool isType(llvm::StringRef Modifier);

/// The bits of the literal \p Number, negated if \p Negative, where a value of
/// \p Type is wanted; nothing if it is no literal, or no fit for that type.
std::optional<uint64_t> literalBits(llvm::StringRef Number, bool Negative,
                                    llvm::StringRef Type);

} // namespace hipify::ptx

#endif
