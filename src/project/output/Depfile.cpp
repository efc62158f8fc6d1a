#include "project/output/Depfile.h"
#include "base/Files.h"
#include "clang/Basic/MakeSupport.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace hipify {

static Error append(std::string &Text, StringRef Path, StringRef Separator) {
  if (Path.contains('\n'))
    return createStringError("a depfile cannot name a path with a line break");
  SmallString<128> Quoted;
  clang::quoteMakeTarget(Path, Quoted);
  Text += join(split(Quoted, ':'), "\\:") + Separator.str();
  return Error::success();
}

Expected<std::string>
makeDepfile(const Plan &Planned,
            ArrayRef<std::vector<std::string>> Dependencies,
            ArrayRef<std::string> Shared, StringRef Target) {
  std::map<std::string, std::set<std::string>> Rules;
  for (const auto [Placed, Read] : zip_equal(Planned.Jobs, Dependencies)) {
    const Input &From = Placed.From;
    if (From.Kind != InputKind::Source && From.Kind != InputKind::OtherFile)
      continue;
    std::set<std::string> &Needs =
        Rules[Target.empty() ? Planned.spell(Placed.Output) : Target.str()];
    if (From.Spelling != StandardInput)
      Needs.insert(From.Path);
    Needs.insert(Read.begin(), Read.end());
    Needs.insert(Shared.begin(), Shared.end());
    // A folder changes when a file is added to it.
    if (!Target.empty() && !From.Tree.empty())
      for (StringRef Folder = From.Path; Folder != From.Tree;)
        Needs.emplace(Folder = sys::path::parent_path(Folder));
  }

  std::string Text;
  std::set<std::string> Prerequisites;
  for (const auto &[Output, Needs] : Rules) {
    if (Error Failure = append(Text, Output, ":"))
      return std::move(Failure);
    for (const std::string &Path : Needs) {
      Text += " \\\n  ";
      if (Error Failure = append(Text, Path, ""))
        return std::move(Failure);
      Prerequisites.insert(Path);
    }
    Text += '\n';
  }
  // Without a rule of its own, a header that is deleted would stop Make.
  for (const std::string &Path : Prerequisites)
    cantFail(append(Text, Path, ":\n"));
  return Text;
}

} // namespace hipify
