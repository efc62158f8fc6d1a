// NVIDIA's threads each have a program counter. An AMD wavefront has one, and
// may hold two of CUDA's warps, so one side of a branch cannot wait for
// another. The findings are doubts, which check/gpu/IndependentWarps.cpp
// settles.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "rules/syntax/Names.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

namespace {

class Finder {
public:
  explicit Finder(RuleContext &Context);

  void checkBranch(const Token &If);
  void checkLoop(const Token &Keyword);

private:
  bool namesThread(TokenRange Range, unsigned Depth = 0);
  bool waitsAt(const Token &Tok) const;
  bool reachesBarrier(const Token &First);
  bool waitsJustOnce(const Token &Block);
  bool isBarrier(const Token &Tok) const;
  bool exchanges(const Token &First) const;
  const Token *onlyBarrierOf(const Token &Statement);
  bool letIdleSideWait(const Token &Test, const Token &Else);

  RuleContext &Context;
  Names Declared;
  StringSet<> Waiting;
  DenseMap<const Declaration *, bool> IsFromThread;
};

} // namespace

Finder::Finder(RuleContext &Context)
    : Context(Context), Declared(Context.file()) {
  Waiting = functionsReaching(findFunctions(Context.file()),
                              [&](const Token &Tok) { return isBarrier(Tok); });
}

bool Finder::isBarrier(const Token &Tok) const {
  if (Tok.Kind != TokenKind::String)
    return Tok.Text.starts_with("__") &&
           isListed(Context.db(), ListId::BlockBarriers, Tok.Text);
  // One with a count of threads is no barrier of the whole block.
  return (Tok.Text.contains("bar.sync") || Tok.Text.contains("barrier.sync")) &&
         !Tok.Text.contains(',');
}

/// Whether \p Range is computed from `threadIdx`.
bool Finder::namesThread(TokenRange Range, unsigned Depth) {
  constexpr unsigned DeepestDefinition = 32;
  return any_of(Range, [&](const Token &Tok) {
    if (Tok.is("threadIdx"))
      return true;
    const Declaration *Own =
        Tok.isIdentifier() && !isMemberAccess(Tok) && Depth < DeepestDefinition
            ? Declared.declarationOf(Tok.Text, Tok)
            : nullptr;
    if (!Own)
      return false;
    if (const auto [Known, IsNew] = IsFromThread.try_emplace(Own); !IsNew)
      return Known->second;
    const std::optional<TokenRange> Value = Declared.initializerOf(*Own);
    const bool Found = Value && namesThread(*Value, Depth + 1);
    return IsFromThread[Own] = Found;
  });
}

/// Whether \p Tok is a barrier, or a call that leads to one.
bool Finder::waitsAt(const Token &Tok) const {
  return Context.unit().isLive(Tok) &&
         (isBarrier(Tok) ||
          (Tok.next().isOneOf({"(", "<"}) && Waiting.contains(Tok.Text)));
}

bool Finder::reachesBarrier(const Token &First) {
  const Token &Last = endOfStatement(First);
  return !Last.isEnd() &&
         any_of(TokenRange(First, Last),
                [&](const Token &Tok) { return waitsAt(Tok); });
}

/// Whether \p Block has one barrier, which is under no loop or condition.
bool Finder::waitsJustOnce(const Token &Block) {
  if (!Block.is("{") ||
      count_if(TokenRange(Block, Block.partner()),
               [&](const Token &Tok) { return waitsAt(Tok); }) != 1)
    return false;
  for (const Token *Tok = &Block.next(); Tok < &Block.partner();
       Tok = Tok->is("{") || Tok->is("(") ? &Tok->partner() : &Tok->next())
    if (Tok->is("__syncthreads"))
      return Tok->previous().isOneOf({"{", "}", ";"});
  return false;
}

/// The `__syncthreads` that is all of \p Statement, but for braces and for
/// conditions that are the same in all threads; or null.
const Token *Finder::onlyBarrierOf(const Token &Statement) {
  const Token &Last = endOfStatement(Statement);
  const Token *Tok = &Statement;
  while (Tok->is("{") || (Tok->is("if") && Tok->next().is("(") &&
                          !namesThread({Tok->next(), Tok->next().partner()})))
    Tok = &(Tok->is("{") ? *Tok : Tok->next().partner()).next();
  if (!Tok->is("__syncthreads") || !Context.unit().shouldPort(*Tok))
    return nullptr;
  return all_of(TokenRange(Tok->next(), Last),
                [](const Token &Rest) {
                  return Rest.isOneOf({"(", ")", ";", "}"});
                })
             ? Tok
             : nullptr;
}

/// Fixes a branch whose `else` only meets the other side, which must then come
/// to its end.
bool Finder::letIdleSideWait(const Token &Test, const Token &Else) {
  const Token *Barrier = onlyBarrierOf(Else.next());
  const TokenRange Condition(Test.next(), Test.partner().previous());
  if (!Barrier || Barrier->Branch != Test.Branch ||
      Context.unit().sideOf(Test) != Side::Device ||
      !waitsJustOnce(Test.partner().next()) ||
      splitArguments(Test).size() != 1 ||
      any_of(Condition,
             [](const Token &Tok) { return Tok.isOneOf({";", "="}); }) ||
      any_of(TokenRange(Test, Else), [](const Token &Tok) {
        return Tok.isOneOf({"return", "goto", "break", "continue"});
      }))
    return false;
  Context.wrap(Condition, "const auto wavefront_split = hipify_half::split");
  Context.replace(*Barrier, "wavefront_split.syncthreads");
  Context.needSupport("split.h", Test);
  return true;
}

/// Whether the statement at \p First has a shuffle or a vote.
bool Finder::exchanges(const Token &First) const {
  const Token &Last = endOfStatement(First);
  return !Last.isEnd() &&
         any_of(TokenRange(First, Last), [&](const Token &Tok) {
           return Tok.Text.ends_with("_sync") &&
                  isListed(Context.db(), ListId::WarpExchanges,
                           Tok.Text.substr(2));
         });
}

void Finder::checkBranch(const Token &If) {
  const Token &Test = If.next(), &Then = Test.partner().next();
  const Token &Else = endOfStatement(Then).next();
  if (!Else.is("else"))
    return;
  const bool Waits = reachesBarrier(Then) && reachesBarrier(Else.next());
  if ((!Waits && !(exchanges(Then) && exchanges(Else.next()))) ||
      !namesThread({Test, Test.partner()}))
    return;
  if (!Waits)
    Context.report(If, Grade::Exact, "exchange in two branches",
                   "both sides of this branch have a shuffle or a vote, which "
                   "works unless they are to reach each other; --verify tells");
  else if (!letIdleSideWait(Test, Else))
    Context.report(If, Grade::Manual, "barrier in two branches",
                   "threads meet at a barrier from both sides of this branch, "
                   "and a wavefront of 64 lanes that holds both runs one side "
                   "after the other: move the barrier out of the branch, or "
                   "split the threads at a multiple of 64");
}

/// The head of an `if` around \p Tok that seems to choose one thread, such as
/// `if (tid == 0)`; empty if there is none.
static StringRef choiceOfOneThread(const ScannedFile &File, const Token &Tok) {
  for (const Scope *Braces = &File.scopeOf(Tok);
       Braces->Kind == ScopeKind::Block;
       Braces = &File.scopes()[Braces->Parent]) {
    const TokenRange Head(*Braces->Head, Braces->Open->previous());
    const auto Has = [&](auto Test) { return any_of(Head, Test); };
    if (Braces->Head->is("if") &&
        Has([](const Token &Word) { return Word.is("==") || Word.is("!"); }) &&
        !Has([](const Token &Word) {
          return Word.isOneOf({"%", "&", "[", "||"}) ||
                 Word.Text.contains_insensitive("lane");
        }))
      return File.text(Head);
  }
  return {};
}

/// Whether the loop from \p Keyword to \p Last seems to make no progress of its
/// own: it counts nothing, and does little more than read one value.
static bool mayOnlyWait(const Token &Keyword, const Token &Last) {
  const Token &Test = Keyword.is("do") ? Last.next().next() : Keyword.next();
  const bool EndsDo = Keyword.previous().is("}") &&
                      Keyword.previous().partner().previous().is("do");
  if (EndsDo || Test.next().isOneOf({"0", "false"}))
    return false;
  unsigned Statements = 0;
  for (const Token &Tok : TokenRange(Keyword, Last)) {
    if (Tok.isOneOf({"++", "--", "+=", "-=", "*=", "/=", "<<=", ">>=", "&="}) ||
        Tok.Text.starts_with("atomicCAS"))
      return false;
    Statements += Tok.is(";") && (Keyword.is("do") || &Tok > &Test.partner());
  }
  return Statements <= 2;
}

void Finder::checkLoop(const Token &Keyword) {
  const Token &Test = Keyword.next();
  const bool IsDo = Keyword.is("do");
  const Token &Last = endOfStatement(IsDo ? Test : Test.partner().next());
  // A loop that retries with a new value waits for nobody.
  const auto TakesLock = [&](const Token &Tok) {
    if (!Tok.next().is("(") || !Tok.Text.starts_with("atomic") ||
        !isListed(Context.db(), ListId::LockOperations, Tok.Text))
      return false;
    const SmallVector<TokenRange> Arguments = splitArguments(Tok.next());
    return Arguments.size() > 1 &&
           (Arguments[1].Last->Kind == TokenKind::Number ||
            Arguments[1].Last->isOneOf({"true", "false"}) ||
            none_of(Arguments[1].Last->Text, isLower));
  };
  if (Last.isEnd())
    return;
  if (count_if(TokenRange(Keyword, Last), TakesLock) == 0) {
    if (mayOnlyWait(Keyword, Last))
      Context.report(Keyword, Grade::Exact, "wait on a flag",
                     "if this loop waits for a flag, it works unless a lane of "
                     "the same wavefront is to set it; --verify tells");
    return;
  }
  const bool IsInTest =
      !IsDo && any_of(TokenRange(Test, Test.partner()), TakesLock);
  const StringRef Choice = choiceOfOneThread(Context.file(), Keyword);
  if (Choice == "if (threadIdx.x == 0)")
    return;
  if (IsInTest && Choice.empty())
    Context.report(
        Keyword, Grade::Manual, "spin lock",
        "a lane that takes this lock waits for the others of its wavefront, "
        "which wait for the lock: do the work and the release inside the loop, "
        "or let one thread of a block take it");
  else if (IsInTest || count_if(TokenRange(Keyword, Last), TakesLock) == 1)
    Context.report(Keyword, Grade::Exact, "spin lock",
                   "if this loop waits for a lock, it works while one lane of "
                   "a wavefront comes here; --verify tells");
}

static void reportIndependentWarps(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  std::optional<Finder> Patterns;
  for (const Token &Tok : Context.file().tokens()) {
    const bool IsEndlessFor = Tok.is("for") && Tok.next().next().is(";");
    if (!(Tok.isOneOf({"if", "while", "do"}) || IsEndlessFor) ||
        !Tok.next().is(Tok.is("do") ? "{" : "(") ||
        Tok.next().partner().isEnd() || Tok.Directive ||
        !Source.shouldPort(Tok) || Source.sideOf(Tok) < Side::Device)
      continue;
    if (!Patterns)
      Patterns.emplace(Context);
    if (Tok.is("if"))
      Patterns->checkBranch(Tok);
    else
      Patterns->checkLoop(Tok);
  }
}

static const RegisterRule Registered({.Name = "independent-warps",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportIndependentWarps});

} // namespace hipify
