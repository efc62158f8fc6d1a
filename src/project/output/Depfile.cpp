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

/// No spelling of some characters is read alike by Make and Ninja. Both follow
/// links, so such a path is named through one beside the depfile.
static Expected<std::string> nameFor(const std::string &Path,
                                     StringRef Depfile) {
  constexpr StringLiteral Unspellable = "=;|*?%\\\"'&<>^`\t\n\r";
  if (Path.find_first_of(Unspellable) == std::string::npos)
    return Path;
  std::string Link =
      (Depfile + ".links/" + utohexstr(digestOfText(Path))).str();
  if (canonicalName(Link).find_first_of(Unspellable) == std::string::npos)
    Link = canonicalName(Link);
  else if (Link.find_first_of(Unspellable) != std::string::npos)
    return Path;
  if (readLink(Link) != Path)
    if (Error Failure = writeLink(Link, Path))
      return pathError(Link, "cannot write: " + toString(std::move(Failure)));
  return Link;
}

Error writeDepfile(StringRef Depfile, const Plan &Planned,
                   ArrayRef<std::vector<std::string>> Dependencies,
                   ArrayRef<std::string> Shared, StringRef Target) {
  std::map<std::string, std::set<std::string>> Rules;
  for (const auto [Placed, Read] : zip_equal(Planned.Jobs, Dependencies)) {
    const Input &From = Placed.From;
    if (!From.isRead() && From.Kind != InputKind::OtherFile)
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
      return Failure;
    for (const std::string &Path : Needs) {
      Text += " \\\n  ";
      Expected<std::string> Name = nameFor(Path, Depfile);
      if (Error Failure = Name ? append(Text, *Name, "") : Name.takeError())
        return Failure;
      Prerequisites.insert(*Name);
    }
    Text += '\n';
  }
  // Without a rule of its own, a header that is deleted would stop Make.
  for (const std::string &Path : Prerequisites)
    cantFail(append(Text, Path, ":\n"));
  return updateFile(Depfile, Text);
}

} // namespace hipify
