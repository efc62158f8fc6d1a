#ifndef HIPIFY_BUILDFILES_CMAKEPROJECT_H
#define HIPIFY_BUILDFILES_CMAKEPROJECT_H

#include "buildfiles/BuildEditor.h"
#include "buildfiles/CMakeSyntax.h"

namespace hipify::cmake {

struct File {
  BuildEditor &Editor;
  Script Syntax;
};

/// What a command puts into a variable.
struct Assignment {
  /// Empty if the command sets none.
  llvm::StringRef Variable;
  llvm::ArrayRef<Argument> Values;
  /// A variable that it reads by name, as `list(JOIN)` does.
  llvm::StringRef Source;
};

Assignment assignmentOf(const Command &Call);

/// The arguments of \p Call that are flags for a compiler, if it takes any.
llvm::ArrayRef<Argument> compileOptionsOf(const Command &Call);

/// Whether \p Call takes \p Options, which are among its compileOptionsOf, for
/// a string of flags.
bool takesFlagString(const Command &Call, const Argument &Options);

/// Whether \p Variable is a string of nvcc's flags that CMake itself reads.
bool isNvccFlagsVariable(llvm::StringRef Variable);

inline constexpr llvm::StringLiteral ArchitecturesVariable =
    "CMAKE_CUDA_ARCHITECTURES";

/// What all of a project's scripts do with their variables and targets.
struct Project {
  Project(llvm::ArrayRef<File> Files, const Database &Db);

  Variables All;
  /// They hold flags for nvcc and for nothing else.
  llvm::StringSet<> NvccFlags;
  /// They end up in a string of flags that is split at spaces, and in a list
  /// whose every element is one option.
  llvm::StringSet<> FlagStrings, FlagLists;
  /// They end up among a target's libraries.
  llvm::StringSet<> Libraries;
  /// They hold the toolkit's path.
  llvm::StringSet<> Toolkits;
  /// The targets and commands that the project defines.
  llvm::StringSet<> OwnNames;
  /// Whether it does more with ArchitecturesVariable than set and print it.
  bool ComputesWithArchitectures = false;
  /// Whether it has commands of the package CUDA, which enables no language.
  bool UsesFindCuda = false;
  /// See lastCompileFlags.
  std::string LastFlags;
};

/// Edits one script, command by command.
class ScriptEditor {
public:
  ScriptEditor(BuildEditor &Editor, const Project &Whole)
      : Editor(Editor), Whole(Whole), NamesCuda(Editor.text().contains("CUDA")),
        NamesPlatform(Editor.text().contains(PlatformMacro)) {}

  BuildEditor &Editor;
  const Project &Whole;
  /// Whether the word `CUDA`, and PlatformMacro, are anywhere in the script.
  const bool NamesCuda, NamesPlatform;

  /// Whether the port has said where the GPUs are chosen.
  bool ExplainsGpus = false;

  /// Makes \p Call the command that the other members are about.
  void enter(const Command &Call);
  llvm::StringRef text() const { return Current; }

  /// Puts \p Line before the command, unless it has surely run by then.
  void need(const llvm::Twine &Line);
  /// The same for a line that does no harm elsewhere. It goes before the
  /// outermost branch, where one copy serves all later commands.
  void needConstant(const llvm::Twine &Line);
  void needPackage(llvm::StringRef Package);
  /// Records that the command itself finds \p Package.
  void provide(llvm::StringRef Package);
  /// Records \p Step, and tells whether the command may be the first to take
  /// it.
  bool isFirst(llvm::StringRef Step);

private:
  struct Block {
    /// The command that opens it.
    llvm::StringRef Opening;
    llvm::StringSet<> Done;
  };

  std::vector<Block> Open{1};
  llvm::StringRef Current;
  /// The command before which lines can go: nothing can stand before `elseif`.
  llvm::StringRef Place;
  size_t PlaceDepth = 0;
  bool InCondition = false;
};

/// Ports the commands that need more than new names. Returns true if nothing
/// is left of \p Call to port.
bool portCommand(ScriptEditor &Script, const Command &Call);

/// Ports the properties of CUDA's that \p Call sets, once its words are ported.
void portProperties(ScriptEditor &Script, const Command &Call);

/// Removes the command if it added options, and the port has dropped them all.
void removeIfIdle(ScriptEditor &Script);

} // namespace hipify::cmake

#endif
