#include "lex/EarlierPort.h"
#include "rewrite/IncludeSites.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"

using namespace llvm;

namespace hipify {

static void markAsPorted(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  if (const std::optional<Target> Earlier = portedFor(File)) {
    if (portMarker(*Earlier) != portMarker(Source.targetOfRun()) &&
        !File.tokens().empty())
      Context.report(File.tokens().front(), Grade::Exact, "target",
                     "this file keeps the CUDA version and the GPU that it was "
                     "first ported for; to change them, port its source again");
    return;
  }
  // What was written for HIP does not become CUDA by getting an include.
  if (Source.isHip() || Context.options().ForRunTimeCompiler ||
      Context.pending().Changes.empty())
    return;
  insertLines(Context, firstSite(File, 0), Layer::LinesAfter,
              {portMarker(Source.target())});
  // The marker is no change of the code.
  --Context.pending().ExactChanges;
}

static const RegisterRule Registered({.Name = "port-marker",
                                      .When = Stage::Includes,
                                      .Concerns = Reach::Everything,
                                      .Follows = {"missing-include"},
                                      .Run = markAsPorted});

} // namespace hipify
