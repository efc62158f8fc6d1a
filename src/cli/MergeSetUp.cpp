// `--set-up-merge`: tells git of the merge driver, and which files it is for.

#include "base/LineMerge.h"
#include "cli/Commands.h"
#include "cli/Git.h"
#include "flags/TranslateFlags.h"
#include "report/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral DriverName = "hipify-half";
static constexpr StringLiteral BlockStart = "# hipify-half --set-up-merge\n";
static constexpr StringLiteral BlockEnd = "# end of hipify-half\n";

static std::string driverCommand(const Options &Chosen) {
  std::string Command = shellWord(programPath()) + " --merge %O %A %B %P";
  for (const StringRef Word : drop_begin(Chosen.Arguments))
    if (Word.ltrim('-') != "set-up-merge")
      Command += " " + join(split(shellWord(Word), '%'), "%%");
  // If the program is gone or is killed, git would keep our side alone.
  return Command + "; s=$?; [ $s -le 1 ] && exit $s; git merge-file -L ours -L "
                   "base -L theirs %A %O %B";
}

/// A line of an attributes file. \p Path is literal, and \p Glob follows it.
static std::string attributeLine(StringRef Path, const Twine &Glob,
                                 const Twine &Attribute) {
  std::string Pattern = "\"/";
  for (const char Byte : Path) {
    if (StringRef("*?[\\").contains(Byte))
      Pattern += "\\\\";
    if (Byte == '"' || Byte == '\\' || Byte == '\n')
      Pattern += '\\';
    Pattern += Byte == '\n' ? 'n' : Byte;
  }
  return (Pattern + Glob + "\" " + Attribute + "\n").str();
}

static std::string linesForInputs(const Options &Chosen) {
  const std::string Top = canonicalPath(".");
  const std::string Attribute = ("merge=" + DriverName).str();
  std::string Lines;
  // The headers that the inputs include may be anywhere.
  for (const std::string &Spelling : Chosen.WithHeaders
                                         ? std::vector<std::string>{"."}
                                         : Chosen.Selected.Paths) {
    const std::string Path = canonicalPath(Spelling);
    if (!isWithin(Path, Top))
      continue;
    if (!sys::fs::is_directory(Path)) {
      Lines += attributeLine(relativePath(Path, Top), "", Attribute);
      continue;
    }
    for (const StringRef Extension : sourceExtensions())
      Lines += attributeLine(Path == Top ? "" : relativePath(Path, Top) + "/",
                             "**/*" + Extension, Attribute);
  }
  return Lines;
}

/// Our attributes override those of the project's .gitattributes, so the
/// project's own merge settings are repeated after ours.
static Expected<std::string> linesForOwnChoices() {
  Expected<std::string> Listed =
      askGit({"ls-files", "-z", "--cached", "--others", "--exclude-standard"});
  if (!Listed)
    return Listed.takeError();
  SmallVector<StringRef> Sources;
  copy_if(split(*Listed, '\0'), std::back_inserter(Sources), isSourceName);
  std::string Lines;
  constexpr size_t PathsInCall = 500;
  for (ArrayRef<StringRef> Rest = Sources; !Rest.empty();) {
    SmallVector<StringRef> Question = {"check-attr", "-z", "merge", "--"};
    append_range(Question, Rest.take_front(PathsInCall));
    Rest = Rest.drop_front(std::min(PathsInCall, Rest.size()));
    Expected<std::string> Answer = askGit(Question);
    if (!Answer)
      return Answer.takeError();
    const auto Fields = to_vector(split(*Answer, '\0'));
    for (size_t At = 0; At + 2 < Fields.size(); At += 3) {
      const StringRef Value = Fields[At + 2];
      // These values ask for git's usual merge of text, which our driver ends
      // in.
      if (!is_contained({"set", "text", "unspecified", DriverName.data()},
                        Value))
        Lines +=
            attributeLine(Fields[At], "",
                          Value == "unset" ? "-merge" : "merge=" + Value.str());
    }
  }
  return Lines;
}

/// \p Text without what an earlier set-up wrote.
static std::string withoutOurLines(StringRef Text) {
  const auto [Before, Rest] = Text.split(BlockStart);
  const std::string Outside =
      (Before + (Rest.contains(BlockEnd) ? Rest.split(BlockEnd).second : Rest))
          .str();
  std::string Kept;
  for (const StringRef Line : linesOf(Outside))
    if (none_of(sourceExtensions(), [&](StringRef Extension) {
          return Line.rtrim() ==
                 ("*" + Extension + " merge=" + DriverName).str();
        }))
      Kept += Line;
  return Kept.empty() || Kept.ends_with('\n') ? Kept : Kept + "\n";
}

Error setUpMerge(const Options &Chosen) {
  // git runs a driver at the top, and the options may hold relative paths.
  Expected<std::string> Below = askGit({"rev-parse", "--show-prefix"});
  if (!Below)
    return Below.takeError();
  if (!StringRef(*Below).trim().empty())
    return createStringError(
        "run --set-up-merge in the repository's top folder");
  const std::string Key = ("merge." + DriverName + ".driver").str();
  if (Error Failure =
          askGit({"config", Key, driverCommand(Chosen)}).takeError())
    return Failure;

  Expected<std::string> Path =
      askGit({"rev-parse", "--git-path", "info/attributes"});
  if (!Path)
    return Path.takeError();
  const StringRef File = StringRef(*Path).rtrim('\n');
  Expected<std::string> Old =
      sys::fs::exists(File) ? readSource(File) : std::string();
  if (!Old)
    return pathError(File, toString(Old.takeError()));
  const std::string Users = withoutOurLines(*Old);
  if (Error Failure = updateFile(File, Users))
    return Failure;
  Expected<std::string> Own = linesForOwnChoices();
  if (!Own)
    return Own.takeError();
  printNote(
      errs(),
      "git now ports upstream's side of each merge; after one, run "
      "the --inplace port again for the files that only upstream changed");
  return updateFile(
      File,
      (Users + BlockStart + linesForInputs(Chosen) + *Own + BlockEnd).str());
}

} // namespace hipify
