#include "base/Files.h"
#include "driver/edges/SplitCompile.h"
#include "driver/jobs/DeviceLink.h"
#include "driver/port/Depfile.h"
#include "driver/port/PortSource.h"
#include "driver/toolkit/Toolkit.h"
#include "flags/TranslateFlags.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hipify {

void printCommand(ArrayRef<std::string> Command) {
  errs() << "#$ " + join(map_range(Command, shellWord), " ") + "\n";
}

Error runCommand(ArrayRef<std::string> Command, bool Verbose, StringRef Capture,
                 StringRef Messages) {
  if (Verbose)
    printCommand(Command);
  const ErrorOr<std::string> Program = sys::findProgramByName(Command.front());
  if (!Program)
    return pathError(Command.front(), "not found on the PATH");
  SmallVector<std::optional<StringRef>> Redirects;
  if (!Capture.empty())
    Redirects = {StringRef(), Capture, StringRef()};
  else if (!Messages.empty())
    Redirects = {std::nullopt, std::nullopt, Messages};
  std::string Cause;
  const int Status = sys::ExecuteAndWait(
      *Program, SmallVector<StringRef>(Command.begin(), Command.end()),
      std::nullopt, Redirects, /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Cause);
  if (Status < 0)
    return pathError(*Program, Cause);
  return Status == 0 ? Error::success() : make_error<FailedCommand>(Status);
}

using Runner = function_ref<Error(ArrayRef<std::string> Command)>;

/// Runs \p Command, whose rules for Make go to \p Depfile. They must not name a
/// toolkit that may be gone at the next build, or Make would stop.
static Error runWithDepfile(ArrayRef<std::string> Command, StringRef Depfile,
                            const Invocation &Call, Runner Run) {
  const bool IsPrinted = Depfile == "-" || isStream(Depfile);
  const std::string Path =
      IsPrinted ? joinPath(Call.Scratch, "rules.d") : Depfile.str();
  std::vector<std::string> Words = Command;
  if (IsPrinted)
    Words.insert(Words.end(), {"-MF", Path});
  Error Failure = Run(Words);
  // A compile that fails may leave one too.
  const std::optional<std::string> Rules = expectedToOptional(readSource(Path));
  if (!Rules)
    return Failure;
  const std::string Kept = rulesWithout(*Rules, Call.Toolkit);
  if (IsPrinted)
    std::ignore = sys::fs::remove(Path);
  if (Depfile != "-")
    return joinErrors(std::move(Failure), updateFile(Depfile, Kept));
  outs() << Kept;
  outs().flush();
  return Failure;
}

static Error runJob(const BuildJob &Step, const Invocation &Call,
                    Runner Run = {}) {
  const bool Verbose = Call.Line.has("--verbose");
  const auto RunPlainly = [&](ArrayRef<std::string> Command) {
    if (Step.Kind > JobKind::Translate || Call.Tools.OnCpu)
      return runCommand(Command, Verbose);
    std::vector<std::string> Words = Command;
    if (errs().has_colors())
      Words.insert(Words.begin() + 1, "-fcolor-diagnostics");
    return compileInHalves(Words, Call);
  };
  if (!Run)
    Run = RunPlainly;
  if (Step.Kind == JobKind::DeviceLink)
    return linkDeviceCode(Step, Call.Scratch, Verbose);
  // An archiver would keep the members that the file has.
  if (Step.Kind == JobKind::Archive)
    if (const std::error_code Fault = sys::fs::remove(Step.Output))
      return pathError(Step.Output, Fault.message());
  if (Step.Kind < JobKind::DeviceLink &&
      Call.Toolkit != environment(ToolkitVariable))
    if (const std::optional<std::string> Depfile = depfileOf(Step.Command))
      return runWithDepfile(Step.Command, *Depfile, Call, Run);
  return Run(Step.Command);
}

/// Runs Clang on \p Port. Returns true if the port has been revised since, and
/// then shows nothing of what Clang said.
static Expected<bool> runOnPort(BuildJob Step, const Invocation &Call,
                                const SourcePort &Port) {
  const std::string Messages = joinPath(Call.Scratch, "messages");
  std::ignore = sys::fs::remove(Messages);
  if (errs().has_colors())
    Step.Command.insert(Step.Command.begin() + 1, "-fcolor-diagnostics");
  bool HasFoldedEdges = false;
  Error Failure = runJob(Step, Call, [&](ArrayRef<std::string> Command) {
    return compileInHalves(Command, Call, Messages, &HasFoldedEdges);
  });
  const bool Compiled = !Failure;
  // What has gone to standard output cannot be taken back.
  const bool IsOver =
      (!Compiled && !Failure.isA<FailedCommand>()) ||
      (Step.Output.empty() && !Call.Line.has("--fdevice-syntax-only"));
  // A fix of the source can still give those their values.
  Expected<bool> IsRevised =
      IsOver ? false : Port.Revise(Compiled && !HasFoldedEdges);
  if (!IsRevised || *IsRevised) {
    consumeError(std::move(Failure));
    if (Compiled && sys::fs::is_regular_file(Step.Output))
      std::ignore = sys::fs::remove(Step.Output);
    return IsRevised;
  }
  if (const auto Said = MemoryBuffer::getFile(Messages))
    errs() << (*Said)->getBuffer();
  if (Failure)
    return Failure;
  return false;
}

static void printJob(BuildJob Step) {
  if (Step.Kind == JobKind::DeviceLink) {
    append_range(Step.Command, Step.Inputs);
    append_values(Step.Command, "-o", Step.Output);
  }
  printCommand(Step.Command);
}

/// Returns true if the port that \p Step reads has been revised, so that its
/// compiles must run again.
static Expected<bool> perform(BuildJob Step, const Invocation &Call,
                              const Settings &Chosen,
                              StringMap<SourcePort> &Ports) {
  if (Step.Kind == JobKind::Port) {
    const std::string &Source = Step.Inputs.front();
    if (Error Failure =
            preparePort(Source, Call, Chosen).moveInto(Ports[Source]))
      return Failure;
    return false;
  }
  const auto Port = Step.Kind <= JobKind::Translate
                        ? Ports.find(Step.Inputs.front())
                        : Ports.end();
  if (Port != Ports.end())
    Step.Command.insert(Step.Command.begin() + 1,
                        Port->second.Arguments.begin(),
                        Port->second.Arguments.end());
  if (Call.Line.has("--dryrun"))
    printJob(std::move(Step));
  else if (Port != Ports.end())
    return runOnPort(std::move(Step), Call, Port->second);
  else if (Error Failure = runJob(Step, Call))
    return Failure;
  return false;
}

Error runJobs(ArrayRef<BuildJob> Jobs, const Invocation &Call,
              const Settings &Chosen) {
  // What the tools leave behind when they are stopped goes with the scratch
  // folder. The user's own program gets the user's folder.
  const std::string Users = environment("TMPDIR");
  const auto UseFolder = [](const std::string &Folder) {
    Folder.empty() ? unsetenv("TMPDIR") : setenv("TMPDIR", Folder.c_str(), 1);
  };
  const scope_exit Restore([&] { UseFolder(Users); });
  StringMap<SourcePort> Ports;
  const BuildJob *LastPort = nullptr;
  for (const BuildJob *Step = Jobs.begin(); Step != Jobs.end(); ++Step) {
    UseFolder(Step->Kind == JobKind::Run ? Users : Call.Scratch);
    if (Step->Kind == JobKind::Port)
      LastPort = Step;
    Expected<bool> IsRevised = perform(*Step, Call, Chosen, Ports);
    if (!IsRevised)
      return IsRevised.takeError();
    // Both sides of a source must be made of the same text.
    if (*IsRevised)
      Step = LastPort;
  }
  return Error::success();
}

} // namespace hipify
