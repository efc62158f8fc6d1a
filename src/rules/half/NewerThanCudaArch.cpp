#include "database/Database.h"
#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void reportNewerArchitectures(RuleContext &Context) {
  const Target &For = Context.unit().target();
  for (const auto &[Fact, At] :
       factsOf(Context, {FactKind::NewerArchitecture})) {
    const Overload &Row = *Context.db().find<Overload>(Fact.Subject);
    const unsigned Least = eraAt(Row.Cuda, For.CudaVersion).LeastArch;
    Context.report(*At.First, Grade::Manual, Row.Name,
                   "'" + Row.Signature + "' needs sm_" + Twine(Least / 10) +
                       " in CUDA " + For.CudaVersion.getAsString() +
                       ", but the source is taken to be for sm_" +
                       Twine(For.CudaArch / 10));
  }
}

static const RegisterRule Registered({.Name = "newer-than-cuda-arch",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = reportNewerArchitectures});

} // namespace hipify
