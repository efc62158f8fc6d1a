#include "project/inputs/CompileFlags.h"
#include "base/Files.h"
#include "base/ResponseFiles.h"
#include "project/inputs/Inputs.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

static std::string inFolder(StringRef Folder, StringRef Path) {
  return path::is_absolute(Path) ? Path.str() : joinPath(Folder, Path);
}

/// If \p Words start with one of \p Spellings and a value, takes both off.
static std::optional<StringRef>
takeOption(ArrayRef<std::string> &Words,
           std::initializer_list<StringRef> Spellings) {
  for (const StringRef Spelling : Spellings) {
    StringRef Value = Words.front();
    if (!Value.consume_front(Spelling))
      continue;
    if (Value.empty() && Words.size() > 1) {
      Words = Words.drop_front();
      Value = Words.front();
    }
    Value.consume_front("=");
    Words = Words.drop_front();
    return Value;
  }
  return std::nullopt;
}

/// Puts the contents of each `@file` and `--options-file` in its place. One
/// that does not exist yet adds nothing, as flags only sharpen a port.
static ExpandedArguments expandOptionFiles(ArrayRef<std::string> Words,
                                           StringRef Folder) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Arguments;
  while (!Words.empty()) {
    if (const auto File = takeOption(Words, {"--options-file", "-optf"}))
      Arguments.push_back(Saver.save("@" + *File).begin());
    else
      Arguments.push_back(Words.consume_front().c_str());
  }
  return expectedToOptional(
             expandResponseFiles(Arguments, cl::TokenizeGNUCommandLine, Folder))
      .value_or(ExpandedArguments{{Arguments.begin(), Arguments.end()}});
}

static bool holds(StringRef Folder, StringRef Header) {
  return sys::fs::exists(joinPath(Folder, Header));
}

/// Whether a compile of the port must not see \p Folder, or does anyway.
static bool isToolchainFolder(StringRef Folder) {
  return holds(Folder, "crt/host_defines.h") ||
         holds(Folder, "../crt/host_defines.h") || Folder == "/usr/include";
}

static bool isVendorFolder(StringRef Folder) {
  return holds(Folder, "hip/hip_version.h") || holds(Folder, "ATen/Config.h") ||
         holds(Folder, "../../../../ATen/Config.h");
}

/// Adds Clang's words for \p Option, if that changes what a source means.
static void addForCompiler(StringRef Option, std::vector<std::string> &Words) {
  if (is_contained({"-dc", "--device-c", "-fgpu-rdc", "-rdc=true",
                    "--relocatable-device-code=true"},
                   Option))
    Words.emplace_back("-fgpu-rdc");
  Option.consume_front("-Xcompiler=");
  for (const StringRef Part : split(Option, ','))
    if (Part.starts_with("-Wno-") || Part.starts_with("-fconstexpr-depth") ||
        Part.starts_with("-ftemplate-depth=") ||
        is_contained({"-fno-rtti", "-fno-exceptions", "-funsigned-char",
                      "-fms-extensions", "-fchar8_t", "-fno-char8_t"},
                     Part))
      Words.push_back(Part.str());
    else if (Part.starts_with("-march=") || Part.starts_with("-mavx") ||
             Part.starts_with("-msse") || Part == "-mf16c" || Part == "-mfma")
      append_values(Words, "-Xarch_host", Part.str());
}

static void addOnce(const std::string &Item, std::vector<std::string> &List) {
  if (!is_contained(List, Item))
    List.push_back(Item);
}

/// The 17 of `c++17` and of `gnu++1z`.
static unsigned yearOf(StringRef Standard) {
  return StringSwitch<unsigned>(Standard.split("++").second)
      .Cases({"98", "03", "0x", "11", "1y", "14", "1z", "17"}, 17)
      .Cases({"2a", "20"}, 20)
      .Cases({"2b", "23", "2c", "26"}, 23)
      .Default(0);
}

std::vector<std::string> addCompilerFlags(ArrayRef<std::string> Words,
                                          StringRef Folder, BuildFlags &Flags) {
  const ExpandedArguments Expanded = expandOptionFiles(Words, Folder);
  const auto Undefine = [&](StringRef Name) {
    erase_if(Flags.Defines,
             [&](StringRef Define) { return Define.split('=').first == Name; });
  };
  const auto AddFolder = [&](StringRef Given, std::vector<std::string> &List) {
    if (const std::string Path = canonicalPath(inFolder(Folder, Given));
        !isToolchainFolder(Path))
      addOnce(Path, isVendorFolder(Path) ? Flags.VendorDirs : List);
  };
  for (Words = Expanded.Words; !Words.empty();) {
    if (auto Dir = takeOption(Words, {"-I", "--include-path"})) {
      AddFolder(*Dir, Flags.IncludeDirs);
    } else if (auto Quoted = takeOption(Words, {"-iquote"})) {
      AddFolder(*Quoted, Flags.QuoteDirs);
    } else if (auto System = takeOption(
                   Words, {"-isystem", "-idirafter", "--system-include"})) {
      AddFolder(*System, Flags.SystemDirs);
    } else if (takeOption(Words, {"-include-pch"})) {
      continue;
    } else if (auto File = takeOption(Words, {"-include", "--pre-include"})) {
      const std::string Here = inFolder(Folder, *File);
      addOnce(sys::fs::exists(Here) ? canonicalName(Here) : File->str(),
              Flags.ForcedIncludes);
    } else if (auto Standard = takeOption(Words, {"-std", "--std"})) {
      Flags.Standard = yearOf(*Standard) ? yearOf(*Standard) : Flags.Standard;
    } else if (auto Define = takeOption(Words, {"-D", "--define-macro"})) {
      Undefine(Define->split('=').first);
      Flags.Defines.push_back(Define->str());
    } else if (auto Name = takeOption(Words, {"-U", "--undefine-macro"})) {
      Undefine(*Name);
    } else {
      addForCompiler(Words.consume_front(), Flags.ForCompiler);
    }
  }
  return Expanded.Files;
}

std::vector<std::string> sourcesWithCommand(const ProjectFlags &Flags,
                                            StringRef OutputFolder) {
  std::vector<std::string> Paths;
  for (const std::string &Path : make_first_range(Flags.ByFile))
    if (isSourceName(Path) &&
        (OutputFolder.empty() || !isWithin(Path, OutputFolder)))
      Paths.push_back(Path);
  return Paths;
}

static std::string compileCommandsFile(StringRef Path) {
  return sys::fs::is_directory(Path) ? joinPath(Path, "compile_commands.json")
                                     : Path.str();
}

Expected<ProjectFlags> readCompileCommands(StringRef Path,
                                           ArrayRef<std::string> Extra) {
  using namespace clang::tooling;
  const std::string File = compileCommandsFile(Path);
  std::string Cause;
  const auto Commands = JSONCompilationDatabase::loadFromFile(
      File, Cause, JSONCommandLineSyntax::Gnu);
  if (!Commands)
    return pathError(File, Cause);

  const std::string Here = canonicalPath(".");
  ProjectFlags Project;
  Project.OptionFiles = addCompilerFlags(Extra, Here, Project.Default);
  Project.OptionFiles.push_back(canonicalName(File));
  for (const CompileCommand &Command : Commands->getAllCompileCommands()) {
    const std::string Folder =
        canonicalPath(inFolder(path::parent_path(File), Command.Directory));
    // Of several commands for one file, the first counts.
    const auto [Entry, IsNew] = Project.ByFile.try_emplace(
        canonicalName(inFolder(Folder, Command.Filename)));
    if (!IsNew)
      continue;
    append_range(Project.OptionFiles,
                 addCompilerFlags(Command.CommandLine, Folder, Entry->second));
    addCompilerFlags(Extra, Here, Entry->second);
    for (const std::string &Included : Entry->second.IncludeDirs)
      addOnce(Included, Project.Default.IncludeDirs);
  }
  return Project;
}

} // namespace hipify
