// Launches that CUDA takes and HIP refuses, where the file shows their numbers.
// Unless those are literals, these are doubts, which check/gpu/Limits.cpp
// settles.

#include "database/GpuLimits.h"
#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Constants.h"
#include "rules/syntax/Launches.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

static bool isLiteral(TokenRange Size) {
  return none_of(
      Size, [](const Token &Tok) { return Tok.isIdentifier() || Tok.is("#"); });
}

/// Returns whether the size is known.
static bool checkSharedBytes(RuleContext &Context, Constants &Known,
                             TokenRange Bytes) {
  const StringRef Gpu =
      smallestGpu(Context.options().Gpus, &GpuLimits::SharedBytes);
  const int64_t Most = GpuLimits::of(Gpu).SharedBytes;
  std::set<int64_t> Sizes;
  for (const Constants::Instance &In : Known.instancesAt(*Bytes.First))
    if (const auto Value = Known.valueOf(Bytes, In))
      Sizes.insert(*Value);
  if (const auto TooMany = Sizes.upper_bound(Most); TooMany != Sizes.end()) {
    Context.report(*Bytes.First, Grade::Manual, "shared memory",
                   formatv("this asks for {0} bytes of shared memory, and {1} "
                           "has {2}: use smaller tiles or fewer stages",
                           make_range(TooMany, Sizes.end()), Gpu, Most));
    if (isLiteral(Bytes))
      Context.markCertain();
  }
  return !Sizes.empty();
}

static void checkGrid(RuleContext &Context, Constants &Known, TokenRange Grid,
                      TokenRange Block) {
  for (const Constants::Instance &In : Known.instancesAt(*Grid.First)) {
    // CUDA's limits on y and z keep those below HIP's.
    const std::optional<int64_t> Blocks = Known.dimensionsOf(Grid, In)[0];
    const int64_t Threads = Known.dimensionsOf(Block, In)[0].value_or(1);
    if (Threads > 0 && Blocks > MostThreadsAlongAxis / Threads) {
      Context.report(*Grid.First, Grade::Manual, "grid size",
                     formatv("HIP refuses {0} blocks of {1} threads, since it "
                             "counts the threads along an axis in 32 bits: "
                             "loop in the kernel, or use the grid's y axis",
                             *Blocks, Threads));
      if (isLiteral(Grid) && isLiteral(Block))
        Context.markCertain();
      return;
    }
  }
}

static void reportLaunchLimits(RuleContext &Context) {
  const Unit &Source = Context.unit();
  std::vector<TokenRange> Requests;
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Attribute = *Use.Tokens.First;
    if (!Attribute.next().is(",") || !Source.shouldPort(Attribute) ||
        !isListed(Context.db(), ListId::SharedMemoryAttributes,
                  Use.Entry->Cuda))
      continue;
    const Token *Close = &Attribute.next().next();
    while (!Close->isEnd() && !Close->closesBracket())
      Close = &Close->nextSibling();
    append_range(Requests, splitArguments(Attribute.next(), *Close));
  }
  const std::vector<Launch> Launches = findLaunches(Source);
  if (Source.isHip() || (Requests.empty() && Launches.empty()))
    return;
  Constants Known(Source);
  for (const Launch &Each : Launches) {
    const SmallVector<TokenRange> Parts = Each.configuration();
    if (Parts.size() >= 2)
      checkGrid(Context, Known, Parts[0], Parts[1]);
    if (Parts.size() >= 3)
      checkSharedBytes(Context, Known, Parts[2]);
  }
  // A build does not wait for this answer, as the program tells it when run.
  for (const TokenRange Bytes : Requests)
    if (!checkSharedBytes(Context, Known, Bytes) &&
        !Source.target().KnowsAllMacros && !Known.dependsOnParameter(Bytes))
      Context.report(*Bytes.First, Grade::Exact, "shared memory",
                     "this size was not checked against the shared memory of "
                     "AMD's GPUs; --verify does that for a constant");
}

static const RegisterRule Registered({.Name = "launch-limits",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportLaunchLimits});

} // namespace hipify
