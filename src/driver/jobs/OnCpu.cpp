#include "driver/jobs/OnCpu.h"
#include "base/Files.h"
#include "driver/jobs/CompilerOptions.h"
#include "driver/jobs/GpuPasses.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

using Words = std::vector<std::string>;

std::string cpuRuntime() { return installedPart("libhipify-half-cpu.so"); }

namespace {

/// What a compile's options ask of the device code.
struct DeviceOptions {
  std::string Level = "3", Id;
  bool Debug = false, IsRelocatable = false;
  bool ChecksAddresses = false, ChecksUndefined = false, ChecksRaces = false;
  bool IsQuiet = false;
  /// The command without the options that only the host's compile takes.
  Words Command;

  explicit DeviceOptions(ArrayRef<std::string> Rest) {
    while (!Rest.empty()) {
      const StringRef Word = Rest.consume_front();
      if (is_contained({"-MF", "-MT", "-MQ"}, Word) && !Rest.empty()) {
        Rest.consume_front();
      } else if (Word.starts_with("-Xarch_") && !Rest.empty()) {
        const StringRef Next = Rest.consume_front();
        if (!takesOver(Next) && Word != "-Xarch_host") {
          noteLevel(Next);
          Command.insert(Command.end(), {Word.str(), Next.str()});
        }
      } else if (!takesOver(Word)) {
        noteLevel(Word);
        Command.push_back(Word.str());
      }
    }
  }

private:
  void noteLevel(StringRef Word) {
    if (Word.consume_front("-O") && Word.size() == 1 &&
        StringRef("0123sz").contains(Word))
      Level = Word;
  }

  /// Notes \p Word, and returns whether Clang's device compile goes without it.
  bool takesOver(StringRef Word) {
    if (Word.consume_front("-fsanitize=")) {
      for (const StringRef Check : split(Word, ',')) {
        ChecksAddresses |= Check == "address";
        ChecksRaces |= Check == "thread";
        ChecksUndefined |= Check == "undefined" || Check.starts_with("shift");
      }
      return true;
    }
    if (Word.starts_with("-cuid="))
      Id = Word.split('=').second;
    IsQuiet |= Word == "-w";
    IsRelocatable |= Word == "-fgpu-rdc";
    if (is_contained({"-g", "-g1", "-g2", "-g3", "-ggdb", "-gline-tables-only"},
                     Word))
      return Debug = true;
    return is_contained({"-MD", "-MMD", "-MP"}, Word);
  }
};

} // namespace

/// Clang's driver has no sanitizers for the GPU, but its front end has. Other
/// checks would object to what the GPU defines, such as signed overflow.
static void addUndefinedChecks(Words &Command) {
  const std::string Checks = "shift-exponent,integer-divide-by-zero,"
                             "array-bounds,return,unreachable";
  Command.insert(Command.end(), {"-Xclang", "-fsanitize=" + Checks, "-Xclang",
                                 "-fsanitize-trap=" + Checks});
}

/// `-fsanitize=thread` is for kernels, whose races the runtime finds itself.
/// ThreadSanitizer in the host's code could not follow the runtime's fibers.
static void leaveRacesToRuntime(Words &Command) {
  Words Kept;
  for (std::string &Word : Command) {
    StringRef Checks = Word;
    if (!Checks.consume_front("-fsanitize=")) {
      Kept.push_back(std::move(Word));
      continue;
    }
    SmallVector<StringRef> Others(split(Checks, ','));
    erase(Others, "thread");
    if (!Others.empty())
      Kept.push_back("-fsanitize=" + join(Others, ","));
    else if (!Kept.empty() && StringRef(Kept.back()).starts_with("-Xarch_"))
      Kept.pop_back();
  }
  Command = std::move(Kept);
}

static BuildJob retargetJob(const DeviceOptions &Device, const Toolchain &Tools,
                            const std::string &Bitcode,
                            const std::string &Object) {
  const VersionTuple Hip = Tools.Against.HipVersion;
  Words Command = {
      installedPart("hipify-retarget"),
      "--gpu=" + StringRef(Tools.Gpus.front()).split(':').first.str(),
      "--id=" + Device.Id,
      "--hip-version=" + utostr(Hip.getMajor() * 10000000ULL +
                                Hip.getMinor().value_or(0) * 100000ULL),
      "-O" + Device.Level,
      "--library=hipify_half/"};
  if (Device.IsRelocatable)
    Command.emplace_back("--rdc");
  if (Device.Debug || Device.ChecksAddresses)
    Command.emplace_back("-g");
  if (Device.ChecksAddresses)
    Command.emplace_back("--check-addresses");
  if (Device.ChecksRaces)
    Command.emplace_back("--check-races");
  if (Device.IsQuiet)
    Command.emplace_back("-w");
  Command.insert(Command.end(), {Bitcode, "-o", Object});
  return {JobKind::Translate, std::move(Command), {Bitcode}, Object};
}

/// The two sides are compiled apart, and joined into one object. The host's
/// holds a name in place of the GPU's binary, by which the runtime pairs them.
static Error addCompile(const BuildJob &Compile, const Invocation &Call,
                        std::vector<BuildJob> &Jobs) {
  const std::string Stem = joinPath(Call.Scratch, utostr(Jobs.size()) + "-cpu");
  const std::string Bitcode = Stem + ".bc", DeviceObject = Stem + "-device.o",
                    IdFile = Stem + ".id", HostObject = Stem + "-host.o";
  Words Common(Compile.Command.begin(), Compile.Command.end() - 2);
  append_range(Common, firstGpuAlone(Call.Tools));
  const DeviceOptions Device(Common);
  if (Error Failure = updateFile(IdFile, Device.Id + '\0'))
    return Failure;

  // The lines are for the runtime's reports.
  Words Front = Device.Command;
  Front.insert(Front.end(),
               {"--cuda-device-only", "-D__HIPIFY_ON_CPU__", "-emit-llvm",
                "-O" + Device.Level, Device.Debug ? "-g" : "-gline-tables-only",
                "-Xclang", "-disable-llvm-passes", "-o", Bitcode});
  if (Device.ChecksUndefined)
    addUndefinedChecks(Front);
  // The checks are of what the source says, not of what the GPU passes make.
  if (is_contained({"2", "3"}, Device.Level) && !Device.ChecksAddresses &&
      !Device.ChecksUndefined && !Device.ChecksRaces)
    append_range(Front, gpuPassOptions(Call));
  Jobs.push_back(
      {JobKind::Translate, std::move(Front), Compile.Inputs, Bitcode});
  Jobs.push_back(retargetJob(Device, Call.Tools, Bitcode, DeviceObject));

  leaveRacesToRuntime(Common);
  Common.insert(Common.end(),
                {"--cuda-host-only", "-Xclang", "-fcuda-include-gpubinary",
                 "-Xclang", IdFile, "-o", HostObject});
  Jobs.push_back(
      {JobKind::Translate, std::move(Common), Compile.Inputs, HostObject});
  Jobs.push_back({JobKind::Link,
                  {"ld", "-r", HostObject, DeviceObject, "-o", Compile.Output},
                  {HostObject, DeviceObject},
                  Compile.Output});
  return Error::success();
}

Expected<std::vector<BuildJob>> jobsOnCpu(ArrayRef<BuildJob> ForGpu,
                                          const Invocation &Call) {
  if (!sys::fs::exists(cpuRuntime()))
    return pathError(cpuRuntime(), "is missing; --on-cpu needs it, and it is "
                                   "built only for x86-64");
  std::vector<BuildJob> Jobs;
  for (BuildJob Step : ForGpu) {
    if (Step.Kind == JobKind::Compile) {
      if (Error Failure = addCompile(Step, Call, Jobs))
        return Failure;
      continue;
    }
    // The host's linker joins the device code too, so nothing is left to do.
    if (Step.Kind == JobKind::DeviceLink)
      Step = {
          JobKind::HostCompile,
          {Call.Tools.Clang, "-x", "c", "-c", "/dev/null", "-o", Step.Output},
          {},
          Step.Output};
    leaveRacesToRuntime(Step.Command);
    // Clang's checks need Clang's own libraries.
    if (Step.Kind == JobKind::Link && any_of(Step.Command, [](StringRef Word) {
          return Word.starts_with("-fsanitize=");
        }))
      Step.Command.front() = Call.Tools.Clang;
    Jobs.push_back(std::move(Step));
  }
  return Jobs;
}

} // namespace hipify
