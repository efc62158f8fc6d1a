#include "database/GpuLimits.h"
#include "database/WordLists.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void reportTextureFetches(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const StringRef Gpu =
      smallestGpu(Context.options().Gpus, &GpuLimits::HasImages);
  if (GpuLimits::of(Gpu).HasImages)
    return;
  const ArrayRef<StringRef> Families =
      wordsOf(Context.db(), ListId::ImageFunctions);
  for (const Occurrence &Use : Source.occurrences()) {
    const Name &Entry = *Use.Entry;
    const Token &At = *Use.Tokens.First;
    if (!Source.isHip() && Source.shouldPort(At) && !Entry.Hip.empty() &&
        At.next().isOneOf({"(", "<"}) && any_of(Families, [&](StringRef Start) {
          return Entry.Cuda.starts_with(Start);
        }))
      Context.report(At, Grade::Manual, Entry.Cuda,
                     "'" + Entry.Cuda + "' does not compile for " + Gpu +
                         ", which has no image instructions: read the memory "
                         "directly, or name other GPUs with --offload-arch");
  }
}

static const RegisterRule Registered({.Name = "texture-fetch",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportTextureFetches});

} // namespace hipify
