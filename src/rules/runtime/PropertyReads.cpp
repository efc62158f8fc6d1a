#include "rules/runtime/PropertyReads.h"
#include "index/Declarations.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

std::optional<TokenRange> readOfMember(const Token &Member) {
  const Token &ObjectEnd = Member.previous().previous(), &After = Member.next();
  if (!(ObjectEnd.isIdentifier() || ObjectEnd.isOneOf({")", "]"})) ||
      ObjectEnd.is("this"))
    return std::nullopt;
  const Token &First = startOfPostfixExpression(ObjectEnd);
  const Token &Before = First.previous();
  const bool IsAssigned =
      After.Text.ends_with('=') && !After.isOneOf({"==", "!=", "<=", ">="});
  const bool EndsOperand = Before.previous().Kind == TokenKind::Number ||
                           Before.previous().is("]") ||
                           (Before.previous().isIdentifier() &&
                            !isExpressionKeyword(Before.previous()));
  if (IsAssigned || After.isOneOf({"(", "++", "--"}) ||
      Before.isOneOf({"++", "--"}) || (Before.is("&") && !EndsOperand) ||
      any_of(TokenRange(First, ObjectEnd),
             [](const Token &Tok) { return Tok.is("as_in_cuda"); }))
    return std::nullopt;
  return TokenRange(First, Member);
}

void portPropertyRead(RuleContext &Context, TokenRange Read) {
  const Token &Access = Read.Last->previous();
  Context.replace(
      Read, Twine("hipify_half::as_in_cuda(") + (Access.is("->") ? "*" : "") +
                Context.portedText({*Read.First, Access.previous()}) + ")." +
                Read.Last->Text);
  Context.needSupport("capability.h", *Read.First);
}

bool declaresMember(const Unit &Source, StringRef Name) {
  return any_of(Source.declarations(), [&](const Declaration &Own) {
    return Own.Seen == Visibility::Member && Own.At->is(Name);
  });
}

} // namespace hipify
