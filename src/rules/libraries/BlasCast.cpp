// Conversions that mean something in cuBLAS and nothing in hipBLAS: of a number
// to an enumeration, and of a cuBLAS handle to a cuBLASLt one.

#include "database/VendorNames.h"
#include "lex/DeclarationSyntax.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rewrite/Selection.h"

namespace hipify {

static bool startsOperand(const Token &Tok) {
  if (Tok.isIdentifier())
    return !Tok.isOneOf({"const", "volatile", "noexcept", "override", "final",
                         "__attribute__", "throw", "requires", "try"});
  return Tok.Kind == TokenKind::Number || Tok.isOneOf({"(", "!", "*", "::"});
}

/// Whether \p Open begins `(Type)`, and not parameters or `sizeof`'s operand.
static bool opensCast(const Token &Open) {
  const Token &Before = Open.previous();
  const bool FollowsName =
      (Before.isIdentifier() &&
       (!isExpressionKeyword(Before) || Before.is("sizeof"))) ||
      Before.is("]") || Before.previous().is("operator") ||
      (Before.is(")") && Before.previous().is("("));
  // In `#define A (Type)x`, the macro's name comes first.
  const bool FollowsMacro =
      Before.previous().is("define") && Before.endOffset() != Open.Offset;
  return Open.is("(") && (!FollowsName || FollowsMacro) &&
         startsOperand(Open.partner().next());
}

/// Whether `Type(...)` is a part of a type or of a declarator, and no cast.
static bool declaresSomething(const ScannedFile &File, const Token &Type) {
  const Token &Before = Type.previous(), &After = Type.next().partner().next();
  if (Before.is("operator") || After.isOneOf({"(", "["}) ||
      (Before.isOneOf({"<", ","}) && After.Text.starts_with('>') &&
       Type.next().next().Kind != TokenKind::Number))
    return true;
  const auto Read = declarationAround(File, Type);
  return Read && Read->isAlias();
}

/// The `(` of `static_cast<Type>(x)` or `Type(x)`, or null.
static const Token *operandOf(const ScannedFile &File, const Token &Type) {
  const Token *Open = &Type.next();
  if (Open->is(">") && Type.previous().is("<") &&
      Type.previous().previous().isOneOf({"static_cast", "reinterpret_cast"}))
    Open = &Open->next();
  else if (Open->is("(") && declaresSomething(File, Type))
    return nullptr;
  return Open->is("(") && !Open->partner().isEnd() ? Open : nullptr;
}

/// The `{` of `Type{}`, `Type name{}` or `Type name = {}`, or null.
static const Token *emptyBracesOf(const Token &Type) {
  const Token *Open = &Type.next();
  if (Open->isIdentifier())
    Open = &Open->next();
  if (Open->is("="))
    Open = &Open->next();
  // After `->`, the braces are a function's body.
  return Open->is("{") && Open->next().is("}") && !Type.previous().is("->")
             ? Open
             : nullptr;
}

/// Has the operand of a cast to \p Type pass through the class \p Converter.
static void convert(RuleContext &Context, const Token &Type,
                    const std::string &Converter, llvm::StringRef Support) {
  const Token *Open = operandOf(Context.file(), Type);
  // A handle cannot be reinterpreted from a class.
  if (Open && Type.previous().previous().is("reinterpret_cast"))
    Context.replace(Type.previous().previous(), "static_cast");
  if (Type.next().is(")") && opensCast(Type.previous())) {
    if (Type.next().next().next().is("hipify_half"))
      return;
    Context.insertAfter(Type.next(), "(" + Converter + ")");
  } else if (Open && !Open->next().is("hipify_half")) {
    if (Open->next().is(")"))
      Context.insertAfter(*Open, Converter + "(0)");
    else
      Context.wrap({Open->next(), Open->partner().previous()}, Converter);
  } else if (const Token *Braces = emptyBracesOf(Type)) {
    Context.insertAfter(*Braces, Converter + "(0)");
  } else {
    return;
  }
  Context.needSupport(Support, Type);
}

/// The support header that knows the numbers of \p Enumeration.
static llvm::StringRef numberingHeader(const Database &Db,
                                       const Name &Enumeration) {
  const auto Headers = wordsOf(Db, ListFamily::NumberedIn, Enumeration.Library);
  return Headers.empty() ? "" : Headers[0];
}

static void run(RuleContext &Context) {
  for (const Occurrence &Use : Context.unit().occurrences()) {
    const Token &Type = *Use.Tokens.First;
    if (Use.IsHipSpelling || !isSelected(Context, Use) ||
        !Context.unit().shouldPort(Type))
      continue;
    if (Use.Entry->Hip.empty())
      continue;
    if (isListed(Context.db(), ListId::RenumberedBlasEnums, Use.Entry->Cuda))
      convert(Context, Type,
              ("hipify_half::blas::numbered<" + Use.Entry->Hip + ">").str(),
              numberingHeader(Context.db(), *Use.Entry));
    else if (Type.is("cublasLtHandle_t") && !emptyBracesOf(Type))
      convert(Context, Type, "hipify_half::blas::lt_handle", "blaslt.h");
  }
}

static const RegisterRule Registered({.Name = "blas-cast",
                                      .When = Stage::Expressions,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = run});
} // namespace hipify
