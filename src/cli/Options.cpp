#include "cli/Options.h"
#include "base/ResponseFiles.h"
#include "cli/Flags.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

static constexpr StringLiteral Overview =
    "Ports CUDA bf16/fp16 code to AMD HIP.\n";

static constexpr StringLiteral Examples = R"(
Examples:

  hipify-half norm.cu -o norm.hip      Port one file
  hipify-half src -o hip -I include    Port a tree
  hipify-half --examine src            Tell what that would cost
  hipify-half --diff norm.cu           Show the changes as a patch
  hipify-half --explain __hmax2        Show an API's history and mapping

Exit status: 0 done; 1 manual work is left, --verify failed or an output is
stale; 2 wrong call or I/O fault.
)";

/// A line that names a file is one argument, so that the output of `find` can
/// serve as a list. Other lines are split as a shell would.
static void splitResponseFile(StringRef Text, StringSaver &Saver,
                              SmallVectorImpl<const char *> &Words,
                              bool MarkEnds) {
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.rtrim('\r');
    if (!fs::exists(Line))
      Line = Line.trim(" \t");
    if (fs::exists(Line))
      Words.push_back(Saver.save(Line).begin());
    else
      cl::TokenizeGNUCommandLine(Line, Saver, Words, MarkEnds);
  }
}

static std::vector<std::string> valuesOf(const Flags::List &Flag) {
  std::vector<std::string> Values;
  copy_if(Flag, std::back_inserter(Values),
          [](const std::string &Value) { return !Value.empty(); });
  return Values;
}

static Error parseVersion(const Flags::Text &Flag, VersionTuple &Version) {
  if (!Flag.getNumOccurrences())
    return Error::success();
  if (Version.tryParse(Flag))
    return createStringError("--" + Flag.ArgStr + " takes a version such as " +
                             "12.1 or 6.4, not '" + Flag + "'");
  Version = VersionTuple(Version.getMajor(), Version.getMinor().value_or(0));
  return Error::success();
}

static Error parseTarget(const Flags &Given, Target &For) {
  For.IgnoresAmdBranches = Given.IgnoreAmdBranches;
  if (Given.CudaArch.getNumOccurrences()) {
    const std::optional<unsigned> Arch = parseCudaArch(Given.CudaArch);
    if (!Arch)
      return createStringError("--cuda-arch takes a name such as sm_80, not '" +
                               Given.CudaArch + "'");
    For.CudaArch = *Arch;
  }
  return joinErrors(parseVersion(Given.CudaVersion, For.CudaVersion),
                    parseVersion(Given.HipVersion, For.HipVersion));
}

static std::string nameOf(const cl::Option &Flag) {
  if (Flag.isPositional())
    return "input files";
  return (Flag.ArgStr.size() == 1 ? "-" : "--") + Flag.ArgStr.str();
}

/// Fails if more than one of \p Rivals is given.
static Error atMostOne(std::initializer_list<const cl::Option *> Rivals) {
  const cl::Option *First = nullptr;
  for (const cl::Option *Flag : Rivals) {
    if (!Flag->getNumOccurrences())
      continue;
    if (First)
      return createStringError(nameOf(*First) + " and " + nameOf(*Flag) +
                               " cannot be combined");
    First = Flag;
  }
  return Error::success();
}

static Error checkCombinations(const Flags &Given) {
  const cl::Option &Inputs = Given.Inputs;
  const cl::Option &Tables = Given.Csv ? Given.Csv : Given.Markdown;
  if (Error Clash =
          atMostOne({&Given.Output, &Given.OutputDir, &Given.InPlace}))
    return Clash;
  if (Error Clash =
          atMostOne({&Given.Output, &Given.OutputDir, &Given.SetUpMerge}))
    return Clash;
  if (Error Clash = atMostOne({&Given.Diff, &Given.Output, &Given.OutputDir}))
    return Clash;
  if (Error Clash = atMostOne({&Given.Diff, &Given.Check, &Given.Examine}))
    return Clash;
  return atMostOne({&Given.Explain, &Given.ListRules, &Tables,
                    &Given.PrintIncludeDir, &Given.TranslateFlags, &Inputs});
}

static Command chooseCommand(const Flags &Given) {
  if (Given.DumpConfig)
    return Command::DumpConfig;
  if (Given.Explain.getNumOccurrences())
    return Command::Explain;
  if (Given.ListRules)
    return Command::ListRules;
  if (Given.SetUpMerge)
    return Command::SetUpMerge;
  if (Given.Markdown || Given.Csv)
    return Command::WriteTables;
  if (Given.PrintIncludeDir)
    return Command::PrintIncludeDir;
  return Given.TranslateFlags ? Command::TranslateFlags : Command::Port;
}

static bool hasOutputPath(const Flags &Given) {
  return !Given.OutputDir.empty() ||
         (!Given.Output.empty() && Given.Output != "-");
}

static Action chooseAction(const Flags &Given) {
  if (Given.Diff)
    return Action::Diff;
  if (Given.Check)
    return Action::Check;
  if (Given.Examine || Given.NoOutput || Given.SetUpMerge ||
      !Given.Merge.empty() || !Given.ExplainAnalysis.empty())
    return Action::Discard;
  return hasOutputPath(Given) || Given.InPlace ? Action::Write : Action::Print;
}

static bool namesFolder(const Flags &Given) {
  return any_of(Given.Inputs,
                [](const std::string &Path) { return fs::is_directory(Path); });
}

static bool namesOneFile(const Flags &Given) {
  return Given.Inputs.size() == 1 && !Given.WithHeaders && !namesFolder(Given);
}

static Layout chooseLayout(const Flags &Given) {
  Layout Where{.Root = Given.Root, .KeepNames = Given.KeepNames};
  if (!Given.OutputDir.empty()) {
    Where.Kind = Placement::Appended;
    Where.Output = Given.OutputDir;
  } else if (hasOutputPath(Given)) {
    Where.Output = Given.Output;
    const bool IsFolder = Where.Output.ends_with('/') || !Where.Root.empty() ||
                          fs::is_directory(Where.Output);
    Where.Kind =
        namesOneFile(Given) && !IsFolder ? Placement::File : Placement::Mirror;
  } else if (Given.Diff && !Given.InPlace) {
    Where.Kind = Placement::Renamed;
  }
  return Where;
}

/// Whether the caller was written for hipify-perl, whose output needs no
/// include path.
static bool calledAsHipifyPerl(const Flags &Given) {
  return Given.Quiet || Given.Experimental || Given.PrintStats ||
         Given.LaunchByMacro || Given.LaunchByChevrons ||
         !Given.Whitelist.empty() || !Given.ExcludeDirs.empty() ||
         !Given.ExcludeFiles.empty();
}

static PortOptions choosePorting(const Flags &Given, Action Effect) {
  return {.Spelling = Given.Spelling,
          .Arithmetic = Given.Arithmetic,
          .Products = Given.Products,
          .OnlyHalf = Given.Only == RunsUnder::OnlyHalfToo,
          .LaunchByMacro = Given.LaunchByMacro,
          .LaunchByChevrons = Given.LaunchByChevrons && !Given.LaunchByMacro,
          .InlineSupport =
              Given.InlineSupport.getNumOccurrences()
                  ? Given.InlineSupport
                  : Effect == Action::Print && calledAsHipifyPerl(Given)};
}

static void chooseStatistics(const Flags &Given, Options &Chosen) {
  const bool Examines = Given.Examine && Given.Format == ReportFormat::Text;
  Chosen.Estimate = Examines && !namesOneFile(Given);
  Chosen.Statistics = Given.PrintStats || (Examines && namesOneFile(Given));
  const StringRef File = Given.StatsFile;
  if (!Given.PrintStatsCsv && !File.ends_with(".csv")) {
    Chosen.StatisticsFile = File;
    return;
  }
  const std::string Name =
      namesOneFile(Given) && Given.Inputs.front() != StandardInput
          ? sys::path::filename(Given.Inputs.front()).str() + ".csv"
          : "sum_stat.csv";
  Chosen.StatisticsCsvFile =
      File.empty() ? joinPath(Given.OutputDir, Name) : File.str();
}

static void chooseBuildFiles(const Flags &Given, Options &Chosen) {
  Chosen.Selected.BuildFiles = Given.BuildFiles;
  std::vector<std::string> &Gpus = Chosen.Batch.BuildGpus;
  Gpus = valuesOf(Given.OffloadArchs);
  const auto Named = sys::Process::GetEnv("HIPIFY_HALF_OFFLOAD_ARCH");
  if (!Given.BuildFiles || !Gpus.empty() || !Named)
    return;
  SmallVector<StringRef> Names;
  SplitString(*Named, Names, ",; ");
  Gpus.assign(Names.begin(), Names.end());
}

static Error checkPort(const Flags &Given, const Options &Chosen) {
  const Action Effect = Chosen.Batch.Delivering.Effect;
  const auto Wrong = [](const char *Cause) { return createStringError(Cause); };
  if (Chosen.Selected.Paths.empty() && Given.CompileCommands.empty())
    return Wrong("no input; name a file, a folder or - for standard input, or "
                 "see --help");
  if (Effect == Action::Print && (namesFolder(Given) || Chosen.WithHeaders))
    return Wrong("a tree cannot go to standard output; add -o OUTDIR, "
                 "--inplace, --diff or --examine");
  if (is_contained(Given.Inputs, StandardInput) && Effect != Action::Print &&
      Effect != Action::Discard && Chosen.Where.Kind != Placement::File)
    return Wrong("standard input has no name; print its port, or add -o FILE");
  if (Given.Format != ReportFormat::Text &&
      (Effect == Action::Print || Effect == Action::Diff))
    return Wrong("--output-format needs standard output for itself; add -o or "
                 "--examine");
  if (!Given.Depfile.empty() && !hasOutputPath(Given))
    return Wrong("--depfile needs -o");
  return Error::success();
}

static Expected<Options> interpret(const Flags &Given, Options Chosen) {
  if (Error Wrong = joinErrors(checkCombinations(Given),
                               parseTarget(Given, Chosen.Batch.For)))
    return Wrong;
  Chosen.Task = chooseCommand(Given);
  Chosen.MappingFiles = valuesOf(Given.Mappings);
  // The build tool that reads a depfile may run in another folder than we do.
  for (const std::string &Path : Chosen.MappingFiles)
    Chosen.Batch.Delivering.OtherInputs.push_back(canonicalName(Path));
  for (const std::string &Folder : Given.IncludeDirs)
    Chosen.CompilerFlags.push_back("-I" + Folder);
  for (const std::string &Macro : Given.Defines)
    Chosen.CompilerFlags.push_back("-D" + Macro);
  Chosen.Explained = Given.Explain;
  Chosen.MarkdownTables = Given.Markdown;
  Chosen.CsvTables = Given.Csv;

  Chosen.Selected = {valuesOf(Given.Inputs), valuesOf(Given.Exclude),
                     valuesOf(Given.ExcludeDirs)};
  append_range(Chosen.Selected.ExcludedPaths, valuesOf(Given.ExcludeFiles));
  chooseBuildFiles(Given, Chosen);
  Chosen.WithHeaders = Given.WithHeaders || Given.Inputs.empty();
  Chosen.CompileCommands = Given.CompileCommands;
  Chosen.Where = chooseLayout(Given);
  Chosen.Batch.Delivering.Effect = chooseAction(Given);
  Chosen.Batch.Delivering.Backups = !Given.NoBackup;
  Chosen.Batch.Delivering.Force = Given.Force;
  Chosen.Batch.Delivering.Prune = Given.Prune;
  Chosen.Batch.Delivering.Regenerates =
      calledAsHipifyPerl(Given) || !Given.OutputDir.empty() ||
      sys::path::filename(Chosen.Arguments.front()) == "hipify-perl" ||
      any_of(Chosen.Arguments,
             [](StringRef Word) { return Word.starts_with("-o="); });
  Chosen.Batch.Delivering.Abridged = sys::Process::StandardOutIsDisplayed();
  Chosen.Batch.Format = Given.ClangFormat;
  Chosen.AnalysisOf = Given.ExplainAnalysis;
  if (!Chosen.AnalysisOf.empty())
    Chosen.Selected.Paths.push_back(Chosen.AnalysisOf);
  Chosen.Merged = valuesOf(Given.Merge);
  Chosen.Batch.Porting = choosePorting(Given, Chosen.Batch.Delivering.Effect);
  Chosen.Batch.Porting.KeptNames =
      Chosen.Configured.Applying.porting().KeptNames;
  Chosen.Batch.SilencedRules = valuesOf(Given.Silence);
  Chosen.Batch.Threads = Given.Threads;

  Chosen.Verify = Given.Verify;
  Chosen.RocmPath = Given.RocmPath;
  if (!Given.OffloadArchs.empty())
    Chosen.Batch.Porting.Gpus = valuesOf(Given.OffloadArchs);
  Chosen.Architectures = Chosen.Batch.Porting.Gpus;

  Chosen.Depfile = Given.Depfile;
  Chosen.DepfileTarget = Given.DepfileTarget;
  Chosen.Format = Given.Format;
  Chosen.Quiet = Given.Quiet;
  Chosen.Fold = !Given.NoFold;
  Chosen.ExitZero = Given.ExitZero;
  chooseStatistics(Given, Chosen);

  if (Chosen.Task == Command::WriteTables && !hasOutputPath(Given))
    return createStringError("--md and --csv need -o DIR");
  if (Chosen.Task == Command::Port || Chosen.Task == Command::SetUpMerge)
    if (Error Wrong = checkPort(Given, Chosen))
      return Wrong;
  return Chosen;
}

Expected<Options> parseOptions(ArrayRef<const char *> Arguments) {
  Expected<ExpandedArguments> Expanded =
      expandResponseFiles(Arguments, splitResponseFile, canonicalPath("."));
  if (!Expanded)
    return Expanded.takeError();
  Options Chosen{.Arguments = Expanded->Words};
  Chosen.Batch.Delivering.OtherInputs = Expanded->Files;
  SmallVector<const char *> Words;
  for (const std::string &Word : Expanded->Words)
    Words.push_back(Word.c_str());
  auto *const Dashes = find(Words, StringRef("--"));
  if (Dashes != Words.end())
    Chosen.CompilerFlags.assign(Dashes + 1, Words.end());
  Words.erase(Dashes, Words.end());

  Flags Given;
  const cl::extrahelp Closing(Examples);
  cl::HideUnrelatedOptions({&Given.Files, &Given.Porting, &Given.Reports,
                            &Given.Queries, &Given.Hipify,
                            &getColorCategory()});
  cl::SetVersionPrinter(
      [](raw_ostream &Out) { Out << "hipify-half " HIPIFY_HALF_VERSION "\n"; });
  std::string Complaint;
  raw_string_ostream Complaints(Complaint);
  if (!cl::ParseCommandLineOptions(static_cast<int>(Words.size()), Words.data(),
                                   Overview, &Complaints))
    return createStringError(Complaint.empty()
                                 ? "wrong call; see --help"
                                 : join(split(Complaint, "hipify-half: "), ""));
  if (Error Wrong = applySettings(Given).moveInto(Chosen.Configured))
    return Wrong;
  return interpret(Given, std::move(Chosen));
}

} // namespace hipify
