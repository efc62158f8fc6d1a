// HIP's headers define some macros whose names CUDA leaves to programs.

#include "index/Preprocessing.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void renameTakenNames(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  const ArrayRef<StringRef> Listed =
      Context.db().find<WordList>("macros-of-hip-alone")->Words;
  const DenseSet<StringRef> Taken(Listed.begin(), Listed.end());
  for (const Token &Tok : Context.file().tokens()) {
    // A macro of the program's own replaces HIP's by itself.
    if (!Tok.isIdentifier() || !Taken.contains(Tok.Text) ||
        !Source.isShared(Tok) || !Context.file().isCode(Tok) ||
        Source.preprocessing().Macros.likelyDefinition(Tok.Text))
      continue;
    Context.replace(Tok, Tok.Text + "_own");
  }
  for (const Directive &Line : Context.file().directives()) {
    const Token &Name = Line.Tokens.back();
    if (Line.Kind == DirectiveKind::Ifndef && Taken.contains(Name.Text) &&
        Source.isShared(Name))
      Context.report(
          Name, Grade::Manual, Name.Text,
          "HIP's headers define '" + Name.Text +
              "' too, so this test may find theirs: give yours another name");
  }
}

static const RegisterRule Registered({.Name = "taken-name",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = renameTakenNames});

} // namespace hipify
