// What all of the runtime shares: the GPU that it stands for, the program's
// device code, and the way to stop.

#ifndef HIPIFY_CPU_RUNTIME_RUNTIME_H
#define HIPIFY_CPU_RUNTIME_RUNTIME_H

#include "cpu/Abi.h"
#include <chrono>
#include <functional>
#include <string>
#include <string_view>

/// A function that programs call.
#define HIPIFY_EXPORT extern "C" __attribute__((visibility("default")))

namespace hipify::cpu {

inline constexpr uint64_t PageBytes = 4096;

/// Prints an error, after what kernels have printed. Only the first thread to
/// fail speaks; any other waits here for the end of the program.
void report(const std::string &Message);
void warn(const std::string &Message);

/// Has faults in the calling thread's kernels, and the host's accesses of
/// device memory, explained before they end the program.
void watchForFaults();

/// Prints \p Message and ends the program with a failure.
[[noreturn]] void stop(const std::string &Message);

/// Stops at something that HIP has and this runtime lacks.
[[noreturn]] void stopAtMissing(std::string_view What);

/// The value of an environment variable that holds a positive number.
unsigned setting(const char *Name, unsigned Default);

/// Whether an environment variable is set, and not to 0.
bool isSwitchedOn(const char *Name);

/// How long something may wait before it is taken to wait for ever.
std::chrono::seconds patience();

/// The GPU for which the program was built.
struct Gpu {
  std::string Name = "gfx942";
  unsigned Major = 9, Minor = 4;
  unsigned WaveSize = 64;
  uint32_t SharedBytes = sharedLimit(false);
  uint64_t HipVersion = 70200000;

  /// gfx942's 8-bit floats have no infinity, and no negative zero.
  bool hasFnuzFormats() const { return Name == "gfx942"; }
};
const Gpu &gpu();

/// What the host's \p Handle of a kernel or a variable stands for, or null.
const Kernel *findKernel(const void *Handle);
const Variable *findVariable(const void *Handle);

/// The kernel's name as the source has it.
std::string readableName(const Kernel &Code);

/// An object that is never destroyed, since programs call HIP as they exit.
template <class T> T &forever() {
  static T *const Only = new T;
  return *Only;
}

} // namespace hipify::cpu

#endif
