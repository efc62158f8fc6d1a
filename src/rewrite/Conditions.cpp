#include "rewrite/Conditions.h"
#include "database/VendorNames.h"
#include "rewrite/PendingPort.h"

using namespace llvm;

namespace hipify {

static bool isIfdefForm(const Directive &Line) {
  return Line.Kind == DirectiveKind::Ifdef ||
         Line.Kind == DirectiveKind::Ifndef;
}

bool isDefinedTest(const ScannedFile &File, const Token &Macro) {
  const Token &Before = Macro.previous();
  return isIfdefForm(File.directiveOf(Macro)) ||
         (Before.is("(") ? Before.previous() : Before).is("defined");
}

bool isPortedForBothPasses(const Database &Db, ArrayRef<Token> Condition) {
  return any_of(Condition, [&](const Token &Word) {
    return standsInBothPasses(Db, Word.Text);
  });
}

const Token &firstTestOf(const ScannedFile &File, const Token &Tok) {
  const Directive &Line = File.directiveOf(Tok);
  if (!Line.isConditional())
    return Tok;
  const Branch &First =
      File.branches()[File.branches()[Line.Controls].FirstArm];
  return File.directive(First.Opener).Tokens[0];
}

/// Rewrites `#ifdef X` or `#ifndef X` as an `#if` of \p Condition.
static void replaceIfdef(RuleContext &Context, const Directive &Line,
                         const Twine &Condition) {
  const Token &Keyword = Line.Tokens[1];
  Context.pending().Changes.replace(
      spanOf({Keyword, Line.operands()[0]}),
      ((Keyword.Text.starts_with("el") ? "elif " : "if ") + Condition).str());
}

void widenTest(RuleContext &Context, const Token &Macro, StringRef Other) {
  const Directive &Line = Context.file().directiveOf(Macro);
  ++Context.pending().ExactChanges;
  TokenRange Test = Macro;
  std::string Either = (Macro.Text + " || " + Other).str();
  if (isDefinedTest(Context.file(), Macro)) {
    Either = ("defined(" + Macro.Text + ") || defined(" + Other + ")").str();
    const Token &Before = Macro.previous();
    Test = Before.is("(") && Macro.next().is(")")
               ? TokenRange(Before.previous(), Macro.next())
               : TokenRange(Before, Macro);
  }
  if (Line.Kind == DirectiveKind::Ifdef)
    replaceIfdef(Context, Line, Either);
  else if (Line.Kind == DirectiveKind::Ifndef)
    replaceIfdef(Context, Line, "!(" + Either + ")");
  else
    Context.pending().Changes.replace(spanOf(Test), "(" + Either + ")");
}

} // namespace hipify
