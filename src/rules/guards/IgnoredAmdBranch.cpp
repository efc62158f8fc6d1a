// With --ignore-amd-branches, HIP compiles the code that was written for CUDA.

#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"

using namespace llvm;

namespace hipify {

/// Makes the test of \p Macro in \p Line find it undefined.
static void undefineIn(RuleContext &Context, const Directive &Line,
                       const Token &Macro) {
  TokenRange Test(Macro);
  std::string Answer = "0";
  if (Line.Kind != DirectiveKind::If) {
    const Token &Keyword = Line.Tokens[1];
    Test.First = &Keyword;
    Answer = Keyword.Text.starts_with("el") ? "elif " : "if ";
    Answer += Line.Kind == DirectiveKind::Ifndef ? '1' : '0';
  } else if (Macro.previous().is("defined")) {
    Test.First = &Macro.previous();
  } else if (Macro.previous().is("(") &&
             Macro.previous().previous().is("defined")) {
    Test = {Macro.previous().previous(), Macro.next()};
  }
  std::string Was = Line.Kind == DirectiveKind::If ? "" : "#";
  for (const Token &Tok : Test)
    Was += (Tok.isIdentifier() && &Tok != Test.First &&
                    Tok.previous().isIdentifier()
                ? " "
                : "") +
           Tok.Text.str();
  Context.replaceForBoth(spanOf(Test), Answer + " /* was: " + Was + " */");
}

static void ignoreAmdBranches(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!Source.target().IgnoresAmdBranches)
    return;
  for (const Directive &Line : Context.file().directives()) {
    // The portable style's own tests stay.
    if (!Line.isConditional() || Line.Kind == DirectiveKind::Else ||
        Context.file()
            .text({Line.Tokens.front(), Line.Tokens.back()})
            .contains(HipTest))
      continue;
    for (const Token &Tok : Line.operands())
      if (Tok.isIdentifier() && !Tok.Off && !Tok.next().is("(") &&
          selectsAmdBranch(Context.db(), Tok.Text) &&
          !Source.preprocessing().Macros.likelyDefinition(Tok.Text))
        undefineIn(Context, Line, Tok);
  }
}

static const RegisterRule Registered({.Name = "ignored-amd-branch",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = ignoreAmdBranches});

} // namespace hipify
