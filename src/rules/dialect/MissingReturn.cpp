// Clang takes the end of a function that lacks a return for unreachable, and
// drops the path to it. nvcc keeps the path.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "llvm/ADT/StringExtras.h"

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

/// The last token of the function's result type; null if it has none.
static const Token *resultTypeOf(const Unit &Source,
                                 const FunctionSyntax &Function) {
  const Token *Type = &Function.qualifiedName().previous();
  while (Type >= Function.Head.First &&
         (Type->isOneOf({"const", "inline", "static", "constexpr"}) ||
          (Type->Text.starts_with("__") && Type->Text.ends_with("__"))))
    Type = &Type->previous();
  if (Type < Function.Head.First || Function.Name->is(Function.Owner) ||
      Type->isOneOf({"explicit", "::", "virtual"}) ||
      (Function.Name->is("operator") && Function.Name->next().isIdentifier()))
    return nullptr;
  return Type->is("*") || !mentions(Source, Function.Head,
                                    {"void", "auto", "__global__"})
             ? Type
             : nullptr;
}

/// A value that \p Type takes whatever it stands for; or nothing.
static std::string anyResultOf(const Unit &Source, const Token &Type,
                               const FunctionSyntax &Function) {
  const Occurrence *Vendor = Source.occurrenceAt(Type);
  if (Type.is("*") || isBuiltinType(Type) || Type.is("size_t") ||
      isListed(Source.db(), "c-library-integers", Type.Text) ||
      (Vendor && Vendor->Entry->Kind == NameKind::Type))
    return "{}";
  const bool IsParameter =
      !Type.previous().is("::") && any_of(Function.Head, [&](const Token &Tok) {
        return Tok.is(Type.Text) &&
               Tok.previous().isOneOf({"class", "typename"}) &&
               Tok.next().isOneOf({",", ">", "="});
      });
  return IsParameter ? ("hipify_half::any_result<" + Type.Text + ">()").str()
                     : "";
}

/// Whether \p Body may well end. A chain of cases at its end covers all that
/// occur, as a rule, and an unknown macro may be anything.
static bool isInDoubt(const Unit &Source, const Token &Type,
                      const Token &Body) {
  const Token *Last = lastStatementIn(Body);
  if (Type.isIdentifier() && none_of(Type.Text, isLower))
    return false;
  if (!Last)
    return true;
  return !Last->is("switch") && !Last->next().is("constexpr") &&
         Last->Branch == Body.Branch &&
         none_of(expandedWords(Source, {*Last, Body.partner()}),
                 [](StringRef Word) {
                   return Word.contains_insensitive("assert") ||
                          (Word.contains('_') && none_of(Word, isLower));
                 });
}

static void addReturns(RuleContext &Context) {
  const Unit &Source = Context.unit();
  // A build of our own has -fno-strict-return.
  if (!isCudaSource(Source) || Source.target().KnowsAllMacros)
    return;
  for (const FunctionSyntax &Function : findFunctions(Context.file())) {
    if (!Function.Body || !Source.isShared(*Function.Body) ||
        !Source.isLive(*Function.Body) ||
        Source.sideOf(Function.Head) == Side::Host)
      continue;
    const Token &Close = Function.Body->partner();
    const Token *Type = resultTypeOf(Source, Function);
    if (!Type || !Close.previous().isOneOf({";", "{", "}"}) ||
        !mayEnd(Source, *Function.Body, 0))
      continue;
    const std::string Result = anyResultOf(Source, *Type, Function);
    if (!Result.empty())
      Context.insertBefore(Close, "return " + Result + "; ");
    else if (isInDoubt(Source, *Type, *Function.Body))
      Context.report(
          *Function.Name, Grade::Manual, Function.Name->Text,
          "this function may end without a return, and Clang drops "
          "the code that leads there: add one, or let --verify do it");
    if (StringRef(Result).contains("any_result"))
      Context.needSupport("own.h", Close);
  }
}

static const RegisterRule Registered({.Name = "missing-return",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = addReturns});

} // namespace hipify
