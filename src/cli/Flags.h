#ifndef HIPIFY_CLI_FLAGS_H
#define HIPIFY_CLI_FLAGS_H

#include "cli/Options.h"
#include "rewrite/Rule.h"
#include "llvm/Support/CommandLine.h"

namespace hipify {

/// The flags as they are typed. They are known to LLVM's parser, which takes
/// one dash or two, while an object of this type lives.
struct Flags {
  template <typename Value> using One = llvm::cl::opt<Value>;
  using Switch = One<bool>;
  using Text = One<std::string>;
  using List = llvm::cl::list<std::string>;
  using Help = llvm::cl::desc;
  using Meta = llvm::cl::value_desc;
  using In = llvm::cl::cat;
  static constexpr auto Commas = llvm::cl::CommaSeparated;
  static constexpr auto Joined = llvm::cl::Prefix;

  llvm::cl::OptionCategory Files{"Files"}, Porting{"Porting"},
      Reports{"Reports"}, Queries{"Queries"},
      Hipify{"For scripts written for hipify-perl and hipify-clang"};

  List Inputs{llvm::cl::Positional, In(Files),
              Help("FILE|DIR|-|@LIST... [-- COMPILER FLAGS]")};
  Text Output{"o", In(Files), Meta("path"),
              Help("Write to this file, or mirror the inputs in this folder")};
  Switch InPlace{"inplace", In(Files),
                 Help("Overwrite each source, and keep it as NAME.prehip")};
  Switch NoBackup{"no-backup", In(Files), Help("Keep no .prehip files")};
  Switch Force{"force", In(Files), Help("Overwrite hand edits of the outputs")};
  Switch Prune{"prune", In(Files),
               Help("Remove the outputs of deleted sources")};
  Switch SetUpMerge{
      "set-up-merge", In(Files),
      Help("Have git port upstream's side of each merge, with these options")};
  List Merge{"merge", llvm::cl::multi_val(4), llvm::cl::Hidden, In(Files),
             Help("For git: BASE OURS THEIRS PATH")};
  Text Root{"root", In(Files), Meta("dir"),
            Help("The folder that -o mirrors (default: the nearest that holds "
                 "all inputs)")};
  Switch KeepNames{"keep-names", In(Files), Help("Do not rename .cu to .hip")};
  Switch BuildFiles{"build-files", In(Files),
                    Help("Also port CMakeLists.txt, *.cmake and Makefiles")};
  Switch WithHeaders{
      "with-headers", In(Files),
      Help("Also port the project headers that the inputs include")};
  List Exclude{"exclude", In(Files), Meta("glob"),
               Help("Leave out matching files and folders")};
  One<unsigned> Threads{"j", Joined, In(Files), Meta("n"),
                        Help("Use this many threads (default: all cores)")};
  Switch Diff{"diff", In(Files),
              Help("Write nothing; print a patch for git apply")};
  Switch Check{"check", In(Files),
               Help("Write nothing; exit with 1 if an output is stale")};
  Switch NoCache{"no-cache", In(Files), Help("No effect: no result is cached")};
  Text Depfile{"depfile", In(Files), Meta("file"),
               Help("Write the dependencies for Make or Ninja")};
  Text DepfileTarget{"depfile-target", In(Files), Meta("name"),
                     Help("Name this target in the depfile, not the outputs")};

  List IncludeDirs{"I", Joined, In(Porting), Meta("dir"),
                   Help("Look for the project's headers here")};
  List Defines{"D", Joined, In(Porting), Meta("macro"),
               Help("Take NAME or NAME=VALUE to be defined")};
  Text CompileCommands{
      "p", In(Porting), Meta("build"),
      Help("Take flags, and by default inputs, from compile_commands.json")};
  Text CudaVersion{
      "cuda-version", In(Porting), Meta("x.y"),
      Help("The CUDA that the source is written for (default: 12.9)")};
  Text CudaArch{
      "cuda-arch", In(Porting), Meta("sm_nn"),
      Help("The GPU that the source is written for (default: sm_80)")};
  Text HipVersion{"hip-version", In(Porting), Meta("x.y"),
                  Help("The oldest HIP to serve (default: 6.4)")};
  One<Style> Spelling{
      "style", In(Porting), Help("How the port is spelled"),
      llvm::cl::values(
          clEnumValN(Style::Hip, "hip", "Rename to HIP (default)"),
          clEnumValN(Style::Portable, "portable",
                     "Keep CUDA's names, and build with nvcc too"))};
  One<Numerics> Arithmetic{
      "numerics", In(Porting), Help("Whose results to compute"),
      llvm::cl::values(
          clEnumValN(Numerics::Exact, "exact", "CUDA's bits (default)"),
          clEnumValN(Numerics::Native, "native",
                     "HIP's, with a finding where they may differ"))};
  One<TensorCores> Products{
      "tensor-cores", In(Porting), Help("Where mma.sync and WMMA run"),
      llvm::cl::values(
          clEnumValN(TensorCores::Native, "native",
                     "On AMD's matrix cores where they can (default)"),
          clEnumValN(TensorCores::Emulated, "emulated",
                     "On the vector units, alike on every GPU"))};
  One<RunsUnder> Only{
      "only", In(Porting), Help("What to port"),
      llvm::cl::init(RunsUnder::FullPort),
      llvm::cl::values(
          clEnumValN(RunsUnder::FullPort, "all", "Everything (default)"),
          clEnumValN(RunsUnder::OnlyHalfToo, "half",
                     "The narrow float types, their functions and includes"))};
  Switch IgnoreAmdBranches{
      "ignore-amd-branches", In(Porting),
      Help("Port the branches for CUDA where the project has its own for AMD")};
  Switch Roc{"roc", In(Porting),
             Help("Call rocBLAS, rocSPARSE, rocSOLVER and rocRAND directly")};
  Switch InlineSupport{"inline-support", In(Porting),
                       Help("Put support code into the port, not beside it")};
  Switch ClangFormat{"clang-format", In(Porting),
                     Help("Lay out changed lines as .clang-format says")};
  List Mappings{"mappings", In(Porting), Meta("file"),
                Help("Add or override mappings")};
  Switch Verify{"verify", In(Porting), Help("Compile the port as HIP")};
  Text RocmPath{
      "rocm-path", In(Porting), Meta("dir"),
      Help("The ROCm for --verify (default: ROCM_PATH or /opt/rocm)")};
  List OffloadArchs{
      "offload-arch", Commas, In(Porting), Meta("gpu"),
      Help("The GPUs for --verify (default: gfx942) and --build-files")};

  One<ReportFormat> Format{
      "output-format", In(Reports), Help("The form of the report"),
      llvm::cl::values(
          clEnumValN(ReportFormat::Text, "text", "On standard error (default)"),
          clEnumValN(ReportFormat::Json, "json", "JSON on standard output"),
          clEnumValN(ReportFormat::Sarif, "sarif",
                     "SARIF 2.1.0 on standard output"),
          clEnumValN(ReportFormat::Html, "html",
                     "One HTML page on standard output"))};
  Switch Examine{"examine", In(Reports),
                 Help("Write nothing; tell what the port would cost")};
  List Silence{"silence", Commas, In(Reports), Meta("rules"),
               Help("Report no findings of these rules")};
  Switch NoFold{"no-fold", In(Reports),
                Help("Show each repeat of a finding in full")};
  Switch ExitZero{"exit-zero", In(Reports), Help("Exit with 0 in place of 1")};

  Text Explain{"explain", In(Queries), Meta("name"),
               Help("Show an API's history and mapping, or a rule's page")};
  Text ExplainAnalysis{"explain-analysis", In(Queries), Meta("file"),
                       Help("Show why and how often a file is parsed, at what "
                            "cost and with which errors")};
  Switch ListRules{"list-rules", In(Queries),
                   Help("List the rules, each with what it does")};
  Switch Markdown{"md", In(Queries),
                  Help("Write the CUDA2HIP tables into -o as Markdown")};
  Switch Csv{"csv", In(Queries),
             Help("Write the CUDA2HIP tables into -o as CSV")};
  Switch PrintIncludeDir{"print-include-dir", In(Queries),
                         Help("Print the folder that holds hipify_half/")};
  Switch DumpConfig{"dump-config", In(Queries),
                    Help("Print the settings that apply to the first input")};
  Switch TranslateFlags{"translate-flags", In(Queries),
                        Help("Print HIP's flags for the nvcc flags after --")};

  Switch Quiet{"quiet-warnings", In(Hipify),
               Help("Print no findings, and exit with 0 despite them")};
  Switch NoOutput{"no-output", In(Hipify), Help("Write and print no port")};
  Switch PrintStats{"print-stats", In(Hipify), Help("Print statistics")};
  Switch PrintStatsCsv{"print-stats-csv", In(Hipify),
                       Help("Write statistics as CSV")};
  Text StatsFile{"o-stats", In(Hipify), Meta("file"),
                 Help("Write the statistics here")};
  Text OutputDir{"o-dir", In(Hipify), Meta("dir"),
                 Help("Write each FILE into this folder as FILE.hip")};
  List Whitelist{"whitelist", Commas, In(Hipify), Meta("names"),
                 Help("Leave these names alone, without a finding")};
  List ExcludeDirs{"exclude-dirs", Commas, In(Hipify), Meta("dirs"),
                   Help("Leave out these folders")};
  List ExcludeFiles{"exclude-files", Commas, In(Hipify), Meta("files"),
                    Help("Leave out these files")};
  Switch LaunchByMacro{"hip-kernel-execution-syntax", In(Hipify),
                       Help("Write launches as hipLaunchKernelGGL calls")};
  Switch LaunchByChevrons{"cuda-kernel-execution-syntax", In(Hipify),
                          Help("Write hipLaunchKernelGGL calls as launches")};
  Switch Experimental{"experimental", In(Hipify),
                      Help("No effect: all mappings are always on")};
  Text CudaPath{"cuda-path", In(Hipify), Meta("dir"),
                Help("No effect: no CUDA toolkit is needed")};
  Switch Miopen{"miopen", In(Hipify),
                Help("Has no effect: cuDNN always goes to MIOpen")};
};

} // namespace hipify

#endif
