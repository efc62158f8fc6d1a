#include "buildfiles/PortMake.h"
#include "buildfiles/MakeSyntax.h"
#include "buildfiles/PortFlags.h"
#include "buildfiles/PortPaths.h"
#include "database/VendorNames.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify::make {

namespace {

struct File {
  BuildEditor &Editor;
  Makefile Syntax;
};

/// What the variables of some Makefiles are used for.
struct Project {
  const Database &Db;
  Variables All;
  /// They name nvcc, hold flags for nothing else, or hold the toolkit's path.
  StringSet<> Compilers, NvccFlags, Toolkits;
  /// The variable that becomes ROCm's own, if any.
  const BuildName *Root = nullptr;
  bool HasRelocatableCode = false;
  /// See lastCompileFlags.
  std::string LastFlags;
  /// The variable for the AMD GPUs.
  StringRef Gpus = "GPU_TARGETS";

  bool isCompiler(StringRef Word) const;
  /// The position of nvcc in \p Words, or their number.
  size_t findCompiler(const File &In, const Phrase &Words) const;
  void findCompilers(ArrayRef<File> Files);
  void findFlags(ArrayRef<File> Files);
  void findToolkit(ArrayRef<File> Files);
};

class Porter {
public:
  Porter(const File &In, const Project &Whole)
      : In(In), Editor(In.Editor), Whole(Whole) {}
  void run();

private:
  void portNames(StringRef Word, const Phrase &Words);
  void portFlags(const Phrase &Words);
  void portCompile(const Phrase &Words, size_t Compiler);
  void definePlatform(const Phrase &Words);
  void removeIfIdle(const Phrase &Words);
  void addSettings();

  const File &In;
  BuildEditor &Editor;
  const Project &Whole;
  bool Compiles = false, NeedsRoot = false, NeedsHostHeaders = false;
  std::set<StringRef> UnsetCompilers;
};

} // namespace

static constexpr StringLiteral RootVariable = "ROCM_PATH";
static constexpr StringLiteral HostHeaders = "HIP_HOST_HEADERS";
static constexpr StringLiteral PortFlags = "HIP_PORT_FLAGS";
static constexpr StringLiteral LastFlags = "HIP_LAST_FLAGS";

/// Each program that \p Word names, by itself or by a path.
static std::vector<StringRef> programsIn(StringRef Word) {
  std::vector<StringRef> Names = identifiersIn(Word);
  erase_if(Names, [&](StringRef Name) {
    const StringRef Before = Word.take_front(Name.begin() - Word.begin());
    StringRef After = Word.drop_front(Name.end() - Word.begin());
    After.consume_front(".exe");
    return Before.take_back().find_first_of("-.{") == 0 ||
           Before.ends_with("$(") || After.find_first_of("-./:") == 0;
  });
  return Names;
}

static bool names(StringRef Word, StringRef Program) {
  return Word.contains(Program) && is_contained(programsIn(Word), Program);
}

static bool isMessage(StringRef Word) {
  return any_of(ArrayRef<StringRef>{"$(info ", "$(warning ", "$(error "},
                [&](StringRef Call) { return Word.starts_with(Call); });
}

bool Project::isCompiler(StringRef Word) const {
  Word = Word.trim("\"'");
  if (referenceLength(Word) == Word.size() && Word.size() > 3 &&
      Compilers.contains(Word.drop_front(2).drop_back()))
    return true;
  return Word == "nvcc" || Word.ends_with("/nvcc") ||
         Word.ends_with("nvcc.exe");
}

size_t Project::findCompiler(const File &In, const Phrase &Words) const {
  if (Words.Kind != Use::Command && Words.Kind != Use::Value)
    return Words.List.size();
  const auto Text = [&](Span Word) { return In.Editor.text(Word); };
  // Launchers may come first, but commands that merely look at a file do not.
  if (!Words.List.empty() &&
      is_contained({"which", "where", "command", "type", "test", "[", "if",
                    "ls", "dirname", "readlink", "realpath"},
                   Text(Words.List.front())))
    return Words.List.size();
  return find_if(Words.List,
                 [&](Span Word) { return isCompiler(Text(Word)); }) -
         Words.List.begin();
}

void Project::findCompilers(ArrayRef<File> Files) {
  // Either the word is nvcc's path, or it looks for that and nothing else.
  Compilers = All.holding([&](StringRef Word) {
    return isCompiler(Word) ||
           (names(Word, "nvcc") && !Word.contains("dir") &&
            !Word.contains("subst") && !Word.contains("--version") &&
            !Word.contains("sed"));
  });
  for (const StringRef Name : wordsOf(Db, ListId::MakeNvccVariables))
    if (!All.isDefined(Name))
      Compilers.insert(Name);
  for (size_t Known = 0; std::exchange(Known, Compilers.size()) != Known;)
    for (const File &In : Files)
      for (const Phrase &Words : In.Syntax.Phrases)
        if (Words.Kind == Use::Value && Words.Function.empty() &&
            findCompiler(In, Words) < Words.List.size())
          Compilers.insert(Words.Variable);
}

void Project::findFlags(ArrayRef<File> Files) {
  StringSet<> ForNvcc, ForOthers;
  for (const File &In : Files)
    for (const Phrase &Words : In.Syntax.Phrases) {
      const size_t Compiler = findCompiler(In, Words);
      const bool IsOther = Compiler == Words.List.size();
      if (IsOther && (Words.Kind != Use::Command || Words.isNested() ||
                      !Words.Variable.empty()))
        continue;
      for (const Span Word :
           ArrayRef(Words.List).drop_front(IsOther ? 0 : Compiler + 1))
        (IsOther ? ForOthers : ForNvcc)
            .insert_range(variablesIn(In.Editor.text(Word)));
    }
  if (Compilers.contains("CC") || Compilers.contains("CXX"))
    ForNvcc.insert_range(wordsOf(Db, ListId::MakeBuiltInFlags));
  // What goes through -Xcompiler is the host compiler's.
  for (const File &In : Files)
    for (const Phrase &Words : In.Syntax.Phrases)
      for (const auto [Position, Word] : enumerate(Words.List))
        if (const StringRef Text = In.Editor.text(Word);
            Text.contains("-Xcompiler") || Text.contains("-Xlinker") ||
            (Position > 0 &&
             is_contained({"-Xcompiler", "--compiler-options", "-Xlinker"},
                          In.Editor.text(Words.List[Position - 1]))))
          ForOthers.insert_range(variablesIn(Text));
  ForOthers = All.feeding(std::move(ForOthers));
  for (const auto &Name : All.feeding(std::move(ForNvcc)))
    if (!ForOthers.contains(Name.getKey()))
      NvccFlags.insert(Name.getKey());
}

void Project::findToolkit(ArrayRef<File> Files) {
  StringSet<> Used;
  for (const File &In : Files)
    for (const Phrase &Words : In.Syntax.Phrases)
      for (const Span Word : Words.List) {
        const StringRef Text = In.Editor.text(Word);
        Used.insert_range(variablesIn(Text));
        HasRelocatableCode |=
            is_contained({"-dc", "--device-c", "-rdc", "-rdc=true",
                          "--relocatable-device-code=true"},
                         Text);
      }
  StringSet<> Standard;
  for (const BuildName &Row : Db.rows<BuildName>())
    if (Row.Role == BuildRole::Toolkit && Used.contains(Row.Cuda))
      Standard.insert(Row.Cuda);
  // One that is made from another keeps its name, or it would refer to itself.
  for (const BuildName &Row : Db.rows<BuildName>())
    if (Standard.contains(Row.Cuda) && !Used.contains(Row.Hip) && !Root &&
        none_of(All.feeding({Row.Cuda}).keys(), [&](StringRef Source) {
          return Source != Row.Cuda && Standard.contains(Source);
        }))
      Root = &Row;
  Toolkits = All.holding([&](StringRef Word) {
    return findToolkitPath(Word, Db).second ||
           (names(Word, "nvcc") && !isCompiler(Word));
  });
  if (Root)
    Toolkits.insert_range(Standard.keys());
  Toolkits = All.fedBy(std::move(Toolkits));
}

void Porter::portNames(StringRef Word, const Phrase &Words) {
  portSourceNames(Editor, Word);
  const bool IsRoot = Words.Variable == RootVariable ||
                      (Whole.Root && Words.Variable == Whole.Root->Cuda);
  if (portToolkitPaths(Editor, Word, Whole.Toolkits,
                       IsRoot ? "" : ("$(" + RootVariable + ")").str()))
    NeedsRoot |= !IsRoot;
  for (const StringRef Name : identifiersIn(Word))
    if (Whole.Root && Name == Whole.Root->Cuda) {
      Editor.replace(Name, Whole.Root->Hip);
      NeedsRoot |= !Whole.All.isDefined(Name);
    }
  if (Words.Kind == Use::Message || isMessage(Word))
    return;
  for (const StringRef Name : programsIn(Word))
    if (const BuildName *Row =
            findBuildName(Whole.Db, Name, BuildRole::Program)) {
      Editor.report(Name, *Row);
      if (!Row->Hip.empty())
        Editor.replace(Name, Row->Hip);
    }
}

/// Gives a command of nvcc's what every compile of a port needs.
void Porter::portCompile(const Phrase &Words, size_t Compiler) {
  const StringRef Program = Editor.text(Words.List[Compiler]);
  for (const StringRef Name : variablesIn(Program))
    if (Whole.Compilers.contains(Name) && !Whole.All.isDefined(Name))
      UnsetCompilers.insert(Name);
  if (Words.Function == "shell")
    return;
  const auto Has = [&](std::initializer_list<StringRef> Options) {
    return any_of(Words.List, [&](Span Word) {
      return is_contained(Options, Editor.text(Word));
    });
  };
  // Clang itself takes a .cu file for CUDA.
  const bool NamesLanguage =
      Editor.options().Renamed.empty() && Has({"-c", "-dc"}) && !Has({"-x"});
  Editor.append(Program,
                " $(" + PortFlags + ")" + (NamesLanguage ? " -x hip" : ""));
  Compiles = true;
  if (Whole.LastFlags.empty())
    return;
  StringRef Last = Program;
  for (const Span Word : ArrayRef(Words.List).drop_front(Compiler + 1)) {
    const StringRef Text = Editor.text(Word);
    const StringRef Argument = argumentIn(Text);
    if (!Argument.empty())
      Last = Argument;
    if (Argument != Text)
      break;
  }
  Editor.appendOutside(Last, " $(" + LastFlags + ")");
}

/// Another compiler than HIP's has to be told which platform the headers serve.
void Porter::definePlatform(const Phrase &Words) {
  for (const auto [Position, Word] : enumerate(Words.List)) {
    const StringRef Text = Editor.text(Word);
    const StringRef Before =
        Position ? Editor.text(Words.List[Position - 1]) : "";
    const bool IsApart = Before == "-I" || Before == "-isystem";
    if (!(Text.starts_with("-I") || Text.starts_with("-isystem") || IsApart) ||
        !mentionsToolkit(Text, Whole.Toolkits, Whole.Db))
      continue;
    if (!Editor.hostHeaders().empty()) {
      Editor.prepend(IsApart ? Before : Text, "-I$(" + HostHeaders + ") ");
      NeedsHostHeaders = true;
    }
    return Editor.append(Text, " -D" + PlatformMacro + " " + QuietStatus);
  }
}

void Porter::portFlags(const Phrase &Words) {
  if (Words.Kind == Use::Message || Words.Kind == Use::Other)
    return;
  const size_t Compiler = Whole.findCompiler(In, Words);
  const bool RunsNvcc = Compiler < Words.List.size();
  const bool HoldsFlags = !Words.Variable.empty() &&
                          Words.Function != "shell" &&
                          (Whole.NvccFlags.contains(Words.Variable) ||
                           any_of(Words.List, [&](Span Word) {
                             return isNvccOnly(Editor.text(Word), Whole.Db);
                           }));
  // A function's argument in a command of nvcc's.
  const bool IsArgument = Words.isNested() && Words.Function != "shell" &&
                          any_of(Words.List, [&](Span Word) {
                            return isNvccOnly(Editor.text(Word), Whole.Db);
                          });
  if (Words.Function == "addprefix" && Words.List.size() == 1 &&
      is_contained({"-Xcompiler", "--compiler-options"},
                   Editor.text(Words.List.front())))
    return Editor.replace(Editor.text(Words.List.front()), "-Xarch_host");
  if (!RunsNvcc && !HoldsFlags && !IsArgument) {
    for (const Span Word : Words.List)
      portLibraryFlag(Editor, Editor.text(Word));
    return definePlatform(Words);
  }
  portNvccFlags(Editor,
                ArrayRef(Words.List).drop_front(RunsNvcc ? Compiler + 1 : 0),
                {.Project = Whole.All});
  if (RunsNvcc && Words.Kind == Use::Command)
    portCompile(Words, Compiler);
}

/// Removes a line `FLAGS += ...` whose options the port has all dropped.
void Porter::removeIfIdle(const Phrase &Words) {
  if (Words.Kind != Use::Value || Words.isNested() || Words.List.empty() ||
      Words.Variable.empty())
    return;
  const StringRef Before = Editor.text().take_front(Words.List.front().Begin);
  const StringRef Start = Before.substr(Before.rfind('\n') + 1).ltrim();
  const StringRef Whole =
      Editor.text().slice(Before.size() - Start.size(), Words.List.back().End);
  const std::string Ported = Editor.ported(Whole);
  const auto [Name, Added] = StringRef(Ported).split("+=");
  if (Name.trim() == Words.Variable && Name != Ported &&
      Added.trim(" \t\r\n\\").empty() &&
      !Before.drop_back(Start.size()).rtrim().ends_with("\\"))
    Editor.replace(Whole, "");
}

void Porter::addSettings() {
  const StringRef Top = Editor.text().substr(In.Syntax.Start, 0);
  std::vector<std::string> Lines;
  if (NeedsRoot)
    Lines.push_back((RootVariable + " ?= " +
                     findToolkitPath("/usr/local/cuda", Whole.Db).second->Hip)
                        .str());
  if (NeedsHostHeaders)
    Lines.push_back((HostHeaders + " := $(dir $(lastword $(MAKEFILE_LIST)))" +
                     Editor.hostHeaders())
                        .str());
  for (const StringRef Name : UnsetCompilers)
    Lines.push_back((Name + " ?= hipcc").str());
  if (Compiles) {
    Lines.emplace_back(
        "# The AMD GPUs to compile for; if none, those installed.");
    Lines.push_back(
        StringRef(Whole.Gpus.str() + " ?= " + join(Editor.options().Gpus, " "))
            .rtrim()
            .str());
    Lines.emplace_back(
        "# With these, Clang compiles a port as nvcc does its source.");
    Lines.push_back(
        (PortFlags + " = $(addprefix --offload-arch=,$(" + Whole.Gpus + "))")
            .str());
    for (const std::string &Flags : portCompileFlags(Whole.Db))
      Lines.push_back((PortFlags + " += " + Flags).str());
    if (Whole.HasRelocatableCode)
      Lines.back() += " -fgpu-rdc";
    for (const StringRef Name : Editor.options().AddedLibraries)
      if (const auto *Linked = Whole.Db.find<Flag>(("--library=" + Name).str()))
        Lines.back() += " " + join(Linked->Hip, " ");
  }
  if (Compiles && !Whole.LastFlags.empty())
    Lines.push_back((LastFlags + " = " + Whole.LastFlags).str());
  if (!Lines.empty())
    Lines.emplace_back();
  for (const std::string &Line : Lines)
    Editor.addLineBefore(Top, Line);
}

void Porter::run() {
  for (const Phrase &Words : In.Syntax.Phrases)
    if (!Words.isNested())
      for (const Span Word : Words.List)
        portNames(Editor.text(Word), Words);
  // Inner phrases first, since an option's value is quoted as it is ported.
  for (const Phrase &Words : reverse(In.Syntax.Phrases))
    portFlags(Words);
  for (const Phrase &Words : In.Syntax.Phrases)
    removeIfIdle(Words);
  addSettings();
}

/// Whether \p In includes other files, or by its name is included itself.
static bool sharesVariables(const File &In) {
  const auto Includes = [&](const Phrase &Words) {
    return Words.Kind == Use::Other && !Words.List.empty() &&
           In.Editor.text(Words.List.front()).ends_with("include");
  };
  return !In.Editor.path().ends_with("akefile") ||
         any_of(In.Syntax.Phrases, Includes);
}

static void portTogether(ArrayRef<File> Files, bool HasOwnGpuTargets) {
  if (Files.empty())
    return;
  Project Whole{.Db = Files.front().Editor.db(),
                .LastFlags = lastCompileFlags(map_to_vector(
                    Files, [](const File &In) { return &In.Editor; }))};
  for (const File &In : Files)
    for (const Phrase &Words : In.Syntax.Phrases)
      if (!Words.Variable.empty() &&
          (!Words.isNested() || Words.Function == "eval")) {
        Whole.All.define(Words.Variable);
        for (const Span Word : Words.List)
          Whole.All.assign(Words.Variable, In.Editor.text(Word));
      }
  if (HasOwnGpuTargets)
    Whole.Gpus = "HIP_PORT_GPU_TARGETS";
  Whole.findCompilers(Files);
  Whole.findFlags(Files);
  Whole.findToolkit(Files);
  for (const File &In : Files)
    Porter(In, Whole).run();
}

void port(ArrayRef<BuildEditor *> Files) {
  // Any of the files may hand its variables to another.
  const bool HasOwnGpuTargets = any_of(Files, [](const BuildEditor *Editor) {
    return Editor->text().contains("GPU_TARGETS") &&
           !Editor->text().contains(PortFlags);
  });
  std::vector<File> Linked;
  for (BuildEditor *Editor : Files) {
    File Parsed{*Editor, parse(Editor->text())};
    if (sharesVariables(Parsed))
      Linked.push_back(std::move(Parsed));
    else
      portTogether(Parsed, HasOwnGpuTargets);
  }
  portTogether(Linked, HasOwnGpuTargets);
}

} // namespace hipify::make
