// nvcc includes C library headers, declares min and max, and accepts some
// ill-formed C++, all unasked. A support header does the same.

#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/names/OwnFunctions.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

/// Whether \p Tok is all of a macro's body, or of an argument that one is
/// given.
static bool isGivenToMacro(const Token &Tok, const Unit &Source) {
  if (Tok.Directive && Tok.next().isEnd())
    return true;
  if (!Tok.previous().isOneOf({"(", ","}) || !Tok.next().isOneOf({",", ")"}))
    return false;
  const Token *Close = &Tok;
  for (unsigned Steps = 0;
       Steps < MaxNesting && !Close->isEnd() && !Close->closesBracket();
       ++Steps)
    Close = &Close->nextSibling();
  return Source.preprocessing().Macros.likelyDefinition(
      Close->partner().previous().Text);
}

static bool callsImplicitFunction(const Token &Tok, const Unit &Source) {
  if (isMemberAccess(Tok) ||
      (qualifierOf(Tok) &&
       !isListed(Source.db(), ListId::CorrectedStandardFunctions, Tok.Text)) ||
      !(Tok.next().is("(") || isGivenToMacro(Tok, Source)))
    return false;
  return isListed(Source.db(), ListId::NvccImplicitFunctions, Tok.Text) ||
         (Source.sideOf(Tok) != Side::Device &&
          isListed(Source.db(), ListId::OverloadedMathFunctions, Tok.Text));
}

/// Whether \p Open starts a list with a name in it, whose value may narrow.
static bool mayNarrow(const Token &Open, const ScannedFile &File) {
  const Token &Before = Open.previous();
  const bool FollowsTarget =
      Before.isIdentifier() ||
      Before.isOneOf({"=", ">", "]", "(", ",", "{", "<<<"});
  if (!FollowsTarget || File.scopeOf(Open.next()).Kind == ScopeKind::Enum ||
      Open.partner().previous().isOneOf({";", "}"}))
    return false;
  return any_of(splitArguments(Open), [](TokenRange Value) {
    return any_of(Value, [](const Token &Tok) { return Tok.isIdentifier(); });
  });
}

/// `a.template f(x)`, where the standard wants `a.template f<>(x)`.
static bool lacksTemplateArguments(const Token &Keyword) {
  return Keyword.previous().isOneOf({".", "->", "::"}) &&
         !Keyword.next().next().is("<");
}

/// `"%"PRId64`, which is one token since C++11.
static bool hasMacroSuffix(const Token &Literal) {
  const StringRef Suffix = Literal.Text.rsplit('"').second;
  return !Suffix.empty() && isUpper(Suffix.front());
}

/// Such a function never gives a constant, which nvcc lets pass.
static bool punsInConstexpr(const Token &Tok, const ScannedFile &File) {
  if (!mayPun(Tok))
    return false;
  const Scope &Function = File.scopes()[File.scopeOf(Tok).Function];
  return Function.Open &&
         any_of(TokenRange(*Function.Head, *Function.Open),
                [](const Token &Word) { return Word.is("constexpr"); });
}

static bool reliesOnNvcc(const Token &Tok, const RuleContext &Context) {
  if (Tok.Kind == TokenKind::String)
    return hasMacroSuffix(Tok);
  if (punsInConstexpr(Tok, Context.file()))
    return true;
  if (!Tok.isIdentifier())
    return Tok.is("{") && mayNarrow(Tok, Context.file());
  if (Tok.is("template"))
    return lacksTemplateArguments(Tok);
  return Tok.is("register") || callsImplicitFunction(Tok, Context.unit());
}

/// A host compiler can build a file that only calls the runtime.
static bool needsNvcc(const Unit &Source) {
  return isCudaPath(Source.path()) ||
         any_of(Source.file().scopes(), [&](const Scope &Braces) {
           return Braces.Kind == ScopeKind::Function &&
                  Source.sideOf(Braces.Open->next()) >= Side::Device;
         });
}

/// Whether \p Use is the whole of `threadIdx` or `blockIdx`, as a value.
static bool isWholeIndex(const Occurrence &Use, const Database &Db) {
  const Token &Tok = *Use.Tokens.First;
  return Tok.previous().isOneOf({"=", "(", ",", "return"}) &&
         Tok.next().isOneOf({";", ",", ")"}) && !Tok.Directive &&
         !Use.IsSpelledOut && isListed(Db, ListId::Uint3Variables, Tok.Text) &&
         !isWrappedIn(Tok, "index3");
}

/// nvcc's host compiler brings some headers that Clang has only as an extra. A
/// file that calls nothing from one does not need it.
static void makeOptional(RuleContext &Context, StringRef Path) {
  const ScannedFile &File = Context.file();
  const std::string Prefix = (Path.split('.').first + "_").str();
  if (!File.text().contains(Path) ||
      any_of(File.tokens(),
             [&](const Token &Tok) { return Tok.Text.starts_with(Prefix); }))
    return;
  for (const Directive &Line : File.directives()) {
    const Token &Hash = Line.Tokens[0];
    if (Line.Path != Path || !Line.Angled || !Context.unit().shouldPort(Hash) ||
        isUnderTestOf(File, Hash, "__has_include"))
      continue;
    insertLines(Context, Line.LineBegin, Layer::LinesBefore,
                {("#if __has_include(<" + Path + ">)").str()});
    insertLines(Context, Line.LineEnd, Layer::LinesAfter, {"#endif"});
  }
}

static void supplyImplicitParts(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source) || !needsNvcc(Source))
    return;
  for (const StringRef Path : wordsOf(Context.db(), ListId::GccHeaders))
    makeOptional(Context, Path);
  for (const Token &Tok : Context.file().tokens())
    if (!Tok.IsPorted && reliesOnNvcc(Tok, Context) &&
        Context.file().isCode(Tok) && Source.shouldPort(Tok))
      Context.needSupport("nvcc.h", Tok);
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Tok = *Use.Tokens.First;
    if (isWholeIndex(Use, Context.db()) && Source.shouldPort(Tok)) {
      Context.wrap(Tok, "hipify_half::index3");
      Context.needSupport("nvcc.h", Tok);
    }
  }
}

static const RegisterRule Registered({.Name = "nvcc-implicit",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = supplyImplicitParts});

} // namespace hipify
