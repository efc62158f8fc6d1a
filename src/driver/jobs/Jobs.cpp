#include "driver/jobs/Jobs.h"
#include "base/Files.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include "driver/jobs/CompilerOptions.h"
#include "driver/jobs/DeviceLink.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

InputLanguage languageOf(StringRef Input, const NvccLine &Line) {
  const StringRef Extension = path::extension(Input);
  if (is_contained({".o", ".obj", ".a", ".lib", ".so"}, Extension) ||
      path::filename(Input).contains(".so."))
    return InputLanguage::Other;
  if (Extension == ".hip")
    return InputLanguage::Hip;
  return StringSwitch<InputLanguage>(
             Line.last("--x").value_or(Extension.substr(1)))
      .Case("cu", InputLanguage::Cuda)
      .Case("c", InputLanguage::C)
      .Cases({"c++", "cc", "cpp", "cxx", "C"}, InputLanguage::Cxx)
      .Default(InputLanguage::Other);
}

namespace {

/// Where the work stops.
enum class Goal : uint8_t {
  Dependencies,
  Preprocessed,
  Syntax,
  CodeObject,
  Object,
  DeviceObject,
  Archive,
  Program,
};

struct GoalOption {
  StringLiteral Name;
  Goal Means;
  /// What replaces a source's extension.
  StringLiteral Extension = "";
};

/// Of several, the first counts.
constexpr std::array<GoalOption, 12> GoalOptions = {{
    {"--generate-dependencies", Goal::Dependencies},
    {"--generate-nonsystem-dependencies", Goal::Dependencies},
    {"--preprocess", Goal::Preprocessed},
    {"--fdevice-syntax-only", Goal::Syntax},
    {"--ptx", Goal::CodeObject, ".ptx"},
    {"--cubin", Goal::CodeObject, ".cubin"},
    {"--fatbin", Goal::CodeObject, ".fatbin"},
    {"--device-link", Goal::DeviceObject},
    {"--lib", Goal::Archive},
    {"--compile", Goal::Object, ".o"},
    {"--device-c", Goal::Object, ".o"},
    {"--device-w", Goal::Object, ".o"},
}};

} // namespace

/// Whether \p Source says itself when HIP's runtime is to be included. A port
/// must, since some of our headers come before that.
static bool includesRuntime(StringRef Source) {
  const std::string Text = expectedToOptional(readSource(Source)).value_or("");
  return StringRef(Text).contains("hipify_half/") ||
         StringRef(Text).contains("hip/hip_runtime.h");
}

static GoalOption goalOf(const NvccLine &Line) {
  for (const GoalOption &Each : GoalOptions)
    if (Line.has(Each.Name))
      return Each;
  return {"", Goal::Program};
}

namespace {

class Planner {
public:
  Planner(const Invocation &Call, const SourceOptions &Further)
      : Call(Call), Line(Call.Line), Further(Further), Stop(goalOf(Line)) {}

  Expected<std::vector<BuildJob>> plan() {
    if (Error Wrong = check())
      return Wrong;
    if (std::optional<std::string> Program = programToRun()) {
      addRun(std::move(*Program));
      return std::move(Jobs);
    }
    for (const NvccArgument &Each : Line.Arguments)
      if (!Each.Option)
        addInput(Each.Value);
      else if (Each.Option->Stage == FlagStage::Link ||
               Each.Option->Stage == FlagStage::Host)
        addLinkOption(Each);
    if (Stop.Means == Goal::DeviceObject)
      addDeviceLink(output("a_dlink.o"));
    else if (Stop.Means == Goal::Archive)
      addArchive();
    else if (Stop.Means == Goal::Program)
      addLink();
    return std::move(Jobs);
  }

private:
  bool joinsInputs() const { return Stop.Means >= Goal::DeviceObject; }

  Error check() const {
    const std::vector<std::string> Inputs = Line.inputs();
    if (Inputs.empty() && !(joinsInputs() && Line.has("--library")))
      return createStringError("no input files; see --help");
    if (Stop.Means == Goal::CodeObject && Line.has("--device-link"))
      return createStringError(
          "--device-link gives no code object; compile the sources of a "
          "module as one, without -rdc");
    unsigned Sources = 0;
    for (const std::string &Input : Inputs) {
      const InputLanguage Written = languageOf(Input, Line);
      if (is_contained({".ptx", ".cubin", ".fatbin"}, path::extension(Input)))
        return pathError(Input, "AMD GPUs run no PTX or NVIDIA code; name the "
                                "CUDA source instead");
      if (Written == InputLanguage::Other && !joinsInputs() &&
          !is_contained({".o", ".a", ".so"}, path::extension(Input)))
        return pathError(Input, "not known as a source by its name; add -x cu");
      if (Stop.Means == Goal::CodeObject && Written > InputLanguage::Hip)
        return pathError(Input, Stop.Name + " needs a CUDA source");
      Sources += Written != InputLanguage::Other;
    }
    if (!joinsInputs() && Sources > 1 && Line.has("--output-file"))
      return createStringError("-o names one file, but " + Stop.Name +
                               " makes one for each source");
    if (const auto Named = Line.last("--output-file"))
      for (const std::string &Input : Inputs)
        if (languageOf(Input, Line) != InputLanguage::Other &&
            sys::fs::equivalent(Input, *Named))
          return pathError(Input, "is both a source and the output");
    return Error::success();
  }

  /// `--run` takes a program that is linked already, as Meson gives it one. It
  /// comes in quotes, which nvcc's shell would take off.
  std::optional<std::string> programToRun() const {
    const std::vector<std::string> Inputs = Line.inputs();
    if (!Line.has("--run") || Inputs.size() != 1)
      return std::nullopt;
    const StringRef Path = StringRef(Inputs.front()).trim('"');
    if (is_contained({"", ".exe", ".out"}, path::extension(Path)) &&
        sys::fs::can_execute(Path))
      return Path.str();
    return std::nullopt;
  }

  std::string inOutputFolder(StringRef Name) const {
    return joinPath(Line.last("--output-directory").value_or(""), Name);
  }

  std::string output(StringRef Default) const {
    if (const std::optional<StringRef> Named = Line.last("--output-file"))
      return Named->str();
    return Default.empty() ? "" : inOutputFolder(Default);
  }

  std::string outputOf(StringRef Source) const {
    const std::string Stem = path::stem(Source).str();
    if (joinsInputs())
      return joinPath(Call.Scratch, utostr(Jobs.size()) + "-" + Stem + ".o");
    if (const auto File = Line.last("--dependency-output");
        File && Stop.Means == Goal::Dependencies)
      return File->str();
    return output(Stop.Extension.empty() ? "" : Stem + Stop.Extension.str());
  }

  void addDependencyOptions(StringRef Source, StringRef Output,
                            std::vector<std::string> &Words) const {
    const std::string Object = inOutputFolder(path::stem(Source).str() + ".o");
    const bool Alone = Stop.Means == Goal::Dependencies;
    const std::string Made = joinsInputs()             ? output(Object)
                             : Alone || Output.empty() ? Object
                                                       : Output.str();
    if (Alone) {
      Words.emplace_back(Line.has("--generate-dependencies") ? "-M" : "-MM");
    } else {
      const bool All = Line.has("--generate-dependencies-with-compile");
      if (!All && !Line.has("--generate-nonsystem-dependencies-with-compile"))
        return;
      SmallString<128> Beside(Made);
      path::replace_extension(Beside, ".d");
      Words.insert(Words.end(),
                   {All ? "-MD" : "-MMD", "-MF",
                    Line.last("--dependency-output").value_or(Beside).str()});
    }
    const auto Target = Line.last("--dependency-target-name");
    Words.insert(Words.end(),
                 {Target ? "-MT" : "-MQ", Target.value_or(Made).str()});
    if (Line.has("--generate-dependency-targets"))
      Words.emplace_back("-MP");
  }

  /// Only an object and a code object serve several GPUs.
  void addClangGoal(std::vector<std::string> &Words) const {
    if (Stop.Means < Goal::CodeObject)
      append_range(Words, firstGpuAlone(Call.Tools));
    if (Stop.Means == Goal::Dependencies)
      Words.emplace_back("--cuda-host-only");
    else if (Stop.Means < Goal::Object)
      Words.emplace_back("--cuda-device-only");
    if (Stop.Means == Goal::CodeObject)
      Words.insert(Words.end(), {"-fno-gpu-rdc", "--gpu-bundle-output"});
  }

  /// Tells the compile of \p Source from the others of a program. Clang would
  /// derive such an id from its options, and so from the scratch folder's name.
  std::string compilationId(StringRef Source) const {
    std::string Text = canonicalPath(".") + " " + Source.str();
    for (const NvccArgument &Each : Line.Arguments)
      if (!Each.Value.empty())
        Text += " " + Each.Value;
    return utohexstr(digestOfText(Text));
  }

  void addSource(const std::string &Source, InputLanguage Written) {
    if (Written == InputLanguage::Cuda)
      Jobs.push_back({.Kind = JobKind::Port, .Inputs = {Source}});
    BuildJob Compile{.Inputs = {Source}, .Output = outputOf(Source)};
    std::vector<std::string> &Words = Compile.Command;
    StringRef Dialect = Written == InputLanguage::C ? "c" : "c++";
    if (Written <= InputLanguage::Hip) {
      Dialect = "hip";
      Compile.Kind =
          Stop.Means >= Goal::Object ? JobKind::Compile : JobKind::Translate;
      Words = compilerCommand(Call, Written);
      if (Written == InputLanguage::Hip && !includesRuntime(Source))
        Words.insert(Words.end(), {"-include", "hip/hip_runtime.h"});
      Words.push_back("-cuid=" + compilationId(Source));
      addClangGoal(Words);
      MakesDeviceCode |= isRelocatable(Line);
    } else {
      Compile.Kind = JobKind::HostCompile;
      Words = hostCommand(Call, Written);
    }
    if (const auto Own = Further.find(Source); Own != Further.end())
      append_range(Words, Own->second);
    addDependencyOptions(Source, Compile.Output, Words);
    Words.insert(Words.end(), {"-x", Dialect.str(),
                               Stop.Means <= Goal::Preprocessed ? "-E"
                               : Stop.Means == Goal::Syntax ? "-fsyntax-only"
                                                            : "-c",
                               Source});
    if (!Compile.Output.empty())
      Words.insert(Words.end(), {"-o", Compile.Output});
    Objects.push_back(Compile.Output);
    LinkWords.push_back(Compile.Output);
    Jobs.push_back(std::move(Compile));
  }

  void addInput(const std::string &Input) {
    if (const InputLanguage Written = languageOf(Input, Line);
        Written != InputLanguage::Other)
      return addSource(Input, Written);
    // One of NVIDIA's libraries may be named by its path.
    StringRef Name = path::filename(Input).split('.').first;
    if (path::extension(Input) != ".o" && Name.consume_front("lib") &&
        Call.Db.find<Flag>("--library=" + Name.str()))
      return addLinkOption({Call.Db.find<Flag>("--library"), Name.str()});
    Objects.push_back(Input);
    LinkWords.push_back(Input);
  }

  void addLinkOption(const NvccArgument &Option) {
    for (std::string &Word : hostWords(Option, Call)) {
      if (StringRef Name = Word; Name.consume_front("-l"))
        for (const std::string &Folder : Line.all("--library-path"))
          if (std::string Path = joinPath(Folder, "lib" + Name.str() + ".a");
              sys::fs::exists(Path))
            Libraries.push_back(std::move(Path));
      (Option.is("--library") ? LibraryWords : LinkWords)
          .push_back(std::move(Word));
    }
  }

  std::vector<std::string> deviceInputs() const {
    std::vector<std::string> Inputs = Objects;
    append_range(Inputs, Libraries);
    return Inputs;
  }

  void addDeviceLink(const std::string &Output) {
    std::vector<std::string> Words = Call.Tools.clangCommand();
    Words.insert(Words.end(),
                 {"-O3", "-fgpu-rdc", "--hip-link", "--offload-device-only"});
    Jobs.push_back(
        {JobKind::DeviceLink, std::move(Words), deviceInputs(), Output});
  }

  void addArchive() {
    BuildJob Pack{JobKind::Archive,
                  {Line.last("--archiver-binary").value_or("ar").str(), "qcs"},
                  Objects,
                  output("a.a")};
    append_range(Pack.Command, Line.all("--archive-options"));
    Pack.Command.push_back(Pack.Output);
    append_range(Pack.Command, Objects);
    Jobs.push_back(std::move(Pack));
  }

  void addLink() {
    std::vector<std::string> Words = {Call.Tools.HostCompiler};
    if (!Line.has("--no-device-link") &&
        (MakesDeviceCode || needsDeviceLink(deviceInputs()))) {
      Words.push_back(joinPath(Call.Scratch, "dlink.o"));
      addDeviceLink(Words.back());
    }
    append_range(Words, LinkWords);
    if (!LibraryWords.empty()) {
      Words.emplace_back("-Wl,--start-group");
      append_range(Words, LibraryWords);
      Words.emplace_back("-Wl,--end-group");
    }
    useClangsOpenMp(Words);
    if (!Line.has("--relocatable-link"))
      addRuntime(Words);
    const std::string Program = output("a.out");
    Words.insert(Words.end(), {"-o", Program});
    Jobs.push_back({JobKind::Link, std::move(Words), Objects, Program});
    if (Line.has("--run"))
      addRun(Program);
  }

  static void searchAtRunTime(StringRef Folder,
                              std::vector<std::string> &Words) {
    Words.insert(Words.end(), {"-Xlinker", "-rpath", "-Xlinker", Folder.str()});
  }

  /// It serves GCC's code too. Behind GCC's runtime it would start the threads,
  /// and that one would then tell each that it is thread 0.
  void useClangsOpenMp(std::vector<std::string> &Words) const {
    const std::string OpenMp = Call.Tools.openMpLibrary();
    const auto IsGccs = [](StringRef Word) {
      return Word == "-lgomp" || path::filename(Word).starts_with("libgomp.");
    };
    if (OpenMp.empty() ||
        (!is_contained(Words, "-fopenmp") && none_of(Words, IsGccs)))
      return;
    erase_if(Words, IsGccs);
    Words.push_back(OpenMp);
    searchAtRunTime(path::parent_path(OpenMp), Words);
  }

  /// What nvcc links unasked. -ccbin may name a compiler for C.
  void addRuntime(std::vector<std::string> &Words) const {
    append_range(Words, libraryFolders(Call));
    if (const std::string Folder = Call.Tools.libraryFolder();
        !Folder.empty() && !Call.Tools.isSystemWide())
      searchAtRunTime(Folder, Words);
    // CMake copies this line's -l options into its own links, but no path.
    for (const StringRef File : wordsOf(Call.Db, ListId::UnnamedLibraries))
      if (!Call.Tools.findLibrary(File).empty())
        append_values(Words, "-Wl,--push-state,--as-needed",
                      ("-l" + path::stem(File).substr(strlen("lib"))).str(),
                      "-Wl,--pop-state");
    Words.insert(Words.end(), {"-lamdhip64", "-lstdc++", "-lm", "-lrt",
                               "-lpthread", "-ldl"});
  }

  void addRun(std::string Program) {
    BuildJob Run{JobKind::Run,
                 {Program.find('/') == std::string::npos ? "./" + Program
                                                         : std::move(Program)}};
    append_range(Run.Command, Line.all("--run-args"));
    Jobs.push_back(std::move(Run));
  }

  const Invocation &Call;
  const NvccLine &Line;
  const SourceOptions &Further;
  const GoalOption Stop;
  std::vector<BuildJob> Jobs;
  /// The objects and archives that are named or made, and those that -l finds.
  std::vector<std::string> Objects, Libraries;
  /// The linker's inputs and options, in the order of the line.
  std::vector<std::string> LinkWords;
  /// Those of -l, which nvcc puts behind all the rest.
  std::vector<std::string> LibraryWords;
  bool MakesDeviceCode = false;
};

} // namespace

Expected<std::vector<BuildJob>> planJobs(const Invocation &Call,
                                         const SourceOptions &Further) {
  return Planner(Call, Further).plan();
}

} // namespace hipify
