#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Launches.h"

namespace hipify {

static void reportDeviceLaunches(RuleContext &Context) {
  for (const Launch &Each : findLaunches(Context.unit()))
    if (Context.unit().sideOf(*Each.Open.First) == Side::Device)
      Context.report(*Each.kernel().First, Grade::Manual, "dynamic parallelism",
                     "HIP cannot launch a kernel from a kernel: launch it from "
                     "the host, or call its body as a device function");
}

static const RegisterRule Registered({.Name = "device-launch",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .FindsObstacles = true,
                                      .Run = reportDeviceLaunches});

} // namespace hipify
