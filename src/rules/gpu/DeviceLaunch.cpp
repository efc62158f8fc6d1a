#include "lex/DeclarationSyntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Launches.h"

namespace hipify {

static void reportDeviceLaunches(RuleContext &Context) {
  const ScannedFile &File = Context.file();
  for (const Launch &Each : findLaunches(Context.unit())) {
    const Token &At = *Each.kernel().First;
    if (Context.unit().sideOf(At) != Side::Device)
      continue;
    Context.report(At, Grade::Manual, "dynamic parallelism",
                   "HIP cannot launch a kernel from a kernel: launch it from "
                   "the host, or call its body as a device function");
    const Token &Head = *File.scopes()[File.scopeOf(At).Function].Head;
    if (!At.Directive && At.Branch == Head.Branch &&
        readDeclaration(Head).says("__global__"))
      Context.markCertain();
  }
}

static const RegisterRule Registered({.Name = "device-launch",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .FindsObstacles = true,
                                      .Run = reportDeviceLaunches});

} // namespace hipify
