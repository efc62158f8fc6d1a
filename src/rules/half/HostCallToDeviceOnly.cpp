#include "database/Database.h"
#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void reportHostCalls(RuleContext &Context) {
  const VersionTuple Release = Context.unit().target().CudaVersion;
  for (const auto &[Fact, At] : factsOf(Context, {FactKind::HostCall})) {
    const Overload &Row = *Context.db().find<Overload>(Fact.Subject);
    const auto *Opened = find_if(Row.Cuda, [](const Era &Entry) {
      return Entry.Callable == Sides::HostDevice;
    });
    const std::string Advice =
        Opened == Row.Cuda.end()
            ? "no release allows it on the host, so compute in float"
            : ("CUDA allows it on the host from " + Opened->Since).str();
    Context.report(*At.First, Grade::Manual, Row.Name,
                   "host code calls '" + Row.Signature +
                       "', which is device-only in CUDA " +
                       Release.getAsString() + "; " + Advice);
  }
}

static const RegisterRule Registered({.Name = "host-call-to-device-only",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = reportHostCalls});

} // namespace hipify
