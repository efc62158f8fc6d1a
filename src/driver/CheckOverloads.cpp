#include "driver/CheckOverloads.h"
#include "base/Files.h"
#include "driver/Overlay.h"
#include "project/inputs/CompileFlags.h"
#include "report/Text.h"

using namespace llvm;

namespace hipify {

/// With the vendors' folders, which a port does not read.
static BuildFlags wholeFlags(ArrayRef<std::string> Command) {
  BuildFlags Flags;
  addCompilerFlags(Command, canonicalPath("."), Flags);
  for (const std::string &Given : includeFolders(Command))
    if (std::string Folder = canonicalPath(Given);
        Folder != "/usr/include" && !is_contained(Flags.IncludeDirs, Folder) &&
        !is_contained(Flags.QuoteDirs, Folder))
      Flags.SystemDirs.push_back(std::move(Folder));
  return Flags;
}

Error reportWrongOverloads(MutableArrayRef<PortedFile> Ports,
                           ArrayRef<std::string> Command,
                           const Invocation &Call) {
  PortedSources Visible;
  for (const PortedFile &Port : Ports)
    Visible[Port.Path] = {Port.Path, Port.text(), Port.SourceLines,
                          Port.LinesWithHipResults};
  const std::string &Source = Ports.front().Path;
  const BuildFlags Flags = wholeFlags(Command);
  Verdicts Found =
      verify(SourceToVerify{Source, &Flags}, Visible,
             {Call.Tools.Against, Call.Tools.Gpus, /*OverloadsAlone=*/true},
             Call.Db, /*Threads=*/1);
  if (Found.Failures.contains(Source))
    return pathError(Source,
                     "cannot check the port: " + Found.Failures[Source]);
  for (PortedFile &Port : Ports) {
    std::vector<Finding> Uses;
    for (Finding &Each : Found.Findings[Port.Path])
      if (Each.Subject != CompilerErrorSubject)
        Uses.push_back(std::move(Each));
      // The compile itself decides whether there is an error.
      else if (Call.Line.has("--verbose"))
        errs() << "#$ the check of overloads may be incomplete, since "
               << printable(Each.Message) << "\n";
    Port.Summary.addFindings(Port.Silenced.filter(std::move(Uses)),
                             Port.Source);
  }
  return Error::success();
}

} // namespace hipify
