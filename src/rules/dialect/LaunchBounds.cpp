// HIP's __launch_bounds__ is a macro of one or two arguments, and the second
// has another meaning.

#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static bool hasBareComma(TokenRange Argument) {
  for (const Token *Tok = Argument.First; !Tok->isEnd() && Tok < Argument.Last;
       Tok = &Tok->nextSibling())
    if (Tok->is(","))
      return true;
  return false;
}

/// Whether the arguments are numbers that launch_bounds.h would pass on as they
/// are.
static bool meansTheSameInHip(ArrayRef<TokenRange> Arguments) {
  SmallVector<unsigned, 3> Numbers;
  for (const TokenRange Value : Arguments)
    if (Value.First != Value.Last ||
        Value.First->Text.rtrim("uU").getAsInteger(10,
                                                   Numbers.emplace_back()) ||
        Numbers.back() == 0)
      return false;
  return Numbers.size() < 2 || Numbers[0] >= 256 || Numbers[1] == 1;
}

static void portLaunchBounds(RuleContext &Context) {
  for (const Token &Tok : Context.file().tokens()) {
    if (!Tok.is("__launch_bounds__") || !Tok.next().is("(") ||
        Tok.previous().is("define") || !Context.unit().shouldPort(Tok))
      continue;
    const SmallVector<TokenRange> Arguments = splitArguments(Tok.next());
    if (!meansTheSameInHip(Arguments) && !Context.unit().isHip())
      Context.needSupport("launch_bounds.h", Tok);
    if (Arguments.size() <= 2 && none_of(Arguments, hasBareComma))
      continue;
    // The third argument limits the blocks of a cluster.
    std::string Kept;
    for (const TokenRange Argument : ArrayRef(Arguments).take_front(2)) {
      const std::string Text = Context.portedText(Argument);
      Kept += (Kept.empty() ? "" : ", ") +
              (hasBareComma(Argument) ? "(" + Text + ")" : Text);
    }
    Context.replace({Tok, Tok.next().partner()}, Tok.Text + "(" + Kept + ")");
  }
}

static const RegisterRule Registered({.Name = "launch-bounds",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portLaunchBounds});

} // namespace hipify
