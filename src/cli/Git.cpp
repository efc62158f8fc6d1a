#include "cli/Git.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hipify {

Expected<int> runGit(SmallVector<StringRef> Arguments,
                     std::optional<StringRef> Output) {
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

Expected<std::string> askGit(const SmallVector<StringRef> &Arguments) {
  SmallString<128> Answer;
  if (const std::error_code Fault =
          sys::fs::createTemporaryFile("hipify-half", "txt", Answer))
    return errorCodeToError(Fault);
  const FileRemover Cleanup(Answer);
  Expected<int> Status = runGit(Arguments, Answer);
  if (!Status)
    return Status.takeError();
  if (*Status != 0)
    return createStringError("'git " + join(Arguments, " ") + "' failed");
  const auto Text = MemoryBuffer::getFile(Answer);
  if (!Text)
    return errorCodeToError(Text.getError());
  return (*Text)->getBuffer().str();
}

} // namespace hipify
