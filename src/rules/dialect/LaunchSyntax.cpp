#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Launches.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

constexpr StringLiteral LaunchMacro = "hipLaunchKernelGGL";

static void join(RuleContext &Context, TokenRange Chevrons, StringRef Joined) {
  if (Chevrons.First == Chevrons.Last)
    return;
  Context.replaceForBoth(spanOf(Chevrons), Joined.str());
}

/// Clang takes no braced list for the grid or the block. nvcc takes this too.
static void nameDimensions(RuleContext &Context, TokenRange Open,
                           TokenRange Close) {
  const SmallVector<TokenRange> Parts =
      splitArguments(*Open.Last, *Close.First);
  for (const TokenRange Part : ArrayRef(Parts).take_front(2)) {
    if (!Part.First->is("{") || &Part.First->partner() != Part.Last)
      continue;
    Context.pending().Changes.replace(spanOf(*Part.First), "dim3(");
    Context.replaceForBoth(spanOf(*Part.Last), ")");
  }
}

static void launchByMacro(RuleContext &Context, TokenRange Open,
                          TokenRange Close) {
  const Token &Call = Close.Last->next();
  if (Call.partner().isEnd())
    return;
  const TokenRange Kernel(startOfPostfixExpression(Open.First->previous()),
                          Open.First->previous());
  std::string Name = Context.portedText(Kernel);
  if (StringRef(Name).contains(','))
    Name = "HIP_KERNEL_NAME(" + Name + ")";
  SmallVector<std::string> Arguments = {Name};
  for (const TokenRange Part : splitArguments(*Open.Last, *Close.First))
    Arguments.push_back(Context.portedText(Part));
  // The grid, the block, the shared bytes and the stream are all required.
  Arguments.resize(5, "0");
  if (&Call.next() != &Call.partner())
    Arguments.push_back(
        Context.portedText({Call.next(), Call.partner().previous()}));
  Context.replace({*Kernel.First, Call.partner()},
                  LaunchMacro + "(" + llvm::join(Arguments, ", ") + ")");
}

static void launchByChevrons(RuleContext &Context, const Token &Macro) {
  SmallVector<std::string> Arguments;
  SmallVector<TokenRange> Parts = splitArguments(Macro.next());
  if (Parts.size() < 5)
    return;
  if (const Token &First = *Parts[0].First;
      First.is("HIP_KERNEL_NAME") && &First.next().partner() == Parts[0].Last)
    Parts[0] = {First.next().next(), Parts[0].Last->previous()};
  for (const TokenRange Part : Parts)
    Arguments.push_back(Context.portedText(Part));
  const ArrayRef<std::string> All = Arguments;
  Context.replace({Macro, Macro.next().partner()},
                  All[0] + "<<<" + llvm::join(All.slice(1, 4), ", ") + ">>>(" +
                      llvm::join(All.drop_front(5), ", ") + ")");
}

static void portLaunches(RuleContext &Context) {
  const PortOptions &Options = Context.options();
  for (const Token &Tok : Context.file().tokens())
    if (Options.LaunchByChevrons && Tok.is(LaunchMacro) && Tok.next().is("(") &&
        Context.unit().shouldPort(Tok) && !Tok.previous().is("define"))
      launchByChevrons(Context, Tok);
  for (const auto &[Open, Close] : findLaunches(Context.unit())) {
    nameDimensions(Context, Open, Close);
    if (Options.LaunchByMacro) {
      launchByMacro(Context, Open, Close);
    } else {
      join(Context, Open, "<<<");
      join(Context, Close, ">>>");
    }
    Context.needHeader(runtimeHeader(Context.db()), *Open.First);
  }
}

static const RegisterRule Registered({.Name = "launch-syntax",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portLaunches});

} // namespace hipify
