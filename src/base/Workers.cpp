#include "base/Workers.h"
#include "base/Parallel.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ProgramStack.h"
#include "llvm/Support/raw_ostream.h"
#include <array>
#include <csignal>
#include <poll.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace hipify {

constexpr int OutOfTime = 100, OutOfMemory = 101, Stalled = 102;
constexpr long TicksPerSecond = 50;
/// How many times its processor time a worker may take by the clock.
constexpr unsigned PatienceFactor = 30;

// The limits that a worker's timer checks. The parent never reads them.
static long TicksLeft, MostKilobytes;

static long peakKilobytes() {
  rusage Usage{};
  getrusage(RUSAGE_SELF, &Usage);
  return Usage.ru_maxrss;
}

static void checkLimits(int Signal) {
  if (Signal == SIGALRM)
    _exit(Stalled);
  if (--TicksLeft <= 0)
    _exit(OutOfTime);
  if (peakKilobytes() > MostKilobytes)
    _exit(OutOfMemory);
}

[[noreturn]] static void serve(Allowance Limits, int Output,
                               function_ref<std::string()> Work) {
  // The parent's handlers would remove its temporary files.
  for (int Signal = 1; Signal < NSIG; ++Signal)
    std::signal(Signal, SIG_DFL);
  sigset_t None;
  sigemptyset(&None);
  sigprocmask(SIG_SETMASK, &None, nullptr);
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
  runOnNewStack(StackBytes, [&] { Stream << Work(); });
  Stream.flush();
  _exit(Stream.has_error() ? EXIT_FAILURE : EXIT_SUCCESS);
}

static WorkerReply failure(const Twine &Cause) {
  return {.Failure = Cause.str()};
}

namespace {

struct Worker {
  size_t Index;
  pid_t Process;
  int Pipe;
  std::string Bytes;

  /// Takes what has arrived, and tells whether more may come.
  bool receive() {
    std::array<char, 65536> Chunk;
    const ssize_t Count =
        sys::RetryAfterSignal(-1, ::read, Pipe, Chunk.data(), Chunk.size());
    if (Count > 0)
      Bytes.append(Chunk.data(), Count);
    return Count > 0;
  }

  WorkerReply finish(Allowance Limits) {
    close(Pipe);
    int Status = 0;
    if (sys::RetryAfterSignal(-1, waitpid, Process, &Status, 0) < 0)
      return failure("was lost: " + sys::StrError());
    if (WIFSIGNALED(Status))
      return failure("crashed with signal " + Twine(WTERMSIG(Status)));
    switch (WEXITSTATUS(Status)) {
    case EXIT_SUCCESS:
      return {std::move(Bytes)};
    case OutOfTime:
      return failure("needed more than " + Twine(Limits.Time.count()) + " s");
    case OutOfMemory:
      return failure("needed more than " + Twine(Limits.Megabytes) + " MB");
    default:
      return failure("gave up");
    }
  }
};

} // namespace

/// Nothing if the system refuses; `errno` then says why.
static std::optional<Worker> start(size_t Index, Allowance Limits,
                                   function_ref<std::string(size_t)> Work) {
  std::array<int, 2> Pipe{};
  if (pipe(Pipe.data()) != 0)
    return std::nullopt;
  const pid_t Process = fork();
  if (Process == 0) {
    close(Pipe[0]);
    serve(Limits, Pipe[1], [&] { return Work(Index); });
  }
  close(Pipe[1]);
  if (Process > 0)
    return Worker{Index, Process, Pipe[0]};
  close(Pipe[0]);
  return std::nullopt;
}

void runInWorkers(size_t Count, unsigned AtOnce, Allowance Limits,
                  function_ref<std::string(size_t)> Work,
                  function_ref<void(size_t, WorkerReply)> Take) {
  // If our parent has left SIGCHLD ignored, waitpid gives no exit status.
  std::signal(SIGCHLD, SIG_DFL);
  const size_t Most = threadCount(AtOnce);
  std::vector<Worker> Running;
  for (size_t Next = 0; Next < Count || !Running.empty();) {
    for (; Next < Count && Running.size() < Most; ++Next) {
      if (std::optional<Worker> Started = start(Next, Limits, Work))
        Running.push_back(std::move(*Started));
      else if (Running.empty())
        Take(Next, failure("could not be started: " + sys::StrError()));
      else
        break;
    }
    std::vector<pollfd> Pipes;
    Pipes.reserve(Running.size());
    for (const Worker &Each : Running)
      Pipes.push_back({.fd = Each.Pipe, .events = POLLIN});
    if (Pipes.empty() || poll(Pipes.data(), Pipes.size(), -1) < 0)
      continue;
    for (size_t At = Running.size(); At--;)
      if (Pipes[At].revents && !Running[At].receive()) {
        Take(Running[At].Index, Running[At].finish(Limits));
        Running.erase(Running.begin() + At);
      }
  }
}

} // namespace hipify
