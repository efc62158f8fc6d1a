#include "buildfiles/CMakeProject.h"
#include "buildfiles/PortPaths.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace hipify::cmake {

Assignment assignmentOf(const Command &Call) {
  const ArrayRef<Argument> All = Call.Arguments;
  const auto From = [&](size_t First) {
    return All.drop_front(std::min(First, All.size()));
  };
  if (Call.Name == "set")
    return {Call[0], From(1).take_until([](const Argument &Each) {
              return Each.Value == "CACHE" || Each.Value == "PARENT_SCOPE";
            })};
  if (Call.Name == "foreach")
    return {Call[0], From(1), Call[2] == "LISTS" ? Call[3] : ""};
  if (Call.Name == "separate_arguments" || Call.Name == "option" ||
      Call.Name == "find_library" || Call.Name == "find_path" ||
      Call.Name == "find_program")
    return {Call[0], Call.Name == "separate_arguments" ? From(2) : From(~0U)};
  if (Call.Name != "list" && Call.Name != "string")
    return {};
  if (is_contained({"APPEND", "PREPEND", "INSERT", "CONCAT", "REMOVE_ITEM"},
                   Call[0]))
    return {Call[1], From(2)};
  if (Call[0] == "JOIN")
    return Call.Name == "list" ? Assignment{Call[3], {}, Call[1]}
                               : Assignment{Call[2], From(3)};
  if (Call[0] == "REPLACE")
    return {Call[3], From(4)};
  return {};
}

ArrayRef<Argument> compileOptionsOf(const Command &Call) {
  const ArrayRef<Argument> All = Call.Arguments;
  if (is_contained({"add_compile_options", "add_link_options",
                    "add_definitions", "target_compile_options",
                    "target_link_options"},
                   Call.Name))
    return All;
  for (const auto [Position, Each] : enumerate(All))
    if (is_contained({"COMPILE_FLAGS", "COMPILE_OPTIONS", "LINK_FLAGS",
                      "INTERFACE_COMPILE_OPTIONS"},
                     Each.Value) &&
        StringRef(Call.Name).starts_with("set_"))
      return Call.Name == "set_property"
                 ? All.drop_front(Position + 1)
                 : All.drop_front(Position + 1).take_front();
  return {};
}

bool takesFlagString(const Command &Call, const Argument &Options) {
  return Options.Value.contains("SHELL:") ||
         (StringRef(Call.Name).starts_with("set_") &&
          compileOptionsOf(Call).begin()[-1].Value.ends_with("_FLAGS"));
}

bool isNvccFlagsVariable(StringRef Variable) {
  return Variable.starts_with("CMAKE_CUDA_FLAGS") ||
         Variable.starts_with("CUDA_NVCC_FLAGS");
}

static bool computesWithArchitectures(const Command &Call) {
  if (Call.Name == "message" || Call.Name == "unset" ||
      Call.Name == "set_property" || Call.Name == "set_target_properties")
    return false;
  const bool Sets = assignmentOf(Call).Variable == ArchitecturesVariable;
  // Whether it is set at all is a question that the port answers too.
  const bool Asks = Call.Name == "if" && Call.Arguments.size() <= 3 &&
                    Call.Arguments.size() > 1 &&
                    Call.Arguments.back().Value == ArchitecturesVariable;
  return !Sets && !Asks && any_of(Call.Arguments, [](const Argument &Each) {
    return Each.Value.contains(ArchitecturesVariable);
  });
}

namespace {

/// The variables that commands hand to compilers and to the linker.
struct Uses {
  StringSet<> ForNvcc, ForOthers, AsString, AsList, Linked;
  /// Strings that the script itself splits into lists.
  StringSet<> Split;

  void addOptions(const File &In, ArrayRef<Argument> Options, bool ForAll);
  void addShapes(const Command &Call);
};

} // namespace

void Uses::addOptions(const File &In, ArrayRef<Argument> Options, bool ForAll) {
  for (const WordRun &Run : splitWords(In.Editor.text(), Options)) {
    StringRef Before;
    for (const Span Word : Run.List) {
      const StringRef Text = In.Editor.text(Word);
      const bool ForHost = Text.starts_with("-Xcompiler") ||
                           Text.starts_with("--compiler-options") ||
                           Before == "-Xcompiler" ||
                           Before == "--compiler-options";
      if (ForHost || Run.For == Language::Other ||
          (Run.For == Language::Any && ForAll))
        ForOthers.insert_range(variablesIn(Text));
      else if (Run.For == Language::Cuda)
        ForNvcc.insert_range(variablesIn(Text));
      Before = Text;
    }
  }
}

void Uses::addShapes(const Command &Call) {
  for (const Argument &Each : compileOptionsOf(Call))
    (takesFlagString(Call, Each) ? AsString : AsList)
        .insert_range(variablesIn(Each.Value));
  if (Call.Name != "separate_arguments" &&
      (Call.Name != "string" || Call[0] != "REPLACE" || Call[1] != " "))
    return;
  if (Call.Arguments.size() == 1)
    Split.insert(Call[0]);
  for (const Argument &Each : assignmentOf(Call).Values)
    Split.insert_range(variablesIn(Each.Value));
}

Project::Project(ArrayRef<File> Files, const Database &Db) {
  Uses Used;
  for (const File &In : Files)
    for (const Command &Call : In.Syntax.Commands) {
      const auto [Variable, Values, Source] = assignmentOf(Call);
      if (!Variable.empty())
        All.define(Variable);
      if (!Source.empty())
        All.copy(Variable, Source);
      for (const WordRun &Run : splitWords(In.Editor.text(), Values))
        for (const Span Word : Run.List)
          All.assign(Variable, In.Editor.text(Word));
      if (isNvccFlagsVariable(Variable)) {
        Used.ForNvcc.insert(Variable);
        if (Variable.starts_with("CMAKE_"))
          Used.AsString.insert(Variable);
      } else if (Variable.starts_with("CMAKE_") && Variable.contains("FLAGS")) {
        Used.ForOthers.insert(Variable);
      }
      Used.addShapes(Call);
      Used.addOptions(In, Values, false);
      Used.addOptions(In, compileOptionsOf(Call), true);
      if (Call.Name == "target_link_libraries" || Call.Name == "link_libraries")
        Used.Linked.insert_range(variablesIn(In.Editor.text(Call.Whole)));
      if (is_contained({"add_library", "cuda_add_library"}, Call.Name))
        OwnNames.insert(Call[0]);
      if (is_contained({"function", "macro"}, Call.Name))
        OwnNames.insert(Call[0].lower());
      ComputesWithArchitectures |= computesWithArchitectures(Call);
      UsesFindCuda |= StringRef(Call.Name).starts_with("cuda_add_");
    }

  const StringSet<> Shared = All.feeding(std::move(Used.ForOthers));
  for (const auto &Name : All.feeding(std::move(Used.ForNvcc)))
    if (!Shared.contains(Name.getKey()) || isNvccFlagsVariable(Name.getKey()))
      NvccFlags.insert(Name.getKey());
  FlagLists = All.feeding(std::move(Used.AsList), Used.Split);
  Used.AsString.insert_range(Used.Split.keys());
  // The package CUDA takes its variables in either form.
  for (const StringRef Name : NvccFlags.keys())
    if (isNvccFlagsVariable(Name) && !FlagLists.contains(Name))
      Used.AsString.insert(Name);
  FlagStrings = All.feeding(std::move(Used.AsString));
  Libraries = All.feeding(std::move(Used.Linked));

  Toolkits = All.holding([&](StringRef Word) {
    return findToolkitPath(Word, Db).second ||
           any_of(identifiersIn(Word), [&](StringRef Name) {
             return findBuildName(Db, Name, BuildRole::Toolkit);
           });
  });
  for (const BuildName &Row : Db.rows<BuildName>())
    if (Row.Role == BuildRole::Toolkit || Row.Role == BuildRole::Value)
      Toolkits.insert(Row.Cuda);
  Toolkits = All.fedBy(std::move(Toolkits));
}

void ScriptEditor::enter(const Command &Call) {
  const StringRef Name = Call.Name;
  Place = Current = Editor.text(Call.Whole);
  InCondition = Name == "if" || Name == "elseif";
  if (Name.starts_with("end") && Open.size() > 1)
    Open.pop_back();
  PlaceDepth = Open.size() - 1;
  if (Name.starts_with("else") && Open.size() > 1) {
    Open.back().Done.clear();
    Place = Open.back().Opening;
    --PlaceDepth;
  } else if (is_contained(
                 {"if", "foreach", "while", "function", "macro", "block"},
                 Name)) {
    Open.push_back({Current, {}});
  }
}

bool ScriptEditor::isFirst(StringRef Step) {
  return none_of(ArrayRef(Open)
                     .take_front(PlaceDepth + 1)
                     .take_back(MaxBuildNesting),
                 [&](const Block &Each) { return Each.Done.contains(Step); }) &&
         Open[PlaceDepth].Done.insert(Step).second;
}

void ScriptEditor::need(const Twine &Line) {
  if (isFirst(Line.str()))
    Editor.addLineBefore(Place, Line);
}

void ScriptEditor::needConstant(const Twine &Line) {
  const SaveAndRestore Command(Place);
  const SaveAndRestore Depth(PlaceDepth);
  for (unsigned Left = MaxBuildNesting;
       Left && Open[PlaceDepth].Opening.starts_with_insensitive("if"); --Left)
    Place = Open[PlaceDepth--].Opening;
  need(Line);
}

void ScriptEditor::needPackage(StringRef Package) {
  // A condition may be asking whether the package is there.
  if (!Package.empty() && isFirst((Package + (InCondition ? "?" : "")).str()))
    Editor.addLineBefore(Place, "find_package(" + Package +
                                    (InCondition ? " QUIET)" : " REQUIRED)"));
}

void ScriptEditor::provide(StringRef Package) {
  Open.back().Done.insert(Package);
  Open.back().Done.insert((Package + "?").str());
}

} // namespace hipify::cmake
