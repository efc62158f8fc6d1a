// Clang takes the end of a function that lacks a return for unreachable, and
// drops the path to it. nvcc keeps the path.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"

using namespace llvm;

namespace hipify {

static bool mayEnd(const Unit &Source, const Token &First, unsigned Depth);

/// The start of the last statement in the braces that \p Open starts.
static const Token *lastStatementIn(const Token &Open) {
  const Token *Last = nullptr;
  for (const Token *Tok = &Open.next(); !Tok->isEnd() && Tok < &Open.partner();
       Tok = &endOfStatement(*Tok).next()) {
    while (Tok->isOneOf({"case", "default"})) {
      while (!Tok->isEnd() && !Tok->is(":"))
        Tok = &Tok->next();
      Tok = &Tok->next();
    }
    if (!Tok->is(";"))
      Last = Tok;
  }
  return Last;
}

/// Whether control may come to the end of the statement at \p First.
static bool mayEnd(const Unit &Source, const Token &First, unsigned Depth) {
  if (Depth > MaxNesting || First.isEnd())
    return false;
  if (First.is("{")) {
    const Token *Last = lastStatementIn(First);
    return !Last || mayEnd(Source, *Last, Depth + 1);
  }
  const Token &Test =
      First.next().is("constexpr") ? First.next().next() : First.next();
  const Token &Body = Test.partner().next();
  if (First.is("if") && Test.is("(")) {
    const Token &After = endOfStatement(Body).next();
    return !After.is("else") || mayEnd(Source, Body, Depth + 1) ||
           mayEnd(Source, After.next(), Depth + 1);
  }
  const Token &Last = endOfStatement(First);
  if (Last.isEnd())
    return false;
  const TokenRange Whole(First, Last);
  if (First.is("switch") && Test.is("("))
    return !mentions(Source, Whole, {"default"}) ||
           mentions(Source, Whole, {"break"}) ||
           mayEnd(Source, Body, Depth + 1);
  if (First.isOneOf({"while", "for"}))
    return !Test.next().isOneOf({"true", "1", ";"}) ||
           mentions(Source, Whole, {"break"});
  return !mentions(
      Source, Whole,
      {"return", "throw", "__trap", "__builtin_trap", "__builtin_unreachable"});
}

/// A value of the function's type, or nothing where tokens cannot name one.
static std::string anyResultOf(RuleContext &Context,
                               const FunctionSyntax &Function) {
  const Token *Type = &Function.qualifiedName().previous();
  while (Type >= Function.Head.First &&
         (Type->isOneOf({"const", "inline", "static"}) ||
          (Type->Text.starts_with("__") && Type->Text.ends_with("__"))))
    Type = &Type->previous();
  if (Type < Function.Head.First || Type->isOneOf({"void", "auto"}))
    return {};
  const Occurrence *Vendor = Context.unit().occurrenceAt(*Type);
  const bool IsInteger = Type->Text.ends_with("_t") &&
                         (Type->Text.contains("int") || Type->is("size_t"));
  if (Type->is("*") || isBuiltinType(*Type) || IsInteger ||
      (Vendor && Vendor->Entry->Kind == NameKind::Type))
    return "{}";
  // A template's parameter may be void, which takes no braces.
  const bool IsParameter =
      Type->isIdentifier() && any_of(Function.Head, [&](const Token &Tok) {
        return Tok.is(Type->Text) &&
               Tok.previous().isOneOf({"class", "typename"}) &&
               Tok.next().isOneOf({",", ">", "="});
      });
  return IsParameter ? (Type->Text + "()").str() : "";
}

static void addReturns(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const FunctionSyntax &Function : findFunctions(Context.file())) {
    if (!Function.Body || !Source.isShared(*Function.Body) ||
        !Source.isLive(*Function.Body) ||
        Source.sideOf(Function.Head) == Side::Host)
      continue;
    const Token &Close = Function.Body->partner();
    const std::string Result = anyResultOf(Context, Function);
    if (!Result.empty() && Close.previous().isOneOf({";", "{", "}"}) &&
        mayEnd(Source, *Function.Body, 0))
      Context.insertBefore(Close, "return " + Result + "; ");
  }
}

static const RegisterRule Registered({.Name = "missing-return",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = addReturns});

} // namespace hipify
