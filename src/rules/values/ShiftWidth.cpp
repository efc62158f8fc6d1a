// Raises a doubt at the shifts whose count is likely to reach the width: those
// that make a mask of n bits, and those by the rest of a word or by a
// parameter.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

/// The last token of the count that starts at \p First.
static const Token &endOfCount(const Token &First) {
  const Token *Last = &First;
  for (unsigned Steps = 0; Steps < MaxNesting; ++Steps) {
    if (Last->opensBracket())
      Last = &Last->partner();
    const Token &Next = Last->next();
    if (Next.isEnd() || Next.closesBracket() ||
        Next.isOneOf({";", ",", "&", "|", "^", "?", ":", "<<", ">>", "&&", "||",
                      "==", "!=", "<", ">"}))
      break;
    Last = &Next;
  }
  return *Last;
}

static bool isAllOnes(const Token &Value) {
  if (Value.Kind != TokenKind::Number)
    return Value.Text.ends_with("_MAX") || Value.Text.ends_with("_MASK");
  return Value.previous().isOneOf({"~", "-"}) ||
         Value.Text.starts_with_insensitive("0xffffffff");
}

/// Whether \p Name is a parameter of the function around it.
static bool isParameter(const ScannedFile &File, const Token &Name) {
  const Scope &Body = File.scopes()[File.scopeOf(Name).Function];
  if (!Body.Open || !Name.isIdentifier() || !isLower(Name.Text.front()))
    return false;
  const Token *Close = Body.Open;
  while (Close != Body.Head && !Close->isEnd() && !Close->is(")"))
    Close = &Close->previous();
  return Close->is(")") && !Close->partner().isEnd() &&
         any_of(TokenRange(Close->partner(), *Close), [&](const Token &Tok) {
           return Tok.is(Name.Text) && Tok.next().isOneOf({",", ")", "="});
         });
}

static bool mayReachWidth(const Unit &Source, const Token &Shift) {
  const Token &Left = Shift.previous(), &Last = endOfCount(Shift.next());
  if (Last.isEnd())
    return false;
  const TokenRange Count(Shift.next(), Last);
  if (none_of(Count, [](const Token &Tok) { return Tok.isIdentifier(); }) ||
      any_of(Count, [](const Token &Tok) { return Tok.isOneOf({"&", "%"}); }))
    return false;
  const Token &After = Last.next().next();
  const bool MakesMask = Shift.is("<<") && Last.next().is(")") &&
                         After.is("-") && After.next().Text.starts_with("1");
  const bool LeavesRest = any_of(Count, [](const Token &Tok) {
    return Tok.next().is("-") &&
           (Tok.isOneOf({"32", "32u", "32U", "64", "64u", "64U"}) ||
            Tok.Text.contains_insensitive("warp"));
  });
  // A header's doubt would have Clang parse every source that includes it.
  const bool IsGiven =
      !isHeaderPath(Source.path()) && any_of(Count, [&](const Token &Tok) {
        return isParameter(Source.file(), Tok);
      });
  // Only `>>` may close the arguments of a template.
  const bool MayBeTemplate = Shift.is(">>") && openingAngle(Shift);
  return !MayBeTemplate &&
         (MakesMask || LeavesRest || IsGiven || isAllOnes(Left));
}

static void doubtShifts(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const Token &Tok : Context.file().tokens())
    if (Tok.isOneOf({"<<", ">>", "<<=", ">>="}) &&
        !Tok.next().is("hipify_half") &&
        (Source.sideOf(Tok) >= Side::Device ||
         Context.file().directiveOf(Tok).Kind == DirectiveKind::Define) &&
        Source.shouldPort(Tok) && mayReachWidth(Source, Tok))
      Context.report(Tok, Grade::Emulated, "shift",
                     "a count of the operand's width or more shifts all bits "
                     "out in CUDA, and not here: if this count can be so "
                     "large, port where ROCm is found, which corrects it");
}

static const RegisterRule Registered({.Name = "shift-width",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = doubtShifts});

} // namespace hipify
