#include "project/inputs/OutsideLinks.h"
#include "index/Outline.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

std::set<StringRef> withIncluded(ArrayRef<StringRef> Roots,
                                 ArrayRef<StringRef> Candidates,
                                 Snapshot &Files) {
  StringMap<SmallVector<StringRef, 1>> ByName;
  for (const StringRef Path : Candidates)
    ByName[path::filename(Path)].push_back(Path);
  std::set<StringRef> Found(Roots.begin(), Roots.end());
  for (std::vector<StringRef> Open = Roots; !Open.empty();) {
    const Outline *Shape = Files.outline(Open.back());
    Open.pop_back();
    if (!Shape)
      continue;
    for (const Outline::Line &Line :
         concat<const Outline::Line>(Shape->Lines, Shape->IncludesInStrings)) {
      const std::string Ending =
          "/" + (Line.Path.contains("./") ? Line.Path.rsplit("./").second
                                          : Line.Path.ltrim('/'))
                    .str();
      for (const StringRef Path : ByName.lookup(path::filename(Line.Path)))
        if (Path.ends_with(Ending) && Found.insert(Path).second)
          Open.push_back(Path);
    }
  }
  return Found;
}

static bool isCompiledCuda(const Input &File, Snapshot &Files) {
  if (File.Kind != InputKind::Source || !isMainFileName(File.Path))
    return false;
  const StringRef Text = Files.read(File.Path).Text;
  const Outline *Shape = Files.outline(File.Path);
  return Text.contains("__global__") || Text.contains("__device__") ||
         Text.contains("<<<") || Text.contains("<cu") ||
         (Shape && !Shape->Used.empty());
}

std::string keepOutsideAsLinks(std::vector<Input> &Inputs, Snapshot &Files) {
  if (all_of(Inputs,
             [](const Input &Each) { return Each.OutsideLink.empty(); }))
    return "";
  std::vector<StringRef> Roots, Outside;
  for (const Input &Each : Inputs)
    if (Each.OutsideLink.empty() ? Each.Kind == InputKind::Source
                                 : isCompiledCuda(Each, Files))
      Roots.emplace_back(Each.Path);
    else if (!Each.OutsideLink.empty())
      Outside.emplace_back(Each.Path);
  // The needed files, and the folders that lead to them.
  StringSet<> Needed;
  for (StringRef Path : withIncluded(Roots, Outside, Files))
    while (!Path.empty() && Needed.insert(Path).second)
      Path = path::parent_path(Path);

  std::vector<Input> Kept;
  std::string Unported;
  for (Input &Each : Inputs) {
    if (Each.OutsideLink.empty() || Needed.contains(Each.Path)) {
      Kept.push_back(std::move(Each));
      continue;
    }
    StringRef Top = Each.Path, Spelling = Each.Spelling;
    while (Top != Each.OutsideLink &&
           !Needed.contains(path::parent_path(Top))) {
      Top = path::parent_path(Top);
      Spelling = path::parent_path(Spelling);
    }
    if (Each.Kind == InputKind::Source && Unported.empty())
      Unported = Spelling;
    // The files of one folder follow each other.
    if (Kept.empty() || Kept.back().Path != Top)
      Kept.push_back({InputKind::Link, Top.str(), Spelling.str(), Each.Tree,
                      canonicalPath(Top), Each.OutsideLink});
  }
  Inputs = std::move(Kept);
  return Unported;
}

} // namespace hipify
