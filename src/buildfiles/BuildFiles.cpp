#include "buildfiles/BuildFiles.h"
#include "buildfiles/CMakeSyntax.h"
#include "buildfiles/MakeSyntax.h"
#include "buildfiles/PortCMake.h"
#include "buildfiles/PortMake.h"
#include "buildfiles/PortPaths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <deque>

using namespace llvm;

namespace hipify {

std::optional<BuildSystem> buildSystemOf(StringRef Path) {
  const StringRef Name = sys::path::filename(Path);
  // CMake's own output.
  if (Path.contains("/CMakeFiles/"))
    return std::nullopt;
  if (Name == "CMakeLists.txt" || Name.ends_with(".cmake") ||
      Name.ends_with(".cmake.in"))
    return BuildSystem::CMake;
  const StringRef Extension = sys::path::extension(Name);
  const auto IsOneOf = [](StringRef Word, StringRef List) {
    return is_contained(split(List, ' '), Word);
  };
  if (IsOneOf(
          Name,
          "meson.build BUILD BUILD.bazel BUILD.gn BUCK SConstruct "
          "SConscript wscript configure.ac "
          "setup.py build.rs build.ninja build.sh xmake.lua premake5.lua") ||
      IsOneOf(Extension, ".bzl .pro .pri .gyp .vcxproj"))
    return BuildSystem::Other;
  // What follows `Makefile.` names a platform, unless it is a file's type.
  if (IsOneOf(
          Extension,
          ".c .cc .cpp .cxx .cu .cuh .h .hpp .o .PL .pl .py .sh .md .rst "
          ".txt .html .json .yaml .yml .orig .rej .bak .prehip .hipify-new"))
    return std::nullopt;
  if (IsOneOf(Extension, ".mk .mak .make") ||
      IsOneOf(Name.split('.').first, "Makefile makefile GNUmakefile") ||
      IsOneOf(Name, "Make.inc make.inc"))
    return Extension == ".am" || Extension == ".in" ? BuildSystem::Other
                                                    : BuildSystem::Make;
  return std::nullopt;
}

/// Each line of \p Text, up to any comment that starts with `#`.
static auto codeLines(StringRef Text) {
  return map_range(split(Text, '\n'),
                   [](StringRef Line) { return Line.split('#').first; });
}

/// Reports each line that names a renamed source, nvcc or Meson's language.
static void reportUnported(BuildEditor &Editor) {
  for (const StringRef Line : codeLines(Editor.text())) {
    std::vector<StringRef> Names = sourceNamesIn(Line);
    erase_if(Names, [&](StringRef Name) {
      return !isRenamed(Name, Editor.options());
    });
    if (!Names.empty()) {
      Editor.report(Names.front(), Grade::Manual, Names.front(),
                    Names.front() +
                        " is now named .hip, and only the files of "
                        "CMake and Make are ported; change this by hand");
      continue;
    }
    for (const StringRef Word : {"nvcc", "'cuda'"})
      if (const size_t At = Line.find_insensitive(Word); At != StringRef::npos)
        Editor.report(Line.substr(At, Word.size()), Grade::Manual, Word,
                      "this builds with CUDA, and only the files of CMake and "
                      "Make are ported; change it by hand, or build the "
                      "source tree with hipify-nvcc");
  }
}

static std::deque<BuildEditor> edit(ArrayRef<BuildFile> Files,
                                    const BuildOptions &Options,
                                    const Database &Db) {
  std::deque<BuildEditor> Editors;
  std::vector<BuildEditor *> ForCMake, ForMake;
  for (const BuildFile &File : Files) {
    BuildEditor &Editor = Editors.emplace_back(File, Options, Db);
    const std::optional<BuildSystem> System = buildSystemOf(File.Path);
    if (System == BuildSystem::Other)
      reportUnported(Editor);
    else
      (System == BuildSystem::CMake ? ForCMake : ForMake).push_back(&Editor);
  }
  cmake::port(ForCMake);
  make::port(ForMake);
  return Editors;
}

std::optional<unsigned> soleArchitecture(ArrayRef<BuildFile> Files,
                                         const Database &Db) {
  const BuildOptions Any;
  std::set<unsigned> Named;
  for (const BuildEditor &Editor : edit(Files, Any, Db))
    Named.insert(Editor.architectures().begin(), Editor.architectures().end());
  if (Named.size() != 1 || Named.contains(0))
    return std::nullopt;
  return *Named.begin();
}

std::vector<PortResult> portBuildFiles(ArrayRef<BuildFile> Files,
                                       const BuildOptions &Options,
                                       const Database &Db) {
  std::deque<BuildEditor> Editors = edit(Files, Options, Db);
  std::vector<PortResult> Results;
  Results.reserve(Editors.size());
  for (BuildEditor &Editor : Editors)
    Results.push_back(Editor.finish());
  return Results;
}

bool namesRenamedSource(const BuildFile &File, const BuildOptions &Options) {
  const auto Names = [&](Span Word) {
    return any_of(sourceNamesIn(textOf(File.Text, Word)),
                  [&](StringRef Name) { return isRenamed(Name, Options); });
  };
  if (buildSystemOf(File.Path) == BuildSystem::Other)
    return any_of(codeLines(File.Text), [&](StringRef Line) {
      return Names(spanIn(File.Text, Line));
    });
  if (buildSystemOf(File.Path) == BuildSystem::Make)
    return any_of(make::parse(File.Text).Phrases, [&](const auto &Phrase) {
      return any_of(Phrase.List, Names);
    });
  return any_of(cmake::parse(File.Text).Commands, [&](const auto &Call) {
    return any_of(Call.Arguments,
                  [&](const auto &Each) { return Names(Each.Whole); });
  });
}

} // namespace hipify
