#include "base/Files.h"
#include "driver/DeviceLink.h"
#include "driver/TranslateFlags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hipify {

void printCommand(ArrayRef<std::string> Command) {
  errs() << "#$ " + join(map_range(Command, shellWord), " ") + "\n";
}

Error runCommand(ArrayRef<std::string> Command, bool Verbose,
                 StringRef Capture) {
  if (Verbose)
    printCommand(Command);
  const ErrorOr<std::string> Program = sys::findProgramByName(Command.front());
  if (!Program)
    return pathError(Command.front(), "not found on the PATH");
  SmallVector<std::optional<StringRef>> Redirects;
  if (!Capture.empty())
    Redirects = {StringRef(), Capture, StringRef()};
  std::string Cause;
  const int Status = sys::ExecuteAndWait(
      *Program, SmallVector<StringRef>(Command.begin(), Command.end()),
      std::nullopt, Redirects, /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Cause);
  if (Status < 0)
    return pathError(*Program, Cause);
  return Status == 0 ? Error::success() : make_error<FailedCommand>(Status);
}

static Error runJob(const BuildJob &Step, const Invocation &Call) {
  const bool Verbose = Call.Line.has("--verbose");
  if (Step.Kind == JobKind::DeviceLink)
    return linkDeviceCode(Step, Call.Scratch, Verbose);
  // An archiver would keep the members that the file has.
  if (Step.Kind == JobKind::Archive)
    if (const std::error_code Fault = sys::fs::remove(Step.Output))
      return pathError(Step.Output, Fault.message());
  return runCommand(Step.Command, Verbose);
}

Error runJobs(ArrayRef<BuildJob> Jobs, const Invocation &Call) {
  for (const BuildJob &Step : Jobs) {
    if (!Call.Line.has("--dryrun")) {
      if (Error Failure = runJob(Step, Call))
        return Failure;
      continue;
    }
    std::vector<std::string> Shown = Step.Command;
    if (Step.Kind == JobKind::DeviceLink) {
      append_range(Shown, Step.Inputs);
      Shown.insert(Shown.end(), {"-o", Step.Output});
    }
    printCommand(Shown);
  }
  return Error::success();
}

} // namespace hipify
