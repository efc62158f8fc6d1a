#include "rules/Rule.h"
#include "rules/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void mendAssignments(RuleContext &Context) {
  wrapEach(Context, FactKind::RawAssignment, "as_raw");
}

static const RegisterRule Registered({"volatile-half", Stage::Expressions,
                                      Reach::Half, mendAssignments});

} // namespace hipify
