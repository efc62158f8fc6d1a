// Projects that port at build time often have git ignore `*.hip`. A mirror
// copies that rule, and would be committed without its ports and their edits.

#include "project/output/Writer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

/// What the last rule that matches says of \p Path, which is relative to the
/// file that has the \p Rules.
static std::optional<bool> isIgnored(StringRef Path, StringRef Rules) {
  std::optional<bool> Verdict;
  for (StringRef Rule : split(Rules, '\n')) {
    Rule = Rule.rtrim();
    const bool Ignores = !Rule.consume_front("!");
    Rule.consume_front("**/");
    const StringRef Subject = Rule.contains('/') ? Path : path::filename(Path);
    if (const auto Glob =
            expectedToOptional(GlobPattern::create(Rule.ltrim('/')));
        Glob && Glob->match(Subject))
      Verdict = Ignores;
  }
  return Verdict;
}

void noteIfIgnored(const Plan &Planned, ArrayRef<const Job *> Written,
                   Receipt &Result) {
  struct Folder {
    std::string Rules;
    bool IsTop = false;
  };
  StringMap<Folder> Folders;
  for (const Job *Each : Written) {
    if (!Each->IsMirrored || !Planned.NewNames.contains(Each->From.Path))
      continue;
    const std::string Unrenamed = joinPath(path::parent_path(Each->Output),
                                           path::filename(Each->From.Path));
    for (StringRef Home = path::parent_path(Each->Output); !Home.empty();
         Home = path::parent_path(Home)) {
      const std::string File = joinPath(Home, ".gitignore");
      const auto [Known, IsNew] = Folders.try_emplace(Home);
      auto &[Rules, IsTop] = Known->second;
      if (IsNew && sys::fs::is_regular_file(File))
        consumeError(readSource(File).moveInto(Rules));
      if (IsNew)
        IsTop = sys::fs::exists(joinPath(Home, ".git"));
      const auto Verdict = isIgnored(relativePath(Each->Output, Home), Rules);
      if (Verdict == true &&
          isIgnored(relativePath(Unrenamed, Home), Rules) != true)
        return Result.Notes.push_back(
            Planned.spell(File) + " makes git ignore ports such as " +
            Planned.spell(Each->Output) +
            "; to commit them, take that rule out of it");
      if (Verdict || IsTop)
        break;
    }
  }
}

} // namespace hipify
