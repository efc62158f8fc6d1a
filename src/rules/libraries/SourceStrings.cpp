// Follows names backwards, from the run-time compiler's arguments to literals.

#include "rules/libraries/SourceStrings.h"
#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace hipify {
namespace {

/// A name, and the function that it is local to or 0.
using Variable = std::pair<StringRef, uint32_t>;

struct Statement {
  TokenRange Tokens;
  /// What it assigns to, appends to, defines or returns from.
  Variable Target;
};

class Flow {
public:
  Flow(const Unit &Source, ArrayRef<Statement> Statements);

  bool reachesCompiler(const Token &Literal) const {
    return Literals.contains(&Literal);
  }
  bool hasCompilerCall() const { return HasCall; }

private:
  void followCalls(StringRef Function, size_t Argument);
  void follow(TokenRange Expression);
  void follow(Variable Name);

  const ScannedFile &File;
  DenseMap<StringRef, SmallVector<const Statement *>> ByTarget;
  std::vector<TokenRange> Pending;
  DenseSet<Variable> Followed;
  DenseSet<const Token *> Literals;
  bool HasCall = false;
};

} // namespace

/// The `(` of a function's parameters, or null.
static const Token *parametersOf(const Scope &Function) {
  for (const Token *Tok = Function.Open; Tok && Tok > Function.Head;
       Tok = &Tok->previous())
    if (Tok->is(")") && !Tok->partner().isEnd())
      return &Tok->partner();
  return nullptr;
}

static Variable targetOf(const ScannedFile &File, TokenRange Tokens) {
  const uint32_t Function = File.scopeOf(*Tokens.First).Function;
  const Token *Name = nullptr;
  for (const Token &Tok : Tokens) {
    if (Tok.is("return")) {
      const Token *Open = parametersOf(File.scopes()[Function]);
      return {Open ? Open->previous().Text : "", 0};
    }
    // In `strcat(Text, "...")` it is the first argument.
    if (Tok.next().is("(") &&
        Tok.isOneOf({"strcat", "strcpy", "sprintf", "snprintf"}))
      return {Tok.next().next().Text, Function};
    if (Tok.isOneOf({"=", "+=", "<<", "[", "{", "("}) ||
        (Tok.is(".") && Tok.next().next().is("(")))
      break;
    if (Tok.isIdentifier())
      Name = &Tok;
  }
  return {Name ? Name->Text : "", Function};
}

static std::vector<Statement> statementsOf(const ScannedFile &File) {
  std::vector<Statement> Statements;
  const Token *First = nullptr;
  for (const Token &Tok : File.tokens()) {
    if (Tok.Directive)
      continue;
    const Token &Open = Tok.is("}") ? Tok.partner() : Tok;
    const bool HoldsStatements =
        Open.is("{") && (File.scopeOf(Open.next()).Kind != ScopeKind::Block ||
                         Open.previous().isOneOf({")", "else", "do", ";"}));
    if (!Tok.is(";") && !HoldsStatements) {
      First = First ? First : &Tok;
    } else if (const Token *Begin = std::exchange(First, nullptr)) {
      Statements.push_back({{*Begin, Tok}, targetOf(File, {*Begin, Tok})});
    }
  }
  for (const Directive &Line : File.directives())
    if (Line.Kind == DirectiveKind::Define && Line.operands().size() > 1)
      Statements.push_back({{Line.operands()[1], Line.Tokens.back()},
                            {Line.operands()[0].Text, 0}});
  return Statements;
}

Flow::Flow(const Unit &Source, ArrayRef<Statement> Statements)
    : File(Source.file()) {
  for (const Statement &Next : Statements)
    ByTarget[Next.Target.first].push_back(&Next);
  // The second argument is the source, and the fifth its headers.
  for (const StringRef Creator : wordsOf(Source.db(), ListId::RunTimeCompilers))
    for (const size_t Argument : {1, 4})
      followCalls(Creator, Argument);
  HasCall = !Pending.empty();
  while (!Pending.empty()) {
    const TokenRange Next = Pending.back();
    Pending.pop_back();
    follow(Next);
  }
}

void Flow::followCalls(StringRef Function, size_t Argument) {
  for (const Token &Tok : File.tokens()) {
    if (!Tok.is(Function) || !Tok.next().is("("))
      continue;
    const SmallVector<TokenRange> Arguments = splitArguments(Tok.next());
    if (Argument < Arguments.size() &&
        (Tok.Directive || File.scopeOf(Tok).Function))
      Pending.push_back(Arguments[Argument]);
  }
}

void Flow::follow(TokenRange Expression) {
  for (const Token &Tok : Expression) {
    if (Tok.Kind == TokenKind::String &&
        Tok.Directive == Expression.First->Directive)
      Literals.insert(&Tok);
    else if (Tok.isIdentifier())
      follow(Variable(Tok.Text, File.scopeOf(Tok).Function));
  }
}

void Flow::follow(Variable Name) {
  if (!Followed.insert(Name).second)
    return;
  const auto &[Spelling, Function] = Name;
  for (const Statement *Setter : ByTarget.lookup(Spelling))
    if (!Setter->Target.second || Setter->Target.second == Function)
      Pending.push_back(Setter->Tokens);
  const Token *Open = parametersOf(File.scopes()[Function]);
  if (!Open)
    return;
  const SmallVector<TokenRange> Parameters = splitArguments(*Open);
  for (const auto &[Index, Parameter] : enumerate(Parameters))
    if (Parameter.Last->is(Spelling))
      followCalls(Open->previous().Text, Index);
}

static bool readsLikeKernel(const Token &Literal) {
  const StringRef Text = Literal.Text;
  return Literal.Kind == TokenKind::String &&
         (Text.contains("#include <cu") ||
          ((Text.contains("__global__") || Text.contains("__device__")) &&
           Text.contains('(') &&
           (Text.contains('{') || Literal.next().Kind == TokenKind::String)));
}

/// The marker on the lines of \p Tokens, or on a line of its own before them.
static StringRef markerOf(const ScannedFile &File, ArrayRef<Comment> Markers,
                          TokenRange Tokens) {
  const unsigned First = File.lineOf(Tokens.First->Offset);
  const unsigned Last = File.lineOf(Tokens.Last->endOffset());
  for (const Comment &Marker : Markers) {
    const unsigned Line = File.lineOf(Marker.Offset);
    const bool StandsAlone =
        File.text()
            .slice(File.lineBegin(Marker.Offset), Marker.Offset)
            .trim()
            .empty();
    if (Line + unsigned{StandsAlone} >= First && Line <= Last)
      return Marker.marker();
  }
  return {};
}

std::vector<SourceString> findSourceStrings(const Unit &Source) {
  const ScannedFile &File = Source.file();
  SmallVector<Comment> Markers;
  copy_if(File.comments(), std::back_inserter(Markers),
          [](const Comment &Remark) {
            return Remark.marker() == "kernel" || Remark.marker() == "data";
          });
  const bool UsesCompiler = Source.usesLibrary("nvrtc");
  if (!UsesCompiler && Markers.empty() &&
      none_of(File.tokens(), readsLikeKernel))
    return {};

  const std::vector<Statement> Statements = statementsOf(File);
  const Flow Reaching(Source, Statements);
  // Where the call is in another file, how a string reads must decide.
  const bool TrustsLooks = UsesCompiler && !Reaching.hasCompilerCall();
  MapVector<std::pair<Variable, const Token *>, SourceString> Strings;
  for (const auto &[Tokens, Target] : Statements) {
    const StringRef Marker = markerOf(File, Markers, Tokens);
    const bool LooksIt = any_of(Tokens, readsLikeKernel);
    const bool IsAppended = any_of(Tokens, [](const Token &Tok) {
      return Tok.isOneOf({"+=", "<<", "append", "strcat"});
    });
    for (const Token &Tok : Tokens) {
      if (Tok.Kind != TokenKind::String || Marker == "data" ||
          Tok.Directive != Tokens.First->Directive || !Source.shouldPort(Tok))
        continue;
      const bool IsKernel = Marker == "kernel" ||
                            Reaching.reachesCompiler(Tok) ||
                            (LooksIt && TrustsLooks);
      if (!IsKernel && !LooksIt)
        continue;
      // What is appended to a variable continues the last string put into it.
      std::pair Key(Target, Tokens.First);
      if (IsAppended && IsKernel)
        for (const auto &[Earlier, String] : Strings)
          if (Earlier.first == Target && String.IsKernel)
            Key = Earlier;
      Strings[Key].Literals.push_back(&Tok);
      Strings[Key].IsKernel = IsKernel;
    }
  }
  return {make_second_range(Strings).begin(), make_second_range(Strings).end()};
}

} // namespace hipify
