// The programs stay in our process group, so that the terminal and a build
// tool's own signals reach them. As a subreaper, the supervisor inherits those
// whose parents end, and so can stop them one generation after the other.

#include "driver/jobs/Supervisor.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <chrono>
#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace hipify {

static std::vector<pid_t> children() {
  std::vector<pid_t> Found;
  std::error_code Fault;
  for (sys::fs::directory_iterator Entry("/proc", Fault), End;
       !Fault && Entry != End; Entry.increment(Fault)) {
    pid_t Process = 0, Parent = 0;
    if (sys::path::filename(Entry->path()).getAsInteger(10, Process))
      continue;
    const auto File = MemoryBuffer::getFileAsStream(Entry->path() + "/status");
    StringRef Rest =
        File ? (*File)->getBuffer().split("\nPPid:").second.ltrim() : "";
    if (!Rest.consumeInteger(10, Parent) && Parent == getpid())
      Found.push_back(Process);
  }
  return Found;
}

/// Each gets \p Signal, so that it may clean up, and is killed if it lingers.
static void stopDescendants(int Signal) {
  const auto Deadline = std::chrono::steady_clock::now() + 2s;
  DenseSet<pid_t> Told;
  while (true) {
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    const std::vector<pid_t> Left = children();
    const auto Now = std::chrono::steady_clock::now();
    if (Left.empty() || Now > Deadline + 2s)
      return;
    for (const pid_t Child : Left)
      if (Now > Deadline || Told.insert(Child).second)
        kill(Child, Now > Deadline ? SIGKILL : Signal);
    std::this_thread::sleep_for(10ms);
  }
}

[[noreturn]] static void supervise(pid_t Worker, const sigset_t &Awaited,
                                   StringRef Temporary) {
  int Signal = 0, Status = 0;
  do {
    sigwait(&Awaited, &Signal);
  } while (Signal == SIGCHLD && waitpid(Worker, &Status, WNOHANG) != Worker);
  if (Signal != SIGCHLD) {
    // It must start nothing more.
    kill(Worker, SIGKILL);
    stopDescendants(Signal);
  } else if (WIFSIGNALED(Status)) {
    Signal = WTERMSIG(Status);
    stopDescendants(SIGTERM);
  }
  if (!Temporary.empty())
    std::ignore = sys::fs::remove_directories(Temporary);
  if (Signal == SIGCHLD)
    _exit(WEXITSTATUS(Status));
  sigset_t Fatal;
  sigemptyset(&Fatal);
  sigaddset(&Fatal, Signal);
  std::ignore = raise(Signal);
  sigprocmask(SIG_UNBLOCK, &Fatal, nullptr);
  _exit(128 + Signal);
}

Error continueSupervised(StringRef Temporary) {
  sigset_t Awaited, Before;
  sigemptyset(&Awaited);
  sigaddset(&Awaited, SIGCHLD);
  std::ignore = std::signal(SIGCHLD, SIG_DFL);
  // Under nohup, for one, a signal is to stay ignored.
  for (const int Signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
    if (struct sigaction Action{}; sigaction(Signal, nullptr, &Action) == 0 &&
                                   Action.sa_handler != SIG_IGN)
      sigaddset(&Awaited, Signal);
  sigprocmask(SIG_BLOCK, &Awaited, &Before);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t Worker = fork();
  if (Worker > 0)
    supervise(Worker, Awaited, Temporary);
  if (Worker < 0) {
    const std::string Cause = sys::StrError();
    std::ignore = sys::fs::remove(Temporary);
    return createStringError("cannot start a process: " + Cause);
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigprocmask(SIG_SETMASK, &Before, nullptr);
  return Error::success();
}

} // namespace hipify
