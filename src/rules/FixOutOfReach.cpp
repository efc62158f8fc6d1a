#include "rules/Rule.h"
#include "rules/TypedEdits.h"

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

static const RegisterRule Registered({"fix-out-of-reach", Stage::Expressions,
                                      Reach::Half, reportUnreachable});

} // namespace hipify
