#include "project/inputs/CompileFlags.h"
#include "base/Files.h"
#include "lex/ScannedFile.h"
#include "project/inputs/Inputs.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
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
/// that cannot be read adds nothing, as flags only sharpen a port.
static std::vector<std::string> expandOptionFiles(ArrayRef<std::string> Words,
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
  cl::ExpansionContext Expansion(Memory, cl::TokenizeGNUCommandLine);
  consumeError(Expansion.setCurrentDir(Folder).expandResponseFiles(Arguments));
  return {Arguments.begin(), Arguments.end()};
}

static bool isVendorFolder(StringRef Folder) {
  const auto Holds = [&](StringRef Header) {
    return sys::fs::exists(joinPath(Folder, Header));
  };
  return Holds("crt/host_defines.h") || Holds("../crt/host_defines.h") ||
         Holds("hip/hip_version.h") || Folder == "/usr/include";
}

static void addFolder(const std::string &Folder, BuildFlags &Flags) {
  if (!is_contained(Flags.IncludeDirs, Folder))
    Flags.IncludeDirs.push_back(Folder);
}

void addCompilerFlags(ArrayRef<std::string> Words, StringRef Folder,
                      BuildFlags &Flags) {
  const std::vector<std::string> Expanded = expandOptionFiles(Words, Folder);
  const auto Undefine = [&](StringRef Name) {
    erase_if(Flags.Defines,
             [&](StringRef Define) { return Define.split('=').first == Name; });
  };
  for (Words = Expanded; !Words.empty();) {
    if (auto Dir = takeOption(Words, {"-I", "-iquote", "--include-path"})) {
      if (const std::string Path = canonicalPath(inFolder(Folder, *Dir));
          !isVendorFolder(Path))
        addFolder(Path, Flags);
    } else if (auto Define = takeOption(Words, {"-D", "--define-macro"})) {
      Undefine(Define->split('=').first);
      Flags.Defines.push_back(Define->str());
    } else if (auto Name = takeOption(Words, {"-U", "--undefine-macro"})) {
      Undefine(*Name);
    } else {
      Words = Words.drop_front();
    }
  }
}

const BuildFlags &ProjectFlags::of(StringRef Path, SourceIndex &Index) const {
  // Headers may include each other in a ring.
  for (unsigned Depth = 0;
       Depth < MaxNesting && !ByFile.empty() && !Path.empty(); ++Depth) {
    if (const auto Own = ByFile.find(Path); Own != ByFile.end())
      return Own->second;
    Path = Index.includerOf(Path, Default);
  }
  return Default;
}

std::vector<std::string> ProjectFlags::sources(StringRef OutputFolder) const {
  std::vector<std::string> Paths;
  for (const std::string &Path : make_first_range(ByFile))
    if (isSourceName(Path) &&
        (OutputFolder.empty() || !isWithin(Path, OutputFolder)))
      Paths.push_back(Path);
  return Paths;
}

std::string compileCommandsFile(StringRef Path) {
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
  addCompilerFlags(Extra, Here, Project.Default);
  for (const CompileCommand &Command : Commands->getAllCompileCommands()) {
    const std::string Folder =
        canonicalPath(inFolder(path::parent_path(File), Command.Directory));
    // Of several commands for one file, the first counts.
    const auto [Entry, IsNew] = Project.ByFile.try_emplace(
        canonicalName(inFolder(Folder, Command.Filename)));
    if (!IsNew)
      continue;
    addCompilerFlags(Command.CommandLine, Folder, Entry->second);
    addCompilerFlags(Extra, Here, Entry->second);
    for (const std::string &Included : Entry->second.IncludeDirs)
      addFolder(Included, Project.Default);
  }
  return Project;
}

} // namespace hipify
