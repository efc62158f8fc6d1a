#include "buildfiles/BuildFiles.h"
#include "buildfiles/CMakeSyntax.h"
#include "buildfiles/MakeSyntax.h"
#include "buildfiles/PortCMake.h"
#include "buildfiles/PortMake.h"
#include "buildfiles/PortPaths.h"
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
  // Automake and Autoconf have languages of their own.
  if (is_contained({".am", ".in", ".md", ".txt", ".orig", ".prehip"},
                   Extension))
    return std::nullopt;
  if (is_contained({".mk", ".mak", ".make"}, Extension) ||
      is_contained({"Makefile", "makefile", "GNUmakefile"},
                   Name.split('.').first) ||
      Name == "Make.inc" || Name == "make.inc")
    return BuildSystem::Make;
  return std::nullopt;
}

std::vector<PortResult> portBuildFiles(ArrayRef<BuildFile> Files,
                                       const BuildOptions &Options,
                                       const Database &Db) {
  std::deque<BuildEditor> Editors;
  std::vector<BuildEditor *> ForCMake, ForMake;
  for (const BuildFile &File : Files)
    (buildSystemOf(File.Path) == BuildSystem::CMake ? ForCMake : ForMake)
        .push_back(&Editors.emplace_back(File, Options, Db));
  cmake::port(ForCMake);
  make::port(ForMake);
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
