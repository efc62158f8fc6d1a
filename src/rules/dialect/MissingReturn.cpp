// Clang takes the end of a function that lacks a return for unreachable, and
// drops the path to it. nvcc keeps the path.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Lines.h"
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
                                 const FunctionSyntax &Function,
                                 const DeclarationSyntax &Read) {
  if (!Read.HasType)
    return nullptr;
  for (const Token &Tok :
       reverse(TokenRange(*Read.Declarators[0].Tokens.First, *Function.Name)))
    if (Tok.isOneOf({"*", "&", "&&"}) && &Tok < &Function.qualifiedName())
      return &Tok;
  // A macro of specifiers may stand where a constructor has no type.
  return Function.Name->is(Function.Owner) ||
                 (Function.Name->is("operator") &&
                  Function.Name->next().isIdentifier()) ||
                 mentions(Source, Function, {"void", "auto", "__global__"})
             ? nullptr
             : Read.typeNames().back().Last;
}

/// A value that \p Type takes whatever it stands for; or nothing.
static std::string anyResultOf(const Unit &Source, const Token &Type,
                               const DeclarationSyntax &Read) {
  const Occurrence *Vendor = Source.occurrenceAt(Type);
  if (Type.is("*") || isBuiltinType(Type) || Type.is("size_t") ||
      isListed(Source.db(), ListId::CLibraryIntegers, Type.Text) ||
      (Vendor && Vendor->Entry->Kind == NameKind::Type))
    return "{}";
  for (const Token *Less : Read.Templates)
    for (const DeclarationSyntax &Parameter : readParameters(*Less))
      if (Parameter.Tag && Parameter.Tag->is(Type.Text) &&
          !Type.previous().is("::"))
        return ("hipify_half::any_result<" + Type.Text + ">()").str();
  return "";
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

/// Gives \p Statement a line of its own, if the end of \p Body has one.
static void insertReturn(RuleContext &Context, const Token &Body,
                         const std::string &Statement) {
  const ScannedFile &File = Context.file();
  const Token &Close = Body.partner();
  const uint32_t Line = File.lineBegin(Close.Offset);
  if (Context.isPortable() || Body.next().Offset >= Line ||
      !File.text().slice(Line, Close.Offset).trim().empty())
    return Context.insertBefore(Close, Statement + " ");
  const StringRef Indent =
      File.text()
          .substr(File.lineBegin(Body.next().Offset))
          .take_while([](char Byte) { return Byte == ' ' || Byte == '\t'; });
  insertLines(Context, Line, Layer::LinesBefore, {Indent.str() + Statement});
}

static void addReturns(RuleContext &Context) {
  const Unit &Source = Context.unit();
  // A build of our own has -fno-strict-return.
  if (!isCudaSource(Source) || Source.target().KnowsAllMacros)
    return;
  for (const FunctionSyntax &Function : findFunctions(Context.file())) {
    if (!Function.Body || !Source.shouldPort(*Function.Body) ||
        !Source.isLive(*Function.Body) ||
        Source.sideOf(Function.Head) == Side::Host)
      continue;
    const Token &Close = Function.Body->partner();
    const DeclarationSyntax Read = Function.read();
    const Token *Type = resultTypeOf(Source, Function, Read);
    if (!Type || !Close.previous().isOneOf({";", "{", "}"}) ||
        !mayEnd(Source, *Function.Body, 0))
      continue;
    const std::string Result = anyResultOf(Source, *Type, Read);
    if (!Result.empty())
      insertReturn(Context, *Function.Body, "return " + Result + ";");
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
                                      .Runs = RunsUnder::FullPort,
                                      .Run = addReturns});

} // namespace hipify
