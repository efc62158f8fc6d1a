#include "buildfiles/PortCMake.h"
#include "buildfiles/CMakeProject.h"
#include "buildfiles/PortFlags.h"
#include "buildfiles/PortPaths.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify::cmake {

namespace {

/// Ports the words of one command.
class WordPorter {
public:
  WordPorter(ScriptEditor &Script, const Command &Call)
      : Script(Script), Editor(Script.Editor), Whole(Script.Whole),
        Db(Editor.db()), Call(Call), Assigned(assignmentOf(Call)),
        TestsId(any_of(Call.Arguments, [](const Argument &Each) {
          return Each.Value.contains("CUDA_COMPILER_ID") ||
                 Each.Value.contains("_AND_ID:CUDA");
        })) {}
  void run();

private:
  void linkLibrary(StringRef Part, const BuildName &Row);
  bool portValue(StringRef Name, StringRef Reference);
  void portName(StringRef Name, StringRef Within);
  void portLanguageTests(StringRef Value);
  void portLibraries(ArrayRef<Argument> Arguments);
  FlagStyle styleOf(const Argument &Flags) const;
  void portFlags(ArrayRef<Argument> Arguments);
  void portTools();
  void definePlatform();

  ScriptEditor &Script;
  BuildEditor &Editor;
  const Project &Whole;
  const Database &Db;
  const Command &Call;
  const Assignment Assigned;
  /// Whether the command asks which compiler CUDA's is.
  const bool TestsId;
};

} // namespace

void WordPorter::linkLibrary(StringRef Part, const BuildName &Row) {
  Editor.report(Part, Row);
  if (Row.Fidelity == Grade::Manual)
    return;
  Script.needPackage(Row.Package);
  if (!Row.Hip.empty())
    Editor.replace(Part, Row.Hip);
  else if (Call.Name == "if" || Call.Name == "elseif")
    Editor.replace(Part, "NONE");
  else
    Editor.remove(Part);
}

/// The library of a variable such as `CUDA_curand_LIBRARY`.
static const BuildName *libraryOf(StringRef Name, const Database &Db) {
  if (!Name.consume_front("CUDA_") ||
      !(Name.consume_back("_LIBRARY") || Name.consume_back("_LIBRARIES")))
    return nullptr;
  const BuildName *Row = findBuildName(Db, Name, BuildRole::Library);
  return Row ? Row : findBuildName(Db, Name.lower(), BuildRole::Library);
}

/// Ports a variable that a package sets and HIP's has no equivalent of. \p
/// Reference is empty if \p Name stands bare.
bool WordPorter::portValue(StringRef Name, StringRef Reference) {
  const BuildName *Row = findBuildName(Db, Name, BuildRole::Value);
  if (!Row)
    Row = libraryOf(Name, Db);
  if (!Row || Whole.All.isDefined(Name))
    return false;
  if (Reference.empty() && Row->Fidelity != Grade::Manual) {
    Script.needPackage(Row->Package);
    Script.need("set(" + Name + " \"" + Row->Hip + "\")");
  } else {
    linkLibrary(Reference.empty() ? Name : Reference, *Row);
  }
  return true;
}

static std::string settingOf(const BuildName &Row, VersionTuple Version) {
  std::string Setting = Row.Setting.str();
  for (const auto &[Field, Number] :
       {std::pair{StringRef("{major}"), Version.getMajor()},
        {"{minor}", Version.getMinor().value_or(0)}})
    if (const size_t At = Setting.find(Field); At != std::string::npos)
      Setting.replace(At, Field.size(), utostr(Number));
  return Setting;
}

void WordPorter::portName(StringRef Name, StringRef Within) {
  const StringRef Before = Within.take_front(Name.begin() - Within.begin());
  const bool IsClosed = Name.end() != Within.end() && *Name.end() == '}';
  const StringRef Reference = Before.ends_with("${") && IsClosed
                                  ? StringRef(Name.begin() - 2, Name.size() + 3)
                                  : "";
  if (Before.ends_with("ENV{")) {
    if (const BuildName *Row = findBuildName(Db, Name, BuildRole::Toolkit))
      Editor.replace(Name, Row->Hip);
    return;
  }
  const bool IsWhole = Name.size() == Within.size();
  const bool IsTarget = Name.starts_with("CUDA::");
  if (Whole.OwnNames.contains(Name) ||
      (Reference.empty() &&
       (Call.Name == "message" ||
        (!IsWhole && !IsTarget && !Before.contains("$<") &&
         !Before.ends_with("{") && !Before.ends_with("@")))))
    return;
  if (const BuildName *Row =
          IsTarget
              ? findBuildName(Db, Name.split("::").second, BuildRole::Library)
              : nullptr)
    return linkLibrary(Name, *Row);
  if (Name == ArchitecturesVariable && !Whole.ComputesWithArchitectures)
    return Editor.replace(Name, "CMAKE_HIP_ARCHITECTURES");
  if (portValue(Name, Reference))
    return;
  const BuildName *Row = findBuildName(Db, Name, BuildRole::Name);
  if (!Row || (Whole.All.isDefined(Name) &&
               (!Row->Setting.empty() || !Row->Package.empty())))
    return;
  Editor.report(Name, *Row);
  Script.needPackage(Row->Package);
  if (!Row->Setting.empty())
    Script.needConstant("set(" + Name + " " +
                        settingOf(*Row, Editor.options().CudaVersion) + ")");
  if (!Row->Hip.empty())
    Editor.replace(Name, hipSpelling(*Row, Name));
}

/// Ports the language and the compiler's id where an expression tests them.
void WordPorter::portLanguageTests(StringRef Value) {
  for (const StringRef Name : identifiersIn(Value)) {
    if (!is_contained({"NVIDIA", "CUDA", "DEVICE_LINK"}, Name))
      continue;
    const StringRef Before = Value.take_front(Name.begin() - Value.begin());
    const StringRef Test = Before.substr(Before.rfind('<') + 1);
    if (Name == "NVIDIA" && TestsId)
      Editor.replace(Name, "Clang");
    else if (Name == "CUDA" && !Test.contains('>') &&
             (Test.starts_with("COMPILE_LANG") ||
              Test.starts_with("LINK_LANG")))
      Editor.replace(Name, "HIP");
    else if (Name == "DEVICE_LINK" && Before.ends_with("$<"))
      Editor.report(Name, Grade::Manual, Name,
                    "HIP has no step that links device code; give these "
                    "options to the link itself, in Clang's spelling");
  }
}

/// Ports libraries that are given by name.
void WordPorter::portLibraries(ArrayRef<Argument> Arguments) {
  for (const WordRun &Run : splitWords(Editor.text(), Arguments))
    for (const Span Word : Run.List) {
      const StringRef Text = Editor.text(Word);
      StringRef Name = Text;
      if (const StringRef File = Text.rsplit("/lib").second; !File.empty())
        Name = File.substr(File.rfind("/lib") + 1).split('.').first;
      Name.consume_front("-l");
      if (const BuildName *Row = findBuildName(Db, Name, BuildRole::Library);
          Row && !Whole.OwnNames.contains(Name) && Name != "toolkit")
        linkLibrary(Text, *Row);
    }
}

static bool isQuoted(const Argument &Each) {
  return Each.Value.size() != Each.Whole.End - Each.Whole.Begin;
}

FlagStyle WordPorter::styleOf(const Argument &Flags) const {
  const StringRef Variable = Assigned.Variable;
  if (Variable.empty()
          ? takesFlagString(Call, Flags)
          : Call.Name == "string" || Call.Name == "separate_arguments" ||
                Flags.Value.contains("SHELL:"))
    return FlagStyle::CMakeString;
  if (!Whole.FlagStrings.contains(Variable))
    return FlagStyle::CMakeList;
  return Whole.FlagLists.contains(Variable) ? FlagStyle::CMakeBoth
                                            : FlagStyle::CMakeString;
}

void WordPorter::portFlags(ArrayRef<Argument> Arguments) {
  const auto ArgumentOf = [&](Span Word) {
    return *partition_point(Arguments, [&](const Argument &Each) {
      return Each.Whole.End <= Word.Begin;
    });
  };
  // A property's value has to remain one argument, whatever it becomes.
  const bool NeedsQuotes = StringRef(Call.Name).starts_with("set_") &&
                           Arguments.size() == 1 && !isQuoted(Arguments[0]);
  const auto IsQuoted = [&](Span Word) {
    return NeedsQuotes || isQuoted(ArgumentOf(Word));
  };
  for (const WordRun &Run : splitWords(Editor.text(), Arguments)) {
    const bool ForNvcc = Run.For == Language::Cuda ||
                         (Run.For == Language::Any &&
                          (Whole.NvccFlags.contains(Assigned.Variable) ||
                           any_of(Run.List, [&](Span Word) {
                             return isNvccOnly(Editor.text(Word), Db);
                           })));
    if (Run.List.empty())
      continue;
    if (!ForNvcc) {
      if (!Whole.Libraries.contains(Assigned.Variable))
        for (const Span Word : Run.List)
          portLibraryFlag(Editor, Editor.text(Word));
      continue;
    }
    portNvccFlags(Editor, Run.List,
                  {styleOf(ArgumentOf(Run.List.front())), Whole.All, IsQuoted});
  }
  if (!NeedsQuotes)
    return;
  const Span Value = Arguments[0].Whole;
  const StringRef Spaced = Editor.text().slice(
      Editor.text().take_front(Value.Begin).rtrim(' ').size(), Value.End);
  const std::string Ported = Editor.ported(Spaced);
  if (const StringRef Bare = StringRef(Ported).trim();
      Ported != Spaced &&
      (Bare.empty() || Bare.find_first_of(" ;") != StringRef::npos))
    Editor.replace(Spaced, " \"" + Bare + "\"");
}

static bool runsPrograms(const Command &Call) {
  return is_contained(
      {"add_custom_command", "add_custom_target", "execute_process"},
      Call.Name);
}

/// Reports the commands that run or look for CUDA's programs and files.
void WordPorter::portTools() {
  const bool Runs = runsPrograms(Call);
  const bool Searches = StringRef(Call.Name).starts_with("find_");
  if (!Runs && !Searches)
    return;
  for (const Argument &Each : drop_begin(Call.Arguments, !Call[0].empty())) {
    const StringRef Name = Each.Value.substr(Each.Value.rfind('/') + 1);
    const auto IsCompiler = [](StringRef Word) {
      return Word.contains("${CMAKE_CUDA_COMPILER}") ||
             Word.contains("_NVCC_EXECUTABLE}");
    };
    if (Runs && (findBuildName(Db, Name, BuildRole::Program) ||
                 IsCompiler(Name) || isNvccOnly(Each.Value, Db) ||
                 any_of(Whole.All.wordsBehind(Each.Value), IsCompiler)))
      return Editor.report(Each.Value, Grade::Manual, "nvcc",
                           "this command runs one of CUDA's programs; write "
                           "it for Clang, and see --translate-flags");
    if (Searches && (findBuildName(Db, Name, BuildRole::Program) ||
                     findBuildName(Db, Name, BuildRole::Library) ||
                     (Name.ends_with(".h") && Db.findHeader(Name))))
      return Editor.report(Each.Value, Grade::Manual, Name,
                           "this looks for NVIDIA's " + Name +
                               "; use the target of ROCm's package instead");
  }
}

/// Another compiler than HIP's has to be told which platform the headers serve.
void WordPorter::definePlatform() {
  if (!StringRef(Call.Name).ends_with("include_directories"))
    return;
  StringRef Scope;
  for (const Argument &Each : Call.Arguments) {
    if (is_contained({"PRIVATE", "PUBLIC", "INTERFACE"}, Each.Value))
      Scope = Each.Value;
    StringSet<> Sources;
    Sources.insert_range(variablesIn(Each.Value));
    const auto IsToolkit = [&](StringRef Name) {
      const BuildName *Row = findBuildName(Db, Name, BuildRole::Name);
      return Row && Row->Package == "hip";
    };
    if ((!mentionsToolkit(Each.Value, Whole.Toolkits, Db) &&
         none_of(Whole.All.feeding(Sources).keys(), IsToolkit)) ||
        Script.NamesPlatform)
      continue;
    if (Scope.empty())
      return Script.need("add_compile_definitions(" + PlatformMacro + ")");
    return Editor.addLineAfter(Script.text(), "target_compile_definitions(" +
                                                  Call[0] + " " + Scope + " " +
                                                  PlatformMacro + ")");
  }
}

void WordPorter::run() {
  if (const BuildName *Row = findBuildName(Db, Call.Name, BuildRole::Name);
      Row && !Whole.OwnNames.contains(Call.Name)) {
    const StringRef Name = Script.text().take_front(Call.Name.size());
    Editor.report(Name, *Row);
    Editor.replace(Name, hipSpelling(*Row, Name));
  }
  for (const Argument &Each : Call.Arguments) {
    if (Call.Name != "message" && Call.Name != "option") {
      portSourceNames(Editor, Each.Value);
      for (const StringRef Word : split(Each.Value, ' '))
        portToolkitPaths(Editor, Word, Whole.Toolkits, "");
      portLanguageTests(Each.Value);
    }
    for (const StringRef Name : identifiersIn(Each.Value))
      portName(Name, Each.Value);
  }
  if (Call.Name == "link_libraries" || Call.Name == "target_link_libraries")
    portLibraries(ArrayRef(Call.Arguments)
                      .drop_front(Call.Name[0] == 't' && !Call[0].empty()));
  if (Whole.Libraries.contains(Assigned.Variable))
    portLibraries(Assigned.Values);
  portFlags(Assigned.Variable.empty() ? compileOptionsOf(Call)
                                      : Assigned.Values);
  if (Assigned.Variable.empty() && compileOptionsOf(Call).empty() &&
      !is_contained({"message", "if", "elseif", "string", "option"},
                    Call.Name) &&
      !runsPrograms(Call))
    for (const Argument &Each : Call.Arguments)
      if (isNvccOnly(Each.Value, Db)) {
        Editor.report(Each.Value, Grade::Manual, Each.Value.split('=').first,
                      "cannot tell what " + Call.Name +
                          " does with nvcc's options; see --translate-flags "
                          "for Clang's");
        break;
      }
  portTools();
  definePlatform();
}

void port(ArrayRef<BuildEditor *> Editors) {
  if (Editors.empty())
    return;
  std::vector<File> Files;
  Files.reserve(Editors.size());
  for (BuildEditor *Editor : Editors)
    Files.push_back({*Editor, parse(Editor->text())});
  Project Whole(Files, Editors.front()->db());
  Whole.LastFlags = lastCompileFlags(Editors);
  for (const auto &[Editor, Syntax] : Files) {
    if (!Syntax.Fault.empty())
      Editor.report(Editor.text().substr(Syntax.FaultOffset, 1), Grade::Manual,
                    "syntax", Syntax.Fault + ", so the file is left as it is");
    ScriptEditor Script(Editor, Whole);
    for (const Command &Call : Syntax.Commands) {
      Script.enter(Call);
      if (portCommand(Script, Call))
        continue;
      WordPorter(Script, Call).run();
      portProperties(Script, Call);
      removeIfIdle(Script);
    }
  }
}

} // namespace hipify::cmake
