// Explains the faults that the processor or AddressSanitizer finds.

#include "cpu/runtime/Block.h"
#include "cpu/runtime/DeviceMemory.h"
#include "cpu/runtime/Sanitizer.h"
#include <csignal>
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <memory>
#include <mutex>
#include <spawn.h>
#include <sstream>
#include <sys/wait.h>
#include <unistd.h>

namespace hipify::cpu {

static struct sigaction EarlierActions[NSIG];

/// `file:line: ` of the instruction at \p Address, or nothing if addr2line does
/// not know it.
static std::string sourceLineOf(void *Address) {
  Dl_info Symbol;
  link_map *Object = nullptr;
  int Pipe[2];
  if (!dladdr1(Address, &Symbol, reinterpret_cast<void **>(&Object),
               RTLD_DL_LINKMAP) ||
      pipe2(Pipe, O_CLOEXEC) != 0)
    return "";
  const std::string File = *Object->l_name
                               ? Object->l_name
                               : "/proc/" + std::to_string(getpid()) + "/exe";
  const std::string Offset =
      (std::ostringstream()
       << std::hex << reinterpret_cast<uintptr_t>(Address) - Object->l_addr)
          .str();
  const char *Words[] = {"addr2line", "-e", File.c_str(), Offset.c_str(),
                         nullptr};
  posix_spawn_file_actions_t Files;
  posix_spawn_file_actions_init(&Files);
  posix_spawn_file_actions_adddup2(&Files, Pipe[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&Files, STDERR_FILENO, "/dev/null", O_WRONLY,
                                   0);
  pid_t Child = 0;
  if (posix_spawnp(&Child, Words[0], &Files, nullptr,
                   const_cast<char **>(Words), environ) == 0)
    waitpid(Child, nullptr, 0);
  posix_spawn_file_actions_destroy(&Files);
  close(Pipe[1]);
  std::string Line(PATH_MAX, 0);
  Line.resize(std::max<ssize_t>(read(Pipe[0], Line.data(), Line.size()), 0));
  close(Pipe[0]);
  const size_t Colon = Line.rfind(':');
  const long Number =
      Colon == Line.npos ? 0 : std::strtol(&Line[Colon + 1], nullptr, 10);
  return Number > 0 ? Line.substr(0, Colon + 1) + std::to_string(Number) + ": "
                    : "";
}

/// What went wrong, or nothing if the fault is the program's own.
static std::string explain(int Signal, const siginfo_t &Fault,
                           const greg_t *Registers) {
  constexpr greg_t WasWrite = 2;
  const std::string Verb = Registers[REG_ERR] & WasWrite ? "writes " : "reads ";
  const std::string Where = describeBadAddress(Fault.si_addr);
  const BlockRunner *Runner = BlockRunner::running();
  if (!Runner)
    return Where.empty() ? "" : "the host " + Verb + Where;
  if (Runner->hasOverflowed(Fault.si_addr, Registers[REG_RSP]))
    return "stack overflow: a thread needs more than 1 MiB";
  if (Signal == SIGILL || Signal == SIGFPE)
    return "the kernel executes an invalid instruction";
  if (!Where.empty())
    return "memory access fault: the kernel " + Verb + Where;
  // The processor does not tell an address that is out of its range.
  if (Fault.si_code == SI_KERNEL)
    return "memory access fault: the kernel uses an invalid address";
  return (std::ostringstream()
          << "memory access fault: the kernel " << Verb << "address 0x"
          << std::hex << reinterpret_cast<uintptr_t>(Fault.si_addr))
      .str();
}

static void handleFault(int Signal, siginfo_t *Fault, void *Interrupted) {
  const greg_t *Registers =
      static_cast<ucontext_t *>(Interrupted)->uc_mcontext.gregs;
  const bool WasSent = Fault->si_code <= 0;
  // The program's heap may be corrupt, so its own faults are not looked into.
  const bool MayBeOurs =
      BlockRunner::running() || bytesAt(Fault->si_addr) != Fault->si_addr ||
      allocationAt(static_cast<char *>(Fault->si_addr) - PageBytes) ||
      allocationAt(static_cast<char *>(Fault->si_addr) - 1);
  const std::string Message =
      MayBeOurs && !WasSent ? explain(Signal, *Fault, Registers) : "";
  const struct sigaction &Earlier = EarlierActions[Signal];
  if (!Message.empty()) {
    const BlockRunner *Runner = BlockRunner::running();
    report(sourceLineOf(std::bit_cast<void *>(Registers[REG_RIP])) + Message +
           (Runner ? Runner->describeCulprit() : ""));
  }
  if (Earlier.sa_handler == SIG_DFL || Earlier.sa_handler == SIG_IGN) {
    // Returning repeats the access, now without this handler.
    sigaction(Signal, &Earlier, nullptr);
    if (WasSent)
      raise(Signal);
  } else if (Earlier.sa_flags & SA_SIGINFO) {
    Earlier.sa_sigaction(Signal, Fault, Interrupted);
  } else {
    Earlier.sa_handler(Signal);
  }
}

/// AddressSanitizer knows neither the GPU's threads nor its allocations.
static void addToSanitizerReport(const char * /*Report*/) {
  const BlockRunner *Runner = BlockRunner::running();
  const std::string Where = describeBadAddress(__asan_get_report_address());
  if (Runner || !Where.empty())
    report("the access above is " +
           (Where.empty() ? "a kernel's" : "to " + Where) +
           (Runner ? Runner->describeCulprit() : ""));
}

void watchForFaults() {
  static std::once_flag Installed;
  std::call_once(Installed, [] {
    // The handler must not be the first to ask where the arena is.
    bytesAt(nullptr);
    struct sigaction Action = {};
    Action.sa_sigaction = handleFault;
    Action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int Signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE})
      sigaction(Signal, &Action, &EarlierActions[Signal]);
    if (__asan_set_error_report_callback)
      __asan_set_error_report_callback(addToSanitizerReport);
  });

  /// Where the handler runs once a kernel has used up its stack.
  struct SignalStack {
    std::unique_ptr<char[]> Bytes;

    SignalStack() {
      constexpr size_t Size = 128 << 10;
      stack_t Stack = {};
      sigaltstack(nullptr, &Stack);
      if ((Stack.ss_flags & SS_DISABLE) == 0)
        return;
      Bytes = std::make_unique_for_overwrite<char[]>(Size);
      Stack = {Bytes.get(), 0, Size};
      sigaltstack(&Stack, nullptr);
    }
    ~SignalStack() {
      const stack_t None = {nullptr, SS_DISABLE, 0};
      if (Bytes)
        sigaltstack(&None, nullptr);
    }
  };
  static thread_local const SignalStack Own;
}

} // namespace hipify::cpu
