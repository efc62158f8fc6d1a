#include "database/VendorNames.h"
#include "lex/EarlierPort.h"
#include "rewrite/IncludeSites.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"

using namespace llvm;

namespace hipify {

/// A port of release 0.1 that calls no helper looks just like code for HIP that
/// was given a support header. That matters where a name has two meanings.
static void reportUnmarkedPort(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (none_of(Context.file().directives(), [](const Directive &Line) {
        return !supportHeaderIn(Line.Path).empty();
      }))
    return;
  for (const Occurrence &Use : Source.occurrences())
    if (!Use.IsHipSpelling && Source.shouldPort(*Use.Tokens.First) &&
        Use.Entry->Hip != Use.Entry->Cuda &&
        mayBeHipsOwn(Context.db(), *Use.Entry))
      return Context.report(
          *Use.Tokens.First, Grade::Exact, "unmarked",
          "this keeps HIP's meaning; if the file is a port by release 0.1, add "
          "the line '" +
              portMarker(Source.target()) + "' and port it again");
}

static void markAsPorted(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  if (const std::optional<Target> Earlier =
          portedFor(File, Source.targetOfRun())) {
    if (portMarker(*Earlier) != portMarker(Source.targetOfRun()) &&
        !File.tokens().empty())
      Context.report(File.tokens().front(), Grade::Exact, "target",
                     "this file keeps the CUDA version and the GPU that it was "
                     "first ported for; to change them, port its source again");
    // Code for HIP may call the helpers too, so the guess is not made silently.
    if (!Context.pending().Changes.empty() &&
        !File.text().contains(portMarker(*Earlier)))
      Context.report(
          File.tokens().front(), Grade::Exact, "unmarked",
          "this file is taken for a port by release 0.1, and read as "
          "CUDA; the line '" +
              portMarker(*Earlier) + "' confirms that");
    return;
  }
  if (Source.isHip())
    reportUnmarkedPort(Context);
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
                                      .Runs = RunsUnder::FullPort,
                                      .Follows = {"missing-include"},
                                      .Run = markAsPorted});

} // namespace hipify
