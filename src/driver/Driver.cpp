#include "driver/Driver.h"
#include "base/Files.h"
#include "database/Database.h"
#include "driver/jobs/OnCpu.h"
#include "driver/jobs/Supervisor.h"
#include "driver/toolkit/Queries.h"
#include "driver/toolkit/Toolkit.h"
#include "driver/toolkit/ToolkitFolder.h"
#include "project/inputs/Inputs.h"
#include "report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

/// With the words that nvcc takes from the environment.
static std::vector<std::string> wholeLine(ArrayRef<std::string> Words) {
  std::vector<std::string> Line = shellWords(environment("NVCC_PREPEND_FLAGS"));
  for (const std::string &Word : Words)
    Line.push_back(Word.starts_with('@') ? "--options-file=" + Word.substr(1)
                                         : Word);
  append_range(Line, shellWords(environment("NVCC_APPEND_FLAGS")));
  return Line;
}

/// Where to look for the settings of the whole line. The line cannot be parsed
/// yet, since the settings' mappings may add options.
static StringRef firstSource(ArrayRef<std::string> Words) {
  for (const std::string &Word : Words)
    if ((isMainFileName(Word) || Word.ends_with(".c")) && fs::exists(Word))
      return Word;
  return ".";
}

/// Under `--keep`, it is named after the first input, so that compiles which
/// run at once keep apart.
static Expected<std::string> makeScratch(const NvccLine &Line) {
  if (Line.has("--keep") && !Line.has("--dryrun") && !Line.inputs().empty()) {
    std::string Folder = canonicalPath(
        joinPath(Line.last("--keep-dir").value_or("."),
                 sys::path::filename(Line.inputs().front()).str() + ".kept"));
    if (Error Failure = makeFolder(Folder))
      return pathError(Folder, toString(std::move(Failure)));
    return Folder;
  }
  SmallString<128> Folder;
  if (const std::error_code Fault =
          fs::createUniqueDirectory("hipify-nvcc", Folder))
    return createStringError("no temporary folder: " + Fault.message());
  return canonicalPath(Folder);
}

/// Options for the preprocessor, whose output then differs whenever something
/// that the command line does not show would change the object of \p Source.
/// That output is what a compiler cache looks at.
static Error addConfiguration(StringRef Source, const Invocation &Call,
                              std::vector<std::string> &Words) {
  Expected<Settings> Chosen = settingsFor(Source);
  if (!Chosen)
    return Chosen.takeError();
  const std::string Inputs = toolkitStamp(Call.Tools, *Chosen) +
                             dumpSettings(*Chosen) +
                             join(Call.Tools.Gpus, ",") +
                             join(wholeLine({}), " ") + Call.Tools.HostCompiler;
  Words.insert(Words.end(),
               {"-include", joinPath(Call.Toolkit, ConfigurationHeader),
                "-DHIPIFY_HALF_CONFIGURATION=\"<configuration " +
                    utohexstr(digestOfText(Inputs)) + ">\""});
  if (!Chosen->File.empty()) {
    raw_string_ostream Out(Words.emplace_back());
    Out << "-DHIPIFY_HALF_SETTINGS_FILE=\"";
    Out.write_escaped(Chosen->File) << '"';
  }
  return Error::success();
}

static Error build(Invocation &Call, const Settings &Chosen) {
  const NvccLine &Line = Call.Line;
  if (Line.has("--verbose") || Line.has("--dryrun"))
    printEnvironment(Call, Chosen);
  SourceOptions Further;
  if (Line.has("--preprocess"))
    for (const std::string &Input : Line.inputs())
      if (Error Failure = addConfiguration(Input, Call, Further[Input]))
        return Failure;
  if (any_of(Line.inputs(), [&](StringRef Input) {
        return languageOf(Input, Line) <= InputLanguage::Hip;
      }))
    Call.Tools.HostLibrary = hostLibraryOptions(Call.Tools, Line, Call.Scratch);

  Expected<std::vector<BuildJob>> Jobs = planJobs(Call, Further);
  if (!Jobs)
    return Jobs.takeError();
  if (Call.Tools.Gpus.empty() && any_of(*Jobs, [&](const BuildJob &Step) {
        return !Step.Command.empty() &&
               Step.Command.front() == Call.Tools.Clang;
      }))
    return createStringError(
        "no AMD GPU is installed; name one with --offload-arch=gfx942 or in "
        "HIPIFY_HALF_OFFLOAD_ARCH");
  if (Call.Tools.OnCpu)
    Jobs = jobsOnCpu(*Jobs, Call);
  return Jobs ? runJobs(*Jobs, Call, Chosen) : Jobs.takeError();
}

/// The cache may be deleted during a build, and written again by another.
static Error buildWithToolkit(Invocation &Call, const Settings &Chosen) {
  const auto LastWritten = [&] {
    fs::file_status Status;
    std::ignore = fs::status(joinPath(Call.Toolkit, ToolkitManifest), Status);
    return Status.getLastModificationTime();
  };
  // A program that has run must not run again.
  for (unsigned Left = Call.Line.has("--run") ? 0 : 2;; --Left) {
    if (Error Failure = findToolkit(Call.Tools, Chosen, Call.Db, Call.Scratch)
                            .moveInto(Call.Toolkit))
      return Failure;
    const sys::TimePoint<> Written = LastWritten();
    Error Failure = build(Call, Chosen);
    if (!Failure || Left == 0 ||
        (Written == LastWritten() &&
         isWholeToolkit(Call.Toolkit, toolkitStamp(Call.Tools, Chosen))))
      return Failure;
    consumeError(std::move(Failure));
    errs() << "hipify-nvcc: note: the cache changed during the build, which "
              "therefore starts again\n";
  }
}

static Error run(ArrayRef<std::string> Words) {
  Expected<Settings> Chosen = settingsFor(firstSource(Words));
  if (!Chosen)
    return Chosen.takeError();
  Expected<std::unique_ptr<Database>> Db = Database::load(Chosen->Mappings);
  if (!Db)
    return Db.takeError();
  Expected<NvccLine> Line = parseNvccLine(Words, **Db);
  if (!Line)
    return Line.takeError();
  if (answerQuery(*Line, *Chosen, **Db))
    return Error::success();

  Invocation Call{*Line, **Db};
  if (Error Failure = findToolchain(*Line, *Chosen).moveInto(Call.Tools))
    return Failure;
  if (const std::optional<StringRef> Folder = Line->last("--make-toolkit"))
    return makeToolkit(*Folder, Call.Tools, *Chosen, **Db);
  if (Error Failure = makeScratch(*Line).moveInto(Call.Scratch))
    return Failure;
  if (Error Failure = continueSupervised(
          Call.Scratch.ends_with(".kept") ? "" : Call.Scratch))
    return Failure;
  return buildWithToolkit(Call, *Chosen);
}

int runDriver(ArrayRef<std::string> Words) {
  int Status = 0;
  handleAllErrors(
      run(wholeLine(Words)),
      [&](const FailedCommand &Failed) { Status = Failed.Status; },
      [&](const ErrorInfoBase &Failure) {
        WithColor::error(errs(), "hipify-nvcc")
            << printable(Failure.message()) << "\n";
        Status = 2;
      });
  return Status;
}

} // namespace hipify
