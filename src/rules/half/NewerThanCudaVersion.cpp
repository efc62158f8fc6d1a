#include "database/Database.h"
#include "database/History.h"
#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void reportNewerFunctions(RuleContext &Context) {
  const VersionTuple Release = Context.unit().target().CudaVersion;
  for (const auto &[Fact, At] : factsOf(Context, {FactKind::NewerFunction})) {
    const Overload &Row = *Context.db().find<Overload>(Fact.Subject);
    const Milestones Known = milestonesOf(Row.Cuda, Release);
    if (!Known.Added.empty())
      Context.report(*At.First, Grade::Manual, Row.Name,
                     "'" + Row.Signature + "' is not in CUDA " +
                         Release.getAsString() + "; it was added in " +
                         Known.Added);
  }
}

static const RegisterRule Registered({.Name = "newer-than-cuda-version",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = reportNewerFunctions});

} // namespace hipify
