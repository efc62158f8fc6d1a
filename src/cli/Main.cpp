#include "cli/Commands.h"
#include "database/Database.h"
#include "report/Text.h"
#include <csignal>
#include <malloc.h>

using namespace hipify;
using namespace llvm;

static Expected<ExitStatus> run(ArrayRef<const char *> Arguments) {
  Expected<Options> Chosen = parseOptions(Arguments);
  if (!Chosen)
    return Chosen.takeError();
  Expected<std::unique_ptr<Database>> Db =
      Database::load(Chosen->MappingFiles, Chosen->Configured.Applying.Roc
                                               ? rocMappings()
                                               : ArrayRef<EmbeddedFile>());
  if (!Db)
    return Db.takeError();
  if (Chosen->Task == Command::Port)
    return runPort(*Chosen, **Db);
  if (Error Failure = runQuery(*Chosen, **Db))
    return Failure;
  return ExitStatus::Done;
}

/// git takes our side for the result of a merge driver that fails. So the merge
/// itself depends on nothing that can: no option, setting or mapping.
static Expected<ExitStatus> runOrMerge(ArrayRef<const char *> Arguments) {
  const auto Merge = Arguments.drop_until(
      [](StringRef Word) { return Word == "--merge" || Word == "-merge"; });
  Expected<ExitStatus> Status = run(Arguments);
  if (Merge.size() < 5)
    return Status;
  if (!Status) {
    printError(errs(), toString(Status.takeError()));
    printNote(errs(), std::string(Merge[4]) + " is merged without a port");
  }
  return mergeAsGitDoes(Merge[1], Merge[2], Merge[3]);
}

int main(int Count, const char **Arguments) {
  // A file that grows past its quota is then an I/O fault like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  // The next file's tokens can then use the pages of the last one's.
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
  // A heap that grows in small steps stalls the other threads at each.
  mallopt(M_TOP_PAD, 2 << 20);

  ExitStatus Status = ExitStatus::Failed;
  if (Error Failure = runOrMerge(ArrayRef(Arguments, Count)).moveInto(Status))
    printError(errs(), toString(std::move(Failure)));
  outs().flush();
  if (outs().has_error()) {
    printError(errs(), "standard output: " + outs().error().message());
    outs().clear_error();
    Status = ExitStatus::Failed;
  }
  errs().clear_error();
  return static_cast<int>(Status);
}
