#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "rewrite/Conditions.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/guards/HostPass.h"

using namespace llvm;

namespace hipify {

static void rewrite(RuleContext &Context, TokenRange Range, const Twine &Text) {
  Context.replaceForBoth(spanOf(Range), Text.str());
}

/// Writes one of our macros, which mean the right thing to both compilers.
static void useOurs(RuleContext &Context, const Token &Tok, const Guard &Macro,
                    StringRef Ours) {
  rewrite(Context, Tok, Ours);
  Context.needSupport(Macro.Support, firstTestOf(Context.file(), Tok));
}

static void useEquivalent(RuleContext &Context, const Token &Tok,
                          const Guard &Macro) {
  const Directive &Line = Context.file().directiveOf(Tok);
  if (any_of(Line.Tokens,
             [&](const Token &Word) { return Word.is(Macro.Twin); }))
    return;
  // nvcc needs no include for its runtime's macros, but HIP does.
  const auto *Equivalent = Context.db().find<Guard>(Macro.Twin);
  if (Macro.Value == GuardValue::Version && Equivalent &&
      !Equivalent->Headers.empty() && isCudaPath(Context.unit().path()))
    Context.needHeader(Equivalent->Headers[0],
                       firstTestOf(Context.file(), Tok));
  if (Context.isPortable())
    widenTest(Context, Tok, Macro.Twin);
  else
    rewrite(Context, Tok, Macro.Twin);
}

static void portGuard(RuleContext &Context, const Token &Tok,
                      const Guard &Macro, bool InBothPasses) {
  const bool AsksIfDefined = isDefinedTest(Context.file(), Tok);
  if (InBothPasses && !Macro.InBothPasses.empty())
    useOurs(Context, Tok, Macro, Macro.InBothPasses);
  else if (!Macro.Twin.empty() && (AsksIfDefined || Macro.Replacement.empty()))
    useEquivalent(Context, Tok, Macro);
  else if (AsksIfDefined && Context.isPortable())
    widenTest(Context, Tok, "__HIP__");
  else if (!Macro.Replacement.empty())
    useOurs(Context, Tok, Macro, Macro.Replacement);
}

/// The branch whose condition \p Tok is in, or else the one around it.
static const BranchState &stateOf(const Unit &Source, const Token &Tok) {
  const Directive &Line = Source.file().directiveOf(Tok);
  return Source.preprocessing()
      .Branches[Line.isConditional() ? Line.Controls : Tok.Branch];
}

static bool isToBePorted(const Unit &Source, const Token &Tok) {
  const Directive &Line = Source.file().directiveOf(Tok);
  const BranchState &State = stateOf(Source, Tok);
  if (Line.isConditional())
    return !Tok.Off && !State.KeepsCondition &&
           (State.For == WrittenFor::Both ||
            (State.NeedsPortedCondition && Source.shouldPort(Tok)));
  return Source.shouldPort(Tok) && Source.file().isCode(Tok) &&
         !Tok.previous().is("define");
}

static void portGuards(RuleContext &Context) {
  const Unit &Source = Context.unit();
  HostPass Host(Source);
  const auto FirstArmOf = [&](const Directive &Line) {
    return Context.file().branches()[Line.Controls].FirstArm;
  };
  for (const Directive &Line : Context.file().directives())
    if (Line.isConditional() &&
        isPortedForBothPasses(Context.db(), Line.Tokens))
      Context.pending().ArmsTurnedOff.insert_range(
          Host.ownArms(FirstArmOf(Line)));

  for (const Token &Tok : Context.file().tokens()) {
    const Guard *Macro =
        Tok.isIdentifier() && (Tok.Directive || Tok.Text.contains('_'))
            ? Context.db().find<Guard>(Tok.Text)
            : nullptr;
    if (!Macro || Macro->DefinedOn != Platform::Cuda ||
        !isToBePorted(Source, Tok) ||
        Source.preprocessing().Macros.isDefinedForHip(Tok.Text))
      continue;
    const Directive &Line = Context.file().directiveOf(Tok);
    if (Line.isConditional() && isVersionFromHeader(*Macro) &&
        !stateOf(Source, Tok).VersionHeaderSeen) {
      Context.report(Tok, Grade::Exact, Tok.Text,
                     "'" + Tok.Text + "' is left undefined, as it is under " +
                         "nvcc: nothing includes <" + Macro->Headers[0] +
                         "> before this test");
      continue;
    }

    bool InBothPasses = !Tok.Directive;
    if (Line.isConditional() && !Macro->InBothPasses.empty()) {
      const uint32_t FirstArm = FirstArmOf(Line);
      InBothPasses = Host.mayFollowDevicePass(FirstArm);
      if (InBothPasses)
        Context.pending().ArmsTurnedOff.insert_range(Host.ownArms(FirstArm));
    }
    portGuard(Context, Tok, *Macro, InBothPasses);
  }
}

static const RegisterRule Registered({.Name = "guard",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .FindsObstacles = true,
                                      .Run = portGuards});

} // namespace hipify
