#include "driver/port/Depfile.h"
#include "base/Files.h"
#include "clang/Basic/MakeSupport.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

std::optional<std::string> depfileOf(ArrayRef<std::string> Command) {
  bool Alone = false, Beside = false;
  StringRef Named, Output = "-";
  while (!Command.empty()) {
    StringRef Word = Command.consume_front();
    Alone |= Word == "-M" || Word == "-MM";
    Beside |= Word == "-MD" || Word == "-MMD";
    if (Word == "-o" && !Command.empty())
      Output = Command.consume_front();
    else if (Word.consume_front("-MF"))
      Named = Word.empty() && !Command.empty() ? Command.consume_front() : Word;
  }
  if (!Alone && !Beside)
    return std::nullopt;
  SmallString<128> Path(Named.empty() ? Output : Named);
  if (Named.empty() && !Alone)
    sys::path::replace_extension(Path, ".d");
  return Path == "/dev/stdout" ? "-" : Path.str().str();
}

/// Takes one word off \p Rest, and returns the path that it spells.
static std::string takePath(StringRef &Rest) {
  std::string Path;
  while (!Rest.empty() && !isSpace(Rest.front())) {
    if (is_contained({"\\ ", "\\#", "$$"}, Rest.take_front(2)))
      Rest = Rest.drop_front();
    Path += Rest.front();
    Rest = Rest.drop_front();
  }
  return Path;
}

std::string rulesWithout(StringRef Rules, StringRef Folder) {
  std::string Kept;
  while (!Rules.empty()) {
    StringRef Rest = Rules;
    do
      Rest = Rest.ltrim();
    while (Rest.consume_front("\\\n"));
    const StringRef Space = Rules.drop_back(Rest.size());
    const std::string Word = takePath(Rest);
    StringRef Path = Word;
    // -MP makes each file a target too.
    const bool IsTarget = Path.consume_back(":");
    if (!isWithin(Path, Folder)) {
      Kept += Rules.drop_back(Rest.size());
    } else if (const std::string Real = canonicalPath(Path);
               !isWithin(Real, Folder)) {
      SmallString<128> Quoted;
      clang::quoteMakeTarget(Real, Quoted);
      Kept += (Space + Quoted + (IsTarget ? ":" : "")).str();
    }
    Rules = Rest;
  }
  return Kept;
}

} // namespace hipify
