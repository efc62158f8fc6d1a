// `--diff`: the outputs as one patch that `git apply` takes whole.

#include "database/VendorNames.h"
#include "project/output/Delivery.h"
#include "report/Patch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

/// The folder that the patch's paths start from. Within a repository, git reads
/// them from its top, and skips in silence those that lead elsewhere.
static std::string patchBase(ArrayRef<std::string> Paths, StringRef Here) {
  const auto HoldsAll = [&](StringRef Folder) {
    return all_of(Paths,
                  [&](StringRef Path) { return isWithin(Path, Folder); });
  };
  StringRef Nearest = HoldsAll(Here) ? Here : path::parent_path(Paths.front());
  while (!HoldsAll(Nearest))
    Nearest = path::parent_path(Nearest);
  for (StringRef Top = Nearest; !Top.empty(); Top = path::parent_path(Top))
    if (fs::exists(joinPath(Top, ".git")))
      return Top.str();
  return Nearest.str();
}

Receipt patchOf(const Plan &Planned, ArrayRef<Output> Outputs, bool Abridged) {
  Receipt Result;
  if (Outputs.empty())
    return Result;
  // git patches no file through a link.
  std::vector<std::string> Paths;
  for (const Output &Each : Outputs)
    Paths.push_back(canonicalPath(Each.Port ? Each.Port->Path : Each.Path));
  std::vector<std::string> Reached = Paths;
  for (const Output &Each : Outputs)
    if (Each.Placed)
      Reached.push_back(joinPath(Each.Placed->SupportRoot, "any"));
  const std::string Here = canonicalPath("."), Base = patchBase(Reached, Here);

  StringSet<> Patched;
  std::vector<std::string> LeftOut;
  for (const auto [Each, Path] : zip_equal(Outputs, Paths)) {
    const std::string From = relativePath(Path, Base);
    if (!Each.Port) {
      if (!Patched.insert(Path).second)
        continue;
      const std::optional<std::string> Old =
          expectedToOptional(readSource(Path));
      if (!Abridged)
        Result.Printed += makePatch(
            {Old ? StringRef(From) : "", Old.value_or("")}, {From, Each.Text});
      else if (Old != Each.Text)
        LeftOut.push_back(supportHeaderIn(Path).str());
      continue;
    }
    const std::string To =
        Each.Placed->Overwrites ? Path : canonicalName(Each.Path);
    if (!Patched.insert(Path).second)
      continue;
    if (To != Path && fs::exists(To))
      Result.Faults.push_back({Planned.spell(Each.Path),
                               "exists, so the patch cannot give a port "
                               "its name; try --keep-names"});
    else if (Each.Port->Changed || To != Path)
      Result.Printed += makePatch({From, Each.Port->Source},
                                  {relativePath(To, Base), Each.Text},
                                  Each.Port->SourceLines);
  }
  if (!LeftOut.empty())
    Result.Notes.push_back("into a file or a pipe, the patch also has " +
                           counted(LeftOut.size(), "header") +
                           " in hipify_half/: " + join(LeftOut, ", "));
  if (!Result.Printed.empty() &&
      !all_of(Paths, [&](StringRef Path) { return isWithin(Path, Here); }))
    Result.Notes.push_back("run git apply in " + Base);
  return Result;
}

} // namespace hipify
