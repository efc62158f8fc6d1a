// The commands and properties of CMake's whose equivalents for HIP have another
// shape.

#include "buildfiles/CMakeProject.h"
#include "database/VendorNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify::cmake {

static std::string forHip(StringRef Phase, const Twine &Options) {
  return ("\"$<$<" + Phase + "_LANGUAGE:HIP>:" + Options + ">\"").str();
}

static void removeArguments(BuildEditor &Editor, ArrayRef<Argument> Removed) {
  for (const Argument &Each : Removed)
    Editor.remove(Editor.text(Each.Whole));
}

/// CMake takes a `.cu` file for CUDA, and a source's language can be set only
/// once the source is known.
static constexpr StringLiteral CuAsHip = R"(# The HIP sources are named .cu.
function(compile_cu_as_hip folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "[.]cu$")
    foreach(source IN LISTS sources)
      get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${folder}")
      set_property(SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY LANGUAGE HIP)
    endforeach()
  endforeach()
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    compile_cu_as_hip("${child}")
  endforeach()
endfunction()
cmake_language(DEFER CALL compile_cu_as_hip "${CMAKE_CURRENT_SOURCE_DIR}"))";

/// HIP's own headers for the 16-bit types are beyond most host compilers.
static void addHostHeaders(ScriptEditor &Script) {
  if (const StringRef Folder = Script.Editor.hostHeaders();
      !Folder.empty() && Script.isFirst("host headers"))
    Script.Editor.addLineAfter(
        Script.text(),
        "include_directories(BEFORE \"${CMAKE_CURRENT_LIST_DIR}/" + Folder +
            "\")");
}

static std::string requirement(StringRef Package) {
  return ("find_package(" + Package + " REQUIRED)").str();
}

/// Follows the command with what the language needs once it is enabled.
static void prepareLanguage(ScriptEditor &Script) {
  BuildEditor &Editor = Script.Editor;
  const bool KeepsNames = Editor.options().Renamed.empty();
  std::vector<std::string> Flags = portCompileFlags(Editor.db());
  if (KeepsNames)
    Flags.front().insert(0, "-x hip ");
  Editor.addLineAfter(
      Script.text(),
      "# With these, Clang compiles a port as nvcc does its source.");
  Editor.addLineAfter(Script.text(), "add_compile_options(");
  for (const std::string &Part : Flags)
    Editor.addLineAfter(Script.text(), "  " +
                                           forHip("COMPILE", "SHELL:" + Part) +
                                           (&Part == &Flags.back() ? ")" : ""));
  // Only the rule itself comes after the options of targets and of sources.
  if (const StringRef Last = Script.Whole.LastFlags; !Last.empty())
    Editor.addLineAfter(Script.text(),
                        "string(APPEND CMAKE_HIP_COMPILE_OBJECT \" " + Last +
                            "\")");
  addHostHeaders(Script);
  for (const StringRef Name : Editor.options().AddedLibraries)
    if (const BuildName *Row =
            findBuildName(Editor.db(), Name, BuildRole::Library)) {
      if (Script.isFirst(requirement(Row->Package)))
        Editor.addLineAfter(Script.text(), requirement(Row->Package));
      Script.provide(Row->Package);
      Editor.addLineAfter(Script.text(), "link_libraries(" + Row->Hip + ")");
    }
  if (KeepsNames)
    for (const StringRef Line : split(CuAsHip, '\n'))
      Editor.addLineAfter(Script.text(), Line);
}

static void portLanguages(ScriptEditor &Script, const Command &Call) {
  const ArrayRef<Argument> Names =
      ArrayRef(Call.Arguments)
          .drop_front(Call.Name == "project" && !Call[0].empty());
  const auto Find = [&](StringRef Name) {
    return find_if(Names,
                   [&](const Argument &Each) { return Each.Value == Name; });
  };
  for (const Argument &Each : Names)
    if (is_contained(Script.Whole.All.wordsBehind(Each.Value), "CUDA"))
      Script.Editor.report(
          Each.Value, Grade::Manual, Each.Value,
          "this may hold the language CUDA; write "
          "enable_language(CUDA) in the source, and port again");
  const Argument *Cuda = Find("CUDA");
  if (Cuda == Names.end())
    return;
  // HIP's packages look for threads, which CMake cannot do in HIP.
  const bool Alone = Call.Name == "project" && Find("CXX") == Names.end() &&
                     Find("C") == Names.end();
  Script.Editor.replace(Script.Editor.text(Cuda->Whole),
                        Alone ? "CXX HIP" : "HIP");
  if (Call.Name != "check_language")
    prepareLanguage(Script);
}

static bool portPackage(ScriptEditor &Script, const Command &Call) {
  BuildEditor &Editor = Script.Editor;
  if (Call[0] != "CUDA" && Call[0] != "CUDAToolkit") {
    Script.provide(Call[0]);
    if (const BuildName *Row =
            findBuildName(Editor.db(), Call[0].lower(), BuildRole::Library))
      Editor.report(Call[0], Grade::Manual, Call[0],
                    Row->Package.empty()
                        ? "this looks for a library of NVIDIA's that ROCm has "
                          "no equivalent of"
                        : "this looks for NVIDIA's library; find the package " +
                              Row->Package + ", and link " + Row->Hip);
    return false;
  }
  Editor.replace(Call[0], "hip");
  Script.provide("hip");
  if (Script.isFirst(QuietStatus))
    Editor.addLineAfter(
        Script.text(),
        "add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:" +
            QuietStatus + ">)");
  addHostHeaders(Script);
  // Versions and components are CUDA's.
  for (const Argument &Each : drop_begin(Call.Arguments))
    if (!is_contained({"REQUIRED", "QUIET", "GLOBAL"}, Each.Value))
      removeArguments(Editor, Each);
  if (Editor.ported(Script.text()) == requirement("hip") &&
      !Script.isFirst(requirement("hip")))
    Editor.replace(Script.text(), "");
  if (Call[0] == "CUDA" && Script.Whole.UsesFindCuda) {
    Editor.addLineAfter(Script.text(), "if(hip_FOUND)");
    Editor.addLineAfter(Script.text(), "  enable_language(HIP)");
    Editor.addLineAfter(Script.text(), "endif()");
    prepareLanguage(Script);
  }
  return true;
}

/// The options that make device code relocatable if \p Setting holds.
static std::string relocatable(StringRef Phase, StringRef Setting) {
  const StringRef Options =
      Phase == "LINK" ? "-fgpu-rdc;--hip-link" : "-fgpu-rdc";
  if (is_contained({"on", "true", "yes", "1"}, Setting.lower()))
    return forHip(Phase, Options);
  return forHip(Phase, "$<$<BOOL:" + Setting + ">:" + Options + ">");
}

static void makeRelocatable(ScriptEditor &Script, StringRef Target,
                            StringRef Setting) {
  if (is_contained({"off", "false", "no", "0"}, Setting.lower()))
    return;
  const std::string Compile =
      Target.empty() ? "add_compile_options("
                     : ("target_compile_options(" + Target + " PRIVATE ").str();
  // Whatever links a static library's objects has to link their device code.
  const std::string Link =
      Target.empty() ? "add_link_options("
                     : ("target_link_options(" + Target + " PUBLIC ").str();
  Script.Editor.addLineAfter(Script.text(),
                             Compile + relocatable("COMPILE", Setting) + ")");
  Script.Editor.addLineAfter(Script.text(),
                             Link + relocatable("LINK", Setting) + ")");
}

/// What `cuda_add_library` and `cuda_add_executable` do beyond their
/// equivalents.
static void portOldTarget(ScriptEditor &Script, const Command &Call) {
  BuildEditor &Editor = Script.Editor;
  const auto Add = [&](const Twine &Line) {
    Editor.addLineAfter(Script.text(), Line);
  };
  for (const Argument &Each : Call.Arguments)
    if (Each.Value == "OPTIONS")
      Editor.report(Each.Value, Grade::Manual, Call.Name,
                    "move these options to target_compile_options, in Clang's "
                    "spelling");
  Add("set_property(TARGET " + Call[0] +
      " APPEND PROPERTY LINK_LIBRARIES "
      "hip::host)");
  for (const StringRef Kind :
       {"", "_DEBUG", "_RELEASE", "_RELWITHDEBINFO", "_MINSIZEREL"}) {
    if (!Script.Whole.All.isDefined(("CUDA_NVCC_FLAGS" + Kind).str()))
      continue;
    const std::string Flags = "SHELL:${HIP_JOINED_FLAGS}";
    Add("list(JOIN HIP_HIPCC_FLAGS" + Kind + " \" \" HIP_JOINED_FLAGS)");
    if (Script.Whole.FlagLists.contains(("CUDA_NVCC_FLAGS" + Kind).str()))
      Add(R"(string(REPLACE "SHELL:" "" HIP_JOINED_FLAGS "${HIP_JOINED_FLAGS}"))");
    Add("target_compile_options(" + Call[0] + " PRIVATE " +
        forHip("COMPILE", Kind.empty() ? Flags
                                       : ("$<$<CONFIG:" + Kind.drop_front() +
                                          ">:" + Flags + ">")
                                             .str()) +
        ")");
  }
  if (Script.Whole.All.isDefined("CUDA_SEPARABLE_COMPILATION"))
    makeRelocatable(Script, Call[0], "${CUDA_SEPARABLE_COMPILATION}");
}

static bool portArchitectures(ScriptEditor &Script, const Command &Call) {
  BuildEditor &Editor = Script.Editor;
  const std::string Gpus = join(Editor.options().Gpus, " ");
  Editor.report(Script.text(), Grade::Emulated, ArchitecturesVariable,
                Gpus.empty()
                    ? "NVIDIA's architectures choose no GPU; CMake builds for "
                      "those installed, or for -DCMAKE_HIP_ARCHITECTURES"
                    : "NVIDIA's architectures give way to " + Gpus);
  for (const Argument &Each : assignmentOf(Call).Values)
    Editor.dropArchitectures(Each.Value, Script.Whole.All);
  const std::string Setting = "set(CMAKE_HIP_ARCHITECTURES " + Gpus + ")";
  if (Script.Whole.ComputesWithArchitectures) {
    if (!Gpus.empty())
      Script.need(Setting);
  } else if (Gpus.empty() || Call.Name != "set") {
    Editor.replace(Script.text(),
                   std::exchange(Script.ExplainsGpus, true)
                       ? ""
                       : "# CMAKE_HIP_ARCHITECTURES names the AMD GPUs.");
  } else {
    const auto [Variable, Values, Source] = assignmentOf(Call);
    Editor.replace(Variable, "CMAKE_HIP_ARCHITECTURES " + Gpus);
    removeArguments(Editor, Values);
  }
  return true;
}

static void raiseStandard(BuildEditor &Editor, ArrayRef<Argument> Values) {
  for (const Argument &Each : Values.take_front())
    if (is_contained({"98", "03", "11", "14"}, Each.Value)) {
      Editor.replace(Each.Value, "17");
      Editor.report(Each.Value, Grade::Emulated, "standard",
                    "raised to C++17, which ROCm's headers need");
    }
}

static bool portSetting(ScriptEditor &Script, const Command &Call) {
  BuildEditor &Editor = Script.Editor;
  const auto [Variable, Values, Source] = assignmentOf(Call);
  if (Variable == ArchitecturesVariable)
    return portArchitectures(Script, Call);
  if (Call.Name != "set")
    return false;
  if (Variable == "CMAKE_CUDA_COMPILER") {
    Editor.replace(Script.text(), "# CMake finds ROCm's Clang by itself.");
    return true;
  }
  if (Variable == "CMAKE_CUDA_SEPARABLE_COMPILATION")
    makeRelocatable(Script, "", Call[1]);
  // HIP's standard is that of C++ unless it is set.
  if (Variable == "CMAKE_CUDA_STANDARD" ||
      (Variable == "CMAKE_CXX_STANDARD" && Script.NamesCuda))
    raiseStandard(Editor, Values);
  // The toolchain's own flags tell Clang where ROCm is.
  if (Variable == "CMAKE_CUDA_FLAGS" && Values.size() == 1 &&
      Call.Arguments.size() == 2 && !Call[1].contains(Variable) &&
      Editor.text(Values[0].Whole).starts_with("\""))
    Editor.prepend(Editor.text(Values[0].Whole).drop_front(),
                   "$CACHE{CMAKE_HIP_FLAGS} ");
  return false;
}

bool portCommand(ScriptEditor &Script, const Command &Call) {
  if (Script.Whole.OwnNames.contains(Call.Name))
    return false;
  if (is_contained({"project", "enable_language", "check_language"},
                   Call.Name)) {
    portLanguages(Script, Call);
    return true;
  }
  if (Call.Name == "find_package" || Call.Name == "find_dependency")
    return portPackage(Script, Call);
  if (Call.Name == "cuda_add_library" || Call.Name == "cuda_add_executable")
    portOldTarget(Script, Call);
  // It finds .cu files, but not .hip.
  if (Call.Name == "aux_source_directory" &&
      !Script.Editor.options().Renamed.empty()) {
    Script.Editor.addLineAfter(Script.text(), "file(GLOB HIP_FILES \"" +
                                                  Call[0] + "/*.hip\")");
    Script.Editor.addLineAfter(Script.text(),
                               "list(APPEND " + Call[1] + " ${HIP_FILES})");
  }
  if (Call.Name == "cuda_select_nvcc_arch_flags") {
    Script.Editor.dropArchitectures(Script.text(), Script.Whole.All);
    Script.Editor.replace(Script.text(), "set(" + Call[0] + " \"\")");
    return true;
  }
  if (Call.Name == "include" &&
      is_contained({"FindCUDA", "FindCUDAToolkit"}, Call[0])) {
    Script.Editor.replace(Script.text(), "find_package(hip)");
    return true;
  }
  return portSetting(Script, Call);
}

/// Returns whether \p Name and its \p Values are to be removed.
static bool portProperty(ScriptEditor &Script, ArrayRef<Argument> Targets,
                         StringRef Name, ArrayRef<Argument> Values) {
  BuildEditor &Editor = Script.Editor;
  if (Values.empty())
    return false;
  if (Name == "CUDA_STANDARD")
    raiseStandard(Editor, Values);
  if ((Name == "LANGUAGE" || Name == "LINKER_LANGUAGE") &&
      Values[0].Value == "CUDA")
    Editor.replace(Values[0].Value, "HIP");
  if (Name == "CUDA_ARCHITECTURES") {
    const std::string Gpus = join(Editor.options().Gpus, ";");
    for (const Argument &Each : Values)
      Editor.dropArchitectures(Each.Value, Script.Whole.All);
    Editor.replace(Name, "HIP_ARCHITECTURES");
    Editor.replace(Editor.text(Values[0].Whole),
                   "\"" + (Gpus.empty() ? "${CMAKE_HIP_ARCHITECTURES}" : Gpus) +
                       "\"");
    removeArguments(Editor, Values.drop_front());
  }
  if (Name != "CUDA_SEPARABLE_COMPILATION")
    return isListed(Editor.db(), ListId::CmakeNeedlessProperties, Name);
  for (const Argument &Target : Targets)
    makeRelocatable(Script, Target.Value, Values[0].Value);
  return true;
}

void portProperties(ScriptEditor &Script, const Command &Call) {
  if (!StringRef(Call.Name).starts_with("set_"))
    return;
  const bool HasOne = Call.Name == "set_property";
  ArrayRef<Argument> Rest = Call.Arguments;
  const ArrayRef<Argument> Targets =
      Rest.drop_front(HasOne && !Rest.empty())
          .take_until([](const Argument &Each) {
            return Each.Value.starts_with("PROPERT") || Each.Value == "APPEND";
          });
  Rest = Rest.drop_until(
      [](const Argument &Each) { return Each.Value.starts_with("PROPERT"); });
  if (Rest.size() < 2)
    return;
  bool KeepsAny = false;
  for (Rest = Rest.drop_front(); !Rest.empty();) {
    const ArrayRef<Argument> Pair = HasOne ? Rest : Rest.take_front(2);
    Rest = Rest.drop_front(Pair.size());
    if (portProperty(Script, Targets, Pair[0].Value, Pair.drop_front()))
      removeArguments(Script.Editor, Pair);
    else
      KeepsAny = true;
  }
  if (!KeepsAny)
    Script.Editor.replace(Script.text(), "");
}

/// Whether \p Value is empty, or is conditions around nothing.
static bool givesNothing(StringRef Value) {
  const std::vector<WordRun> Runs = splitWords(Value, Argument{{}, Value});
  return all_of(Runs, [](const WordRun &Run) { return Run.List.empty(); });
}

void removeIfIdle(ScriptEditor &Script) {
  const std::string Ported = Script.Editor.ported(Script.text());
  if (Ported == Script.text())
    return;
  const cmake::Script Syntax = parse(Ported);
  if (Syntax.Commands.size() != 1 || StringRef(Ported).contains('#'))
    return;
  const Command &Call = Syntax.Commands.front();
  ArrayRef<Argument> Added = Call.Arguments;
  if (Call.Name == "set" && Added.size() == 2 &&
      Call[1].trim(" \t\r\n\\") == ("${" + Call[0] + "}").str())
    Added = {};
  else if (is_contained({"list", "string"}, Call.Name) && Call[0] == "APPEND")
    Added = assignmentOf(Call).Values;
  else if (Call.Name == "target_compile_options" && !Added.empty())
    Added = Added.drop_front();
  else if (Call.Name != "add_compile_options")
    return;
  std::string Rest;
  for (const Argument &Each : Added)
    if (!is_contained({"PRIVATE", "PUBLIC", "INTERFACE"}, Each.Value))
      Rest += Each.Value;
  if (givesNothing(Rest))
    Script.Editor.replace(Script.text(), "");
}

} // namespace hipify::cmake
