#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

static void reportMixing(RuleContext &Context) {
  // Unlike the other facts, this one is common in code written for AMD alone.
  for (const TypeFact &Fact : Context.types().Facts)
    if (const Token &At = Context.file().tokenAt(Fact.Where.First);
        Fact.Kind == FactKind::MixedBfloat16 && !At.isEnd() && !At.Off)
      Context.report(At, Grade::Manual, Fact.Subject,
                     "'hip_bfloat16' meets '__hip_bfloat16' here, and they are "
                     "different types; use '__hip_bfloat16', which is CUDA's, "
                     "throughout, or convert through float");
}

static const RegisterRule Registered({.Name = "mixed-bf16-types",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Run = reportMixing});

} // namespace hipify
