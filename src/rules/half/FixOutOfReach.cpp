#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void reportUnreachable(RuleContext &Context) {
  for (const auto &[Fact, At] : factsOf(Context, {FactKind::OutOfReach}))
    Context.report(*At.First, Grade::Manual, Fact.Subject,
                   "this leads to a use of '" + Fact.Subject +
                       "' that HIP rejects or computes otherwise, and that "
                       "cannot be mended: it is in " +
                       Fact.Detail);
}

static const RegisterRule Registered({.Name = "fix-out-of-reach",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = reportUnreachable});

} // namespace hipify
