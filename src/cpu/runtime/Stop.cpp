// Ends the program, and says why.

#include "cpu/runtime/Grid.h"
#include "cpu/runtime/Runtime.h"
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>

namespace hipify::cpu {

void stop(const std::string &Message) {
  // The first thread to fail is the only one to speak.
  static std::mutex Speaker;
  Speaker.lock();
  flushDeviceOutput();
  std::fflush(nullptr);
  std::fprintf(stderr, "on-cpu: error: %s\n", Message.c_str());
  // As ROCm does when a kernel faults. A debugger stops here.
  std::abort();
}

void stopAtMissing(std::string_view What) {
  stop(std::string(What) + " is not available on the CPU");
}

unsigned setting(const char *Name, unsigned Default) {
  const char *Text = std::getenv(Name);
  if (!Text || !*Text)
    return Default;
  unsigned Value = 0;
  const char *End = Text + std::strlen(Text);
  if (std::from_chars(Text, End, Value).ptr != End || Value == 0)
    stop(std::string(Name) + " must be a positive number, not '" + Text + "'");
  return Value;
}

} // namespace hipify::cpu
