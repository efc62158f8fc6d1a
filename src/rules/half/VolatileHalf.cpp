#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void mendAssignments(RuleContext &Context) {
  wrapEach(Context, FactKind::RawAssignment, "as_raw");
}

static const RegisterRule Registered({.Name = "volatile-half",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = mendAssignments});

} // namespace hipify
