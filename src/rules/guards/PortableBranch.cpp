#include "rewrite/Conditions.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"

using namespace llvm;

namespace hipify {

static void bypassBranches(RuleContext &Context) {
  const ScannedFile &File = Context.file();
  for (const uint32_t Arm : Context.unit().reservedArms()) {
    const Directive &Test = File.directive(File.branches()[Arm].Opener);
    if (!Context.unit().isShared(Test.Tokens[0]))
      continue;
    narrowCondition(Context, Test, "!(" + HipTest + ")");
    Context.report(Test.Tokens[0], Grade::Manual, "#if",
                   "the branch that nvcc takes here cannot be ported, so HIP "
                   "takes the one after it: make sure that it does the same "
                   "work, and then silence this rule");
  }
}

static const RegisterRule Registered({.Name = "portable-branch",
                                      .When = Stage::Statements,
                                      .Concerns = Reach::Everything,
                                      .Run = bypassBranches});

} // namespace hipify
