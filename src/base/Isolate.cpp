#include "base/Isolate.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace hipify {

constexpr int OutOfTime = 100, OutOfMemory = 101;
constexpr long TicksPerSecond = 50;
/// How many times its processor time a child may take by the clock.
constexpr unsigned PatienceFactor = 10;

// Only children use these.
static long TicksLeft, MostKilobytes;

static long peakKilobytes() {
  rusage Usage{};
  getrusage(RUSAGE_SELF, &Usage);
  return Usage.ru_maxrss;
}

static void checkLimits(int Signal) {
  if (Signal == SIGALRM || --TicksLeft <= 0)
    _exit(OutOfTime);
  if (peakKilobytes() > MostKilobytes)
    _exit(OutOfMemory);
}

[[noreturn]] static void runChild(Allowance Limits, int Output,
                                  function_ref<void(raw_ostream &)> Work) {
  // The parent's handlers would remove its temporary files.
  for (int Signal = 1; Signal < NSIG; ++Signal)
    std::signal(Signal, SIG_DFL);
  const rlimit NoCore{0, 0};
  setrlimit(RLIMIT_CORE, &NoCore);

  TicksLeft = Limits.Time.count() * TicksPerSecond;
  MostKilobytes = peakKilobytes() + (Limits.Megabytes * 1024L);
  std::signal(SIGPROF, checkLimits);
  std::signal(SIGALRM, checkLimits);
  const timeval Tick{0, 1000000 / TicksPerSecond};
  const itimerval Timer{Tick, Tick};
  setitimer(ITIMER_PROF, &Timer, nullptr);
  alarm(Limits.Time.count() * PatienceFactor);

  raw_fd_ostream Stream(Output, /*shouldClose=*/false);
  Work(Stream);
  Stream.flush();
  _exit(Stream.has_error() ? EXIT_FAILURE : EXIT_SUCCESS);
}

static Error describeExit(int Status, Allowance Limits) {
  if (WIFSIGNALED(Status))
    return createStringError("the parser crashed with signal %d",
                             WTERMSIG(Status));
  switch (WEXITSTATUS(Status)) {
  case EXIT_SUCCESS:
    return Error::success();
  case OutOfTime:
    return createStringError("the parser needed more than " +
                             Twine(Limits.Time.count()) + " s");
  case OutOfMemory:
    return createStringError("the parser needed more than %u MB",
                             Limits.Megabytes);
  default:
    return createStringError("the parser gave up");
  }
}

static Error cannotStart() {
  return createStringError("the parser could not be started: " +
                           sys::StrError());
}

Expected<std::string> runIsolated(Allowance Limits,
                                  function_ref<void(raw_ostream &)> Work) {
  // A child that inherited another's end of a pipe would hold it open.
  static std::mutex Starting;
  std::unique_lock Guard(Starting);
  std::array<int, 2> Pipe{};
  if (pipe(Pipe.data()) != 0)
    return cannotStart();
  const pid_t Child = fork();
  if (Child == 0) {
    close(Pipe[0]);
    runChild(Limits, Pipe[1], Work);
  }
  Error Failure = Child < 0 ? cannotStart() : Error::success();
  close(Pipe[1]);
  Guard.unlock();

  SmallString<0> Output;
  Failure = joinErrors(std::move(Failure),
                       sys::fs::readNativeFileToEOF(Pipe[0], Output));
  close(Pipe[0]);
  int Status = 0;
  if (Child > 0)
    sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0);
  Failure = joinErrors(std::move(Failure), describeExit(Status, Limits));
  if (Failure)
    return Failure;
  return std::string(Output);
}

} // namespace hipify
