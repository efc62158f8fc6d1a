// A merge driver for git. It ports the common ancestor and upstream's side of a
// file before they are merged, so that only hand edits can conflict.

#include "cli/Commands.h"
#include "driver/TranslateFlags.h"
#include "lex/EarlierPort.h"
#include "lex/ScannedFile.h"
#include "project/Formatting.h"
#include "report/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral DriverName = "hipify-half";

/// Gives git's exit status.
static Expected<int> runGit(SmallVector<StringRef> Arguments,
                            std::optional<StringRef> Output = std::nullopt) {
  const ErrorOr<std::string> Git = sys::findProgramByName("git");
  if (!Git)
    return createStringError("git is not on the PATH");
  Arguments.insert(Arguments.begin(), "git");
  std::string Cause;
  const int Status =
      sys::ExecuteAndWait(*Git, Arguments, std::nullopt,
                          {std::nullopt, Output, std::nullopt}, 0, 0, &Cause);
  if (Status < 0)
    return createStringError("git failed: " + Cause);
  return Status;
}

/// Gives what git prints, and fails unless it succeeds.
static Expected<std::string> askGit(const SmallVector<StringRef> &Arguments) {
  SmallString<128> Answer;
  if (const std::error_code Fault =
          sys::fs::createTemporaryFile(DriverName, "txt", Answer))
    return errorCodeToError(Fault);
  const FileRemover Cleanup(Answer);
  Expected<int> Status = runGit(Arguments, Answer);
  if (!Status)
    return Status.takeError();
  if (*Status != 0)
    return createStringError("'git " + join(Arguments, " ") + "' failed");
  return readSource(Answer);
}

Error setUpMerge(const Options &Chosen) {
  // git runs a driver at the top, and the options may hold relative paths.
  Expected<std::string> Below = askGit({"rev-parse", "--show-prefix"});
  if (!Below)
    return Below.takeError();
  if (!StringRef(*Below).trim().empty())
    return createStringError(
        "run --set-up-merge in the repository's top folder");

  std::string Command = shellWord(programPath()) + " --merge %O %A %B %P";
  for (const StringRef Word : drop_begin(Chosen.Arguments))
    if (Word.ltrim('-') != "set-up-merge")
      Command += " " + join(split(shellWord(Word), '%'), "%%");
  const std::string Key = ("merge." + DriverName + ".driver").str();
  if (Error Failure = askGit({"config", Key, Command}).takeError())
    return Failure;

  Expected<std::string> Path =
      askGit({"rev-parse", "--git-path", "info/attributes"});
  if (!Path)
    return Path.takeError();
  const StringRef File = StringRef(*Path).rtrim('\n');
  Expected<std::string> Attributes =
      sys::fs::exists(File) ? readSource(File) : std::string();
  if (!Attributes)
    return pathError(File, toString(Attributes.takeError()));
  for (const StringRef Extension : sourceExtensions())
    if (const std::string Line =
            ("*" + Extension + " merge=" + DriverName).str();
        !StringRef(*Attributes).contains(Line))
      *Attributes +=
          (Attributes->empty() || Attributes->ends_with('\n') ? "" : "\n") +
          Line + "\n";
  printNote(
      errs(),
      "git now ports upstream's side of each merge; after one, run "
      "the --inplace port again for the files that only upstream changed");
  return updateFile(File, *Attributes);
}

/// Replaces the file \p Version by its port, as if it stood at \p Placed.
static Error portInPlaceOf(const Job &Placed, StringRef Version,
                           const Plan &Planned, const ProjectFlags &Flags,
                           const Database &Db, const BatchOptions &Options) {
  const std::string &Path = Placed.From.Path;
  Snapshot Files(Db);
  Files.read(Path, Version);
  SourceIndex Index(Files, Planned.sources(), Flags);
  Index.build(Options.For, Options.Threads);
  Files.seal();
  const auto Place = [&](size_t, PortOptions &Porting) {
    Porting.SupportPrefix =
        relativePath(Placed.SupportRoot, sys::path::parent_path(Path));
  };
  PortedFile Port = std::move(
      portFiles(Path, Index, analyse(Index, Options, Path), Options, Place)
          .front());
  // Such as an ancestor that git made up, with conflicts of its own.
  if (!Port.Fault.empty())
    return Error::success();
  if (Options.Format)
    if (Error Failure = formatChangedLines(Port))
      return Failure;
  return updateFile(Version, Port.text());
}

Expected<ExitStatus> runMerge(const Options &Chosen, const Plan &Planned,
                              const ProjectFlags &Flags, const Database &Db,
                              const BatchOptions &Batch) {
  const std::string &Base = Chosen.Merged[0], &Ours = Chosen.Merged[1];
  const std::string &Theirs = Chosen.Merged[2];
  const std::string Path = canonicalName(Chosen.Merged[3]);
  const auto Placed = find_if(Planned.Jobs, [&](const Job &Each) {
    return Each.From.Kind == InputKind::Source && Each.From.Path == Path;
  });
  const auto IsPort = [](StringRef File) {
    const std::string Text = expectedToOptional(readSource(File)).value_or("");
    const auto Scanned = expectedToOptional(ScannedFile::scan(Text));
    return Scanned && portedFor(*Scanned);
  };
  // In a rebase, the port is on the other side.
  if (Placed != Planned.Jobs.end() && (IsPort(Ours) || IsPort(Theirs)))
    for (const std::string &Version : {Base, Ours, Theirs})
      if (!IsPort(Version))
        if (Error Failure =
                portInPlaceOf(*Placed, Version, Planned, Flags, Db, Batch))
          return Failure;

  Expected<int> Conflicts = runGit({"merge-file", "-L", "ours", "-L", "base",
                                    "-L", "theirs", Ours, Base, Theirs});
  if (!Conflicts)
    return Conflicts.takeError();
  return *Conflicts ? ExitStatus::WorkLeft : ExitStatus::Done;
}

} // namespace hipify
